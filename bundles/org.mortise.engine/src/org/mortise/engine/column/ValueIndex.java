package org.mortise.engine.column;

import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;

/**
 * Where the values of a column are. It covers the rows as they were last written whole, so a load that changes a few
 * leaves it alone.
 *
 * @param values the distinct values, ascending and without null
 * @param rows has the values as parents, and the null rows as the unmatched
 * @param changed the rows that it may be wrong about or lacks, ascending
 */
public record ValueIndex(StoredColumn values, Children rows, int[] changed) {
    public static boolean isDeclared(Column column) {
        return column.isIndexed()
                || Schemas.tableOf(column).getPartitionColumns().contains(column);
    }
}
