package org.mortise.sql.duck;

import java.util.List;
import java.util.function.IntFunction;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;

/**
 * Columns that DuckDB reads in place, as often as a statement needs them. They must outlast the statement.
 *
 * @param columns asked from any thread, and only for the columns that a scan reads
 */
public record ScannedTable(List<String> names, List<DataType> types, int rows, IntFunction<Values> columns) {
    /** All rows of a column. */
    public sealed interface Values {}

    public record Stored(StoredColumn column) implements Values {}

    public record Computed(Vector column) implements Values {}
}
