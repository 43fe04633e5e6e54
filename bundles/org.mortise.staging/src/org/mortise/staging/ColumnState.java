package org.mortise.staging;

/** How a column that is no formula stands to its table's stored rows. */
public enum ColumnState {
    STORED,
    /** It is new and optional, and reads as null until its table is loaded. */
    PENDING,
    /** It is new and required, or is stored in another way, or its table has no fitting rows. It cannot be read. */
    MISSING
}
