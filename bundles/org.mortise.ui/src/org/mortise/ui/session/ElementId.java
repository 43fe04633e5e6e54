package org.mortise.ui.session;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Presentation;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.service.JoinDescription;

/** Names an element across parses, each of which makes new objects. {@link ProjectModel#find} is the way back. */
public sealed interface ElementId {
    String schema();

    record OfSchema(String schema) implements ElementId {}

    record OfSource(String schema, String source) implements ElementId {}

    record OfTable(String schema, String table) implements ElementId {}

    record OfColumn(String schema, String table, String column) implements ElementId {}

    /** A view or dashboard. */
    record OfShown(String schema, String name) implements ElementId {}

    /** @param ends as {@link Schemas#describe} writes them */
    record OfJoin(String schema, String ends, String parentSchema, Optional<String> name) implements ElementId {}

    static ElementId of(JoinDescription join) {
        return new OfJoin(
                join.child().schema(),
                join.child().text() + " -> " + join.parent().text(),
                join.parent().schema(),
                join.name());
    }

    /** The id of the element, or of the nearest schema, source, table, column, join or view that contains it. */
    static ElementId of(EObject element) {
        return switch (element) {
            case Schema schema -> new OfSchema(schema.getName());
            case Source source -> new OfSource(of(source.eContainer()).schema(), source.getName());
            case DataObject table -> new OfTable(Schemas.schemaOf(table).getName(), table.getName());
            case Column column
            when column.eContainer() instanceof DataObject table ->
                new OfColumn(Schemas.schemaOf(table).getName(), table.getName(), column.getName());
            case Presentation shown -> new OfShown(of(shown.eContainer()).schema(), shown.getName());
            case Join join ->
                new OfJoin(
                        of(join.eContainer()).schema(),
                        Schemas.describe(join),
                        of(join.getParent()).schema(),
                        Optional.ofNullable(join.getName()));
            default -> of(element.eContainer());
        };
    }
}
