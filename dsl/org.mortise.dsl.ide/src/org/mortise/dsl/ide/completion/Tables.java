package org.mortise.dsl.ide.completion;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Waypoint;

/** Looks tables up by the names that a text has for them. Those of the text's own schema come first. */
record Tables(Namespace namespace, Optional<Schema> home) {
    Optional<DataObject> named(List<String> name) {
        return switch (name.size()) {
            case 1 ->
                Stream.concat(
                                home.stream().flatMap(own -> namespace.named(own, DataObject.class, name.getFirst())),
                                namespace.named(null, DataObject.class, name.getFirst()))
                        .findFirst();
            case 2 ->
                namespace
                        .named(null, Schema.class, name.getFirst())
                        .flatMap(schema -> namespace.named(schema, DataObject.class, name.getLast()))
                        .findFirst();
            default -> Optional.empty();
        };
    }

    Stream<DataObject> all() {
        return Stream.concat(home.stream(), namespace.schemas().stream().filter(schema -> schema != home.orElse(null)))
                .flatMap(schema -> schema.getObjects().stream())
                .filter(table -> table.getName() != null);
    }

    String schemaIfNeeded(Waypoint element) {
        String schema = ((Named) element.eContainer()).getName();
        boolean shared =
                namespace.named(null, Waypoint.class, element.getName()).count() > 1;
        return shared && schema != null && element.eContainer() != home.orElse(null)
                ? Language.quoteName(schema) + "."
                : "";
    }

    /** What stands before the name of one of the table's columns. */
    String frontOf(DataObject table) {
        return schemaIfNeeded(table) + Language.quoteName(table.getName()) + ".";
    }
}
