package org.mortise.model;

import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.MaterializedView;
import org.mortise.model.schema.SqlTable;
import org.mortise.model.schema.Table;

/** Where an object's rows come from. */
public enum ObjectKind {
    TABLE("table"),
    MANAGED("managed table"),
    ALIAS("alias"),
    ANALYSIS("analysis"),
    SQL_TABLE("sql table"),
    MATERIALIZED_VIEW("materialized view");

    private final String words;

    ObjectKind(String words) {
        this.words = words;
    }

    public static ObjectKind of(DataObject object) {
        return switch (object) {
            case Alias _ -> ALIAS;
            case Analysis _ -> ANALYSIS;
            case SqlTable _ -> SQL_TABLE;
            case MaterializedView _ -> MATERIALIZED_VIEW;
            case Table table when table.isManaged() -> MANAGED;
            default -> TABLE;
        };
    }

    @Override
    public String toString() {
        return words;
    }
}
