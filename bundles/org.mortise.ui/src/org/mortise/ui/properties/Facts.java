package org.mortise.ui.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.Language;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.ServerUrl;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Described;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.Tagged;
import org.mortise.service.SchemaDescription.LoadedData;
import org.mortise.ui.look.Kinds;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Figures;

/** What there is to say about one element. The first fact names it. */
final class Facts {
    record Fact(String name, String value) {}

    private final List<Fact> facts = new ArrayList<>();
    private final Figures figures;

    private Facts(Figures figures) {
        this.figures = figures;
    }

    static List<Fact> of(EObject element, Figures figures) {
        Facts found = new Facts(figures);
        switch (element) {
            case Schema schema -> found.describe(schema);
            case DataObject table -> found.describe(table);
            case Column column -> found.describe(column);
            case Join join -> found.describe(join);
            case FolderSource source -> {
                found.add("Source", source.getName());
                found.add("Folder", source.getPath());
            }
            case Source source -> {
                found.add("Source", source.getName());
                found.add("Kind", Lexeme.scan(Language.textOf(source)).get(2).kind());
                if (source instanceof ServerSource server) {
                    found.add("URL", ServerUrl.masked(server.getUrl()));
                    found.add("User", server.getUser());
                }
            }
            default -> found.add("Text", Language.textOf(element));
        }
        if (element instanceof Described described) {
            found.add("Description", described.getDescription());
        }
        if (element instanceof Tagged tagged && !tagged.getTags().isEmpty()) {
            found.add("Tags", String.join(", ", tagged.getTags()));
        }
        return found.facts;
    }

    private void describe(Schema schema) {
        add("Schema", schema.getName());
        add(
                "Saved version",
                figures.ofSchema(schema.getName())
                        .filter(saved -> saved.version().isPresent())
                        .map(saved -> String.valueOf(saved.version().getAsInt()))
                        .orElse("none yet"));
        add("Tables", Wording.number(schema.getObjects().size()));
        add("Joins", Wording.number(schema.getJoins().size()));
        List<LoadedData> loaded = Schemas.tablesOf(List.of(schema))
                .flatMap(table -> figures.of(table).stream())
                .toList();
        if (!loaded.isEmpty()) {
            add(
                    "Rows",
                    Wording.number(loaded.stream().mapToLong(LoadedData::rows).sum()));
            add(
                    "Size",
                    Wording.size(loaded.stream().mapToLong(LoadedData::bytes).sum()));
        }
    }

    private void describe(DataObject object) {
        add(Kinds.titleOf(object), object.getName());
        add("Stands for", object, Clause.TARGET);
        add("From", object, Clause.EXTRACTIONS);
        add("Query", object, Clause.QUERY);
        add("Runs on", object, Clause.CLUSTER);
        add("Load filter", object, Clause.LOAD_FILTER);
        add("Security filter", object, Clause.SECURITY_FILTERS);
        add("Partitioned by", object, Clause.PARTITION);
        if (object instanceof Table table && table.isNotOptimized()) {
            add("Optimized", "no");
        }
        add("Columns", Wording.number(Schemas.columnsOf(object).size()));
        add("Key", Schemas.keyOf(object).isEmpty() ? "none" : names(Schemas.keyOf(object)));
        figures.of(object)
                .ifPresentOrElse(
                        data -> {
                            add("Rows", Wording.number(data.rows()));
                            data.shownBytes().ifPresent(size -> add("Size", Wording.size(size)));
                            add("Loaded", Wording.moment(data.extracted()));
                        },
                        () -> add("Rows", figures.isWithheld(object) ? "withheld" : "not loaded"));
    }

    private void describe(Column column) {
        add("Column", column.getName());
        add("Table", ((DataObject) column.eContainer()).getName());
        add("Type", DataType.of(column).toString());
        add("Name in source", column.getSourceName());
        add("Key", yesOrNo(column.isKey()));
        add("Required", yesOrNo(Schemas.isRequired(column)));
        add("Measure", yesOrNo(column.isMeasure()));
        add("Formula", column, Clause.FORMULA);
        add("Label", column.isLabel() ? "yes" : null);
        add("Indexed", column.isIndexed() ? "yes" : null);
        add("Encrypted", column.isEncrypted() ? "yes" : null);
    }

    private void describe(Join join) {
        add("Join", join.getChild().getName() + " → " + join.getParent().getName());
        add("Name", join.getName());
        if (!join.getChildColumns().isEmpty()) {
            add("Child columns", names(join.getChildColumns()));
            add("Parent columns", names(join.getParentColumns()));
        }
        add("Condition", join, Clause.CONDITION);
        add("Choice", join, Clause.PICK);
        add("Preferred", yesOrNo(join.isPreferred()));
        figures.of(join).ifPresent(matches -> {
            add("Null keys", Wording.count(matches.nullKeys(), "row"));
            add("No parent", Wording.count(matches.orphans(), "row"));
            add("Several parents", Wording.count(matches.ambiguous(), "row"));
        });
    }

    private static String names(List<Column> columns) {
        return columns.stream().map(Column::getName).collect(Collectors.joining(", "));
    }

    private static String yesOrNo(boolean value) {
        return value ? "yes" : "no";
    }

    private void add(String name, String value) {
        if (value != null) {
            facts.add(new Fact(name, value));
        }
    }

    private void add(String name, EObject owner, Clause clause) {
        String value = clause.valueIn(owner);
        add(name, value.isEmpty() ? null : value.replaceAll("\\s+", " "));
    }
}
