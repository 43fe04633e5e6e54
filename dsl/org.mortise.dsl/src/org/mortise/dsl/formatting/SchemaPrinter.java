package org.mortise.dsl.formatting;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Described;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Pick;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;

/** Writes a schema that was built in code, as the formatter would leave it. Each printer prints once. */
public final class SchemaPrinter {
    private final Map<? extends EObject, String> comments;
    private final StringBuilder text = new StringBuilder();

    public SchemaPrinter(Map<? extends EObject, String> comments) {
        this.comments = comments;
    }

    public String print(Schema schema) {
        line("schema " + name(schema) + description(schema, " "), schema);
        section(schema.getSources());
        schema.getSources().forEach(source -> declaration(source, schema));
        for (DataObject object : schema.getObjects()) {
            text.append('\n');
            declaration(object, schema);
        }
        section(schema.getJoins());
        schema.getJoins().forEach(join -> declaration(join, schema));
        return text.toString();
    }

    /** The lines of one source, table or join that is to stand in the schema. */
    public String print(Named declaration, Schema home) {
        declaration(declaration, home);
        return text.toString();
    }

    private void declaration(Named element, Schema home) {
        switch (element) {
            case Source source -> line("source " + name(source) + " " + Clauses.source(source), source);
            case Table table -> table(table);
            case Join join -> line(join(join, home), join);
            default -> throw new IllegalArgumentException("no declaration: " + element);
        }
    }

    private void section(List<? extends EObject> declarations) {
        if (!declarations.isEmpty()) {
            text.append('\n');
        }
    }

    private void table(Table table) {
        String head = "table " + name(table) + (table.isManaged() ? " managed" : "")
                + (table.getStoredName() == null ? "" : " from " + Spelling.string(table.getStoredName()));
        List<String> clauses = Clauses.of(table);
        if (Layout.spreadsClauses(table)) {
            line(head, table);
            clauses.forEach(clause -> text.append(Layout.INDENT + clause + "\n"));
            text.append("{\n");
        } else {
            line(head + (clauses.isEmpty() ? "" : " " + clauses.getFirst()) + " {", table);
        }
        List<Column> columns = table.getColumns();
        int nameWidth = Layout.nameWidth(columns.stream().map(SchemaPrinter::name));
        for (Column column : columns) {
            line(Layout.INDENT + column(column, nameWidth) + (column == columns.getLast() ? "" : ","), column);
        }
        text.append("}\n");
    }

    /** @param by null for the order of the source */
    public static String keepLast(Column by) {
        return "keep last" + (by == null ? "" : " by " + name(by));
    }

    /** The clause after the separator, or nothing if there are no tags. */
    public static String tags(List<String> tags, String separator) {
        return tags.isEmpty()
                ? ""
                : tags.stream().map(Spelling::string).collect(Collectors.joining(", ", separator + "tags ", ""));
    }

    /** @param nameWidth the width to which the name is padded */
    public static String column(Column column, int nameWidth) {
        String name = name(column);
        return name
                + Layout.spaceBeforeType(name, nameWidth)
                + (Schemas.isFormula(column) ? Clauses.parsed("= ", column.getFormula()) : DataType.of(column))
                + (column.isKey() ? " key" : "")
                + (column.isRequired() ? " required" : "")
                + (column.isMeasure() ? " measure" : "")
                + (column.isLabel() ? " label" : "")
                + (column.isIndexed() ? " index" : "")
                + (column.isEncrypted() ? " encrypted" : "")
                + (column.getSourceName() == null ? "" : " from " + Spelling.string(column.getSourceName()))
                + description(column, " ")
                + tags(column.getTags(), " ")
                + options(column.getOptions());
    }

    /** The options in brackets after a space, or nothing if there are none. */
    public static String options(List<ReadOption> options) {
        return options.isEmpty()
                ? ""
                : options.stream().map(SchemaPrinter::option).collect(Collectors.joining(", ", " (", ")"));
    }

    private static String option(ReadOption option) {
        return switch (option.getKind()) {
            case NO_HEADER -> "no header";
            case TRIM -> "trim";
            case SKIP, POSITION, WIDTH -> option.getKind() + " " + option.getNumber();
            case DELIMITER,
                    QUOTE,
                    ENCODING,
                    DECIMAL,
                    THOUSANDS,
                    NULL,
                    DATE,
                    TIME,
                    TIMESTAMP,
                    TOTALS,
                    SHEET,
                    FOOTER,
                    RECORDS -> option.getKind().getLiteral() + " " + Spelling.string(option.getText());
        };
    }

    private static String join(Join join, Schema schema) {
        return "join " + ends(join, schema) + Clauses.parsed(" on ", join.getCondition())
                + pick(join)
                + (join.getName() == null ? "" : " as " + name(join))
                + (join.isPreferred() ? " preferred" : "");
    }

    /** The clause after a space, or nothing. */
    public static String pick(Join join) {
        Pick pick = join.getPick();
        return pick == null
                ? ""
                : " pick " + (pick.isLast() ? "last" : "first") + " by "
                        + names(pick.getBy().stream()
                                .map(ColumnReference::getValue)
                                .toList());
    }

    public static String ends(Join join, Schema home) {
        return end(join.getChild(), join.getChildColumns(), home) + " -> "
                + end(join.getParent(), join.getParentColumns(), home);
    }

    private static String end(DataObject object, List<Column> columns, Schema home) {
        return reference(object, home) + (columns.isEmpty() ? "" : "(" + names(columns) + ")");
    }

    /** An object or view as the schema must name it. One that was built in code is added along with what names it. */
    public static String reference(Named element, Schema home) {
        Schema schema = (Schema) element.eContainer();
        boolean local = schema == null || schema == home || schema.eResource() == null && home.eResource() != null;
        return (local ? "" : name(schema) + ".") + name(element);
    }

    public static String references(List<? extends Named> elements, Schema home) {
        return elements.stream().map(element -> reference(element, home)).collect(Collectors.joining(", "));
    }

    public static String names(List<? extends Named> elements) {
        return elements.stream().map(SchemaPrinter::name).collect(Collectors.joining(", "));
    }

    /** Empty groups are left out, and with no other there is no text. */
    public static String loadOrder(List<? extends List<? extends DataObject>> groups) {
        String listed = groups.stream()
                .filter(group -> !group.isEmpty())
                .map(group -> "(" + names(group) + ")")
                .collect(Collectors.joining(", "));
        return listed.isEmpty() ? "" : "load order " + listed;
    }

    private static String description(Described element, String separator) {
        String description = element.getDescription();
        return description == null ? "" : separator + "description " + Spelling.string(description);
    }

    private static String name(Named element) {
        return Spelling.name(element.getName());
    }

    private void line(String content, EObject element) {
        text.append(content);
        String comment = comments.get(element);
        if (comment != null) {
            // A line break would end the comment and make code of the rest.
            text.append(Layout.spaceBeforeComment(text)).append(("-- " + comment.replaceAll("\\R", " ")).strip());
        }
        text.append('\n');
    }
}
