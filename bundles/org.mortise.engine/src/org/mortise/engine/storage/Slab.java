package org.mortise.engine.storage;

import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;

/** The columns of some rows: all that a table or artefact had when it was written whole, or a patch on those. */
interface Slab {
    /** Names these very values, for ever. */
    String id();

    int rows();

    StoredColumn column(int position);

    boolean isPatch();

    /** The number that each row of a patch has among all. */
    PackedInts places();

    /** How many rows there are up to the last that a patch holds. */
    int reach();
}
