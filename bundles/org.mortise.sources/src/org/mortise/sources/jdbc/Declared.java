package org.mortise.sources.jdbc;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.mortise.model.DataType;

/**
 * A column of a result as its driver describes it.
 *
 * @param code one of {@link Types}
 * @param typeName the database's own, in lower case
 */
record Declared(String name, int code, String typeName, int precision, int scale) {
    static List<Declared> allOf(ResultSetMetaData result) throws SQLException {
        List<Declared> columns = new ArrayList<>();
        for (int index = 1; index <= result.getColumnCount(); index++) {
            columns.add(new Declared(
                    Objects.toString(result.getColumnLabel(index), ""),
                    result.getColumnType(index),
                    Objects.toString(result.getColumnTypeName(index), "").toLowerCase(Locale.ROOT),
                    result.getPrecision(index),
                    result.getScale(index)));
        }
        return columns;
    }

    /** Nothing if the digits are not limited, or more than a decimal holds. */
    Optional<DataType> decimal() {
        return precision > 0 && precision <= DataType.MAX_PRECISION && scale >= 0 && scale <= precision
                ? Optional.of(DataType.decimal(precision, scale))
                : Optional.empty();
    }
}
