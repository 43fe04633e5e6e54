package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.mortise.dsl.Language;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TableExtraction;
import org.mortise.ui.forms.parts.Choices;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.session.SchemaSession;

/** The fields of a table that is read from a database's table or from a query. */
final class DatabaseFields {
    private static final String TABLE = "A table or view";
    private static final String QUERY = "A query";

    private final DatabaseTables lister;
    private final Combo tableField;
    private List<String> names = List.of();
    private String listed = "";

    DatabaseFields(Form<Table> form, SchemaSession session) {
        lister = new DatabaseTables(form.sheet(), session);
        form.choice(
                        "Database",
                        SWT.READ_ONLY,
                        table -> databasesOf(table).map(Source::getName).toList(),
                        table -> serverOf(table).map(Source::getName).orElse(""),
                        form.edit(
                                "Change Source",
                                (edits, table, name) -> databasesOf(table)
                                        .filter(source -> source.getName().equals(name))
                                        .forEach(source -> edits.setSource(table, source))))
                .shownIf(DatabaseFields::fits);
        form.choice(
                        "Reads",
                        SWT.READ_ONLY,
                        _ -> List.of(TABLE, QUERY),
                        table -> first(table, QueryExtraction.class).isPresent() ? QUERY : TABLE,
                        form.edit("Change Source", DatabaseFields::setKind))
                .shownIf(DatabaseFields::fits);
        form.choice(
                        "Table or view",
                        SWT.DROP_DOWN,
                        this::namesFor,
                        table -> first(table, TableExtraction.class)
                                .map(TableExtraction::getTable)
                                .orElse(""),
                        form.edit(
                                "Change Table",
                                (edits, table, name) ->
                                        edits.setValue(table, Clause.SOURCE_TABLE, Language.quoteString(name.strip()))))
                .shownIf(table -> first(table, TableExtraction.class).isPresent());
        tableField = (Combo) List.of(form.sheet().getChildren()).getLast();
        form.lines(
                        "Query",
                        "One select, in the database's own SQL",
                        table -> first(table, QueryExtraction.class)
                                .map(query -> query.getSql().strip())
                                .orElse(""),
                        form.edit(
                                "Change Query",
                                (edits, table, sql) -> edits.setValue(table, Clause.SOURCE_QUERY, quoted(sql))))
                .shownIf(table -> first(table, QueryExtraction.class).isPresent());
    }

    static boolean fits(Table table) {
        return serverOf(table).isPresent();
    }

    private static <T extends Extraction> Optional<T> first(Table table, Class<T> kind) {
        return table.getExtractions().stream()
                .limit(1)
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    private static Optional<ServerSource> serverOf(Table table) {
        return first(table, Extraction.class)
                .filter(extraction -> !(extraction instanceof FileExtraction))
                .map(Extraction::getSource)
                .filter(ServerSource.class::isInstance)
                .map(ServerSource.class::cast);
    }

    private static Stream<Source> databasesOf(Table table) {
        return Schemas.schemaOf(table).getSources().stream().filter(ServerSource.class::isInstance);
    }

    private static void setKind(SchemaEdits edits, Table table, String kind) {
        Extraction extraction = table.getExtractions().getFirst();
        String from = "from " + Language.quoteName(extraction.getSource().getName());
        if (kind.equals(QUERY) && extraction instanceof TableExtraction named) {
            edits.replace(extraction, from + " query " + quoted("select * from " + named.getTable()));
        } else if (kind.equals(TABLE) && extraction instanceof QueryExtraction query) {
            Matcher read = Pattern.compile("(?i)\\bfrom\\s+([\\w.]+)").matcher(query.getSql());
            edits.replace(
                    extraction, from + " table " + Language.quoteString(read.find() ? read.group(1) : table.getName()));
        }
    }

    private static String quoted(String sql) {
        return Language.quoteSql(" " + sql.strip() + " ");
    }

    /** The list arrives later. If it cannot be had, the preview says why. */
    private List<String> namesFor(Table table) {
        serverOf(table)
                .filter(source -> !Language.textOf(source).equals(listed))
                .ifPresent(source -> {
                    listed = Language.textOf(source);
                    names = List.of();
                    lister.list(
                            source,
                            found -> {
                                names = found;
                                Choices.show(tableField, found, tableField.getText());
                            },
                            _ -> listed = "");
                });
        return names;
    }
}
