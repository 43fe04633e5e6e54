package org.mortise.ui.explore;

import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.ide.query.Clause;
import org.mortise.dsl.ide.query.Derivation;
import org.mortise.dsl.ide.query.Part;
import org.mortise.dsl.ide.query.QueryText;
import org.mortise.model.DataType;
import org.mortise.model.Label;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.ResultItem;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.ProjectModel;

/**
 * The column that a chip is about.
 *
 * @param reference its name as the query writes it
 */
record Subject(String reference, DataObject object, Column column) {
    static Subject of(DataObject object, Column column, ProjectModel model) {
        return new Subject(nameOf(object, model) + "." + Language.quoteName(column.getName()), object, column);
    }

    /** Nothing for an id that is not a column's, which may be one that an alias shares. */
    static Optional<Subject> of(ElementId id, ProjectModel model) {
        if (!(id instanceof ElementId.OfColumn(String schema, String table, String name))) {
            return Optional.empty();
        }
        return model.find(new ElementId.OfTable(schema, table), DataObject.class)
                .flatMap(object -> Schemas.columnsOf(object).stream()
                        .filter(column -> column.getName().equalsIgnoreCase(name))
                        .findFirst()
                        .map(column -> of(object, column, model)));
    }

    /** With the schema in front only where another schema has a table of that name. */
    static String nameOf(DataObject table, ProjectModel model) {
        boolean shared = model.schemas().stream()
                .flatMap(schema -> schema.getObjects().stream())
                .anyMatch(other -> other != table && other.getName().equalsIgnoreCase(table.getName()));
        return (shared ? Language.quoteName(Schemas.schemaOf(table).getName()) + "." : "")
                + Language.quoteName(table.getName());
    }

    static Optional<Subject> of(Part part, QueryText query, ProjectModel model) {
        String from = query.parts(Clause.FROM).stream()
                .map(table -> " from " + table.text())
                .findFirst()
                .orElse("");
        return part.subject()
                .flatMap(reference ->
                        Language.parseQueries(model.parsed(), "query", "select " + reference + from).queries().stream()
                                .flatMap(parsed -> parsed.getSelections().getFirst() instanceof ResultItem item
                                                && item.getExpression() instanceof ColumnReference name
                                                && name.getValue() instanceof Column column
                                        ? Stream.of(new Subject(reference, References.objectOf(name, column), column))
                                        : Stream.empty())
                                .findFirst());
    }

    boolean suits(Derivation derivation) {
        return derivation == Derivation.LABEL ? Label.of(object, column).isPresent() : derivation.suits(type());
    }

    /** A key is shown by its label, if it has one. */
    Derivation usualGroup() {
        return suits(Derivation.LABEL) ? Derivation.LABEL : Derivation.VALUE;
    }

    DataType type() {
        return DataType.of(column);
    }
}
