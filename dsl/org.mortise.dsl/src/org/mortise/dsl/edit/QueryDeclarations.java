package org.mortise.dsl.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.ChartKind;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Dashboard;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.View;

/** Keeps queries in a schema. One that has the name already is changed, and keeps its other clauses and comments. */
public record QueryDeclarations(SchemaEdits edits, Schema schema) {
    public static <T extends Named> Optional<T> find(Schema schema, Class<T> kind, String name) {
        return schema.eContents().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .filter(declared -> declared.getName().equalsIgnoreCase(name))
                .findFirst();
    }

    public void putAnalysis(String name, String query) {
        find(schema, Analysis.class, name)
                .ifPresentOrElse(
                        analysis -> edits.setValue(analysis, Clause.QUERY, indented(query)),
                        () -> edits.add(schema, "analysis " + Spelling.name(name) + body(query)));
    }

    /** @param title empty for none */
    public void putView(String name, String title, Optional<ChartKind> chart, String query) {
        String kind = chart.map(ChartKind::word).orElse("");
        find(schema, View.class, name)
                .ifPresentOrElse(
                        view -> edits.setValue(view, Clause.TITLE, string(title))
                                .setValue(view, Clause.CHART, kind)
                                .setValue(view, Clause.QUERY, indented(query)),
                        () -> edits.add(
                                schema,
                                head("view", name, title) + (kind.isEmpty() ? "" : " chart " + kind) + body(query)));
    }

    /** @param views each as {@link #nameOf} writes it */
    public void putDashboard(String name, String title, List<String> views) {
        String block = views.isEmpty() ? "{}" : views.stream().collect(Collectors.joining(", ", "{ ", " }"));
        find(schema, Dashboard.class, name)
                .ifPresentOrElse(
                        dashboard -> {
                            edits.setValue(dashboard, Clause.TITLE, string(title));
                            if (!views.equals(namesIn(dashboard).toList())) {
                                edits.set(dashboard, Clause.BLOCK, block);
                            }
                        },
                        () -> edits.add(schema, head("dashboard", name, title) + " " + block));
    }

    /** Puts a view of this schema last on a dashboard, unless it is there. The dashboard may be new. */
    public void show(String view, String dashboardName) {
        Optional<Dashboard> dashboard = find(schema, Dashboard.class, dashboardName);
        List<String> shown = dashboard.stream().flatMap(this::namesIn).toList();
        if (shown.stream().noneMatch(Spelling.name(view)::equalsIgnoreCase)) {
            putDashboard(
                    dashboardName,
                    dashboard.map(Dashboard::getTitle).orElse(""),
                    Stream.concat(shown.stream(), Stream.of(Spelling.name(view)))
                            .toList());
        }
    }

    private Stream<String> namesIn(Dashboard dashboard) {
        return dashboard.getViews().stream().map(view -> nameOf(view, schema));
    }

    /** A view as a dashboard of a schema names it. */
    public static String nameOf(View view, Schema home) {
        Schema owner = (Schema) view.eContainer();
        return (owner == home ? "" : Spelling.name(owner.getName()) + ".") + Spelling.name(view.getName());
    }

    private static String head(String keyword, String name, String title) {
        return keyword + " " + Spelling.name(name) + (title.isEmpty() ? "" : " title " + string(title));
    }

    private static String string(String text) {
        return text.isEmpty() ? "" : Spelling.string(text);
    }

    private static String body(String query) {
        return " =\n" + Layout.INDENT + indented(query);
    }

    /** Up to its last token but a semicolon. Line breaks within a string or name belong to it, and stay bare. */
    private static String indented(String query) {
        List<Lexeme> tokens = Lexeme.scan(query).stream()
                .filter(token -> !token.text().isEmpty() && !token.is(";"))
                .toList();
        String text = query.substring(0, tokens.getLast().end()).strip();
        boolean spansLines = tokens.stream().anyMatch(token -> token.text().contains("\n"));
        return spansLines ? text : text.replace("\n", "\n" + Layout.INDENT);
    }
}
