package org.mortise.sql;

import org.mortise.model.DataType;
import org.mortise.sql.duck.DuckType;

/** A column that a statement gives. Two may have one name. */
public record SqlColumn(String name, DuckType sqlType) {
    public DataType type() {
        return sqlType.nearest();
    }

    /** Whether a column of this type can take the values, as far as each of them fits. */
    public boolean mayBecome(DataType type) {
        return Conversion.between(sqlType, type, "value").isPresent();
    }
}
