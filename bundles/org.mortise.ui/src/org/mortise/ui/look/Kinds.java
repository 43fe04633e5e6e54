package org.mortise.ui.look;

import org.mortise.model.ObjectKind;
import org.mortise.model.schema.DataObject;

/** What the designer calls each kind of object. */
public final class Kinds {
    private Kinds() {}

    public static String titleOf(DataObject object) {
        return switch (ObjectKind.of(object)) {
            case TABLE -> "Table";
            case MANAGED -> "Managed table";
            case ALIAS -> "Alias";
            case ANALYSIS -> "Analysis";
            case SQL_TABLE -> "SQL table";
            case MATERIALIZED_VIEW -> "Materialized view";
        };
    }
}
