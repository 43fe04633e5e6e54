package org.mortise.ui.look;

import org.mortise.dsl.edit.Clause;
import org.mortise.model.ObjectKind;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.DataObject;

/** What the designer calls each kind of object. */
public final class Kinds {
    private Kinds() {}

    public static String titleOf(DataObject object) {
        return titleOf(ObjectKind.of(object));
    }

    public static String titleOf(ObjectKind kind) {
        return switch (kind) {
            case TABLE -> "Table";
            case MANAGED -> "Managed table";
            case ALIAS -> "Alias";
            case ANALYSIS -> "Analysis";
            case SQL_TABLE -> "SQL table";
            case MATERIALIZED_VIEW -> "Materialized view";
        };
    }

    /** What stands in for a description. A plain table needs none. */
    public static String summaryOf(DataObject object) {
        if (object instanceof Alias alias) {
            return "Alias of " + Clause.TARGET.valueIn(alias);
        }
        return ObjectKind.of(object) == ObjectKind.TABLE ? "" : titleOf(object);
    }
}
