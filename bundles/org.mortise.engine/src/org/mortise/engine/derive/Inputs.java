package org.mortise.engine.derive;

import org.mortise.engine.column.Catalog;
import org.mortise.engine.column.StoredColumn;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Table;

/** A catalog that also names what it holds, and reads few rows cheaply. An id stands for one content, for ever. */
public interface Inputs extends Catalog {
    String idOf(DataObject object);

    String idOf(Column column);

    String idOf(Join join);

    /** Some rows of a column, none of them missing. */
    StoredColumn column(Column column, int[] rows);

    /** The parent rows of some children. */
    int[] parents(Join join, int[] children);

    /** All rows of the table's stored column at a position. */
    StoredColumn stored(Table table, int position);

    /** Some rows, none of them missing, of the table's stored column at a position. */
    StoredColumn stored(Table table, int position, int[] rows);
}
