package org.mortise.model;

/** How many of a table's rows an incremental load or a purge changed. */
public record RowDelta(long added, long replaced, long removed) {
    public static final RowDelta NONE = new RowDelta(0, 0, 0);
}
