package org.mortise.loader;

import org.mortise.model.schema.Table;

/** Follows a job, and answers its questions. Several threads call it, and may do so at once. */
public interface LoadListener {
    LoadListener SILENT = new LoadListener() {};

    /** Another job is changing the project, and this one starts when that ends. */
    default void waiting() {}

    /** @param fraction how much of the source has been read, from 0 to 1 */
    default void progress(Table table, Phase phase, double fraction, long rows) {}

    default void indexing(int joinsDone, int joinsInAll) {}

    /** Whether a table that has rows may be emptied, because its source has none. One question is open at a time. */
    default boolean confirmEmptying(Table table, long rowsNow) {
        return false;
    }

    /** Whether a full load may drop rows that incremental loads gathered, and that its source no longer has. */
    default boolean confirmDropping(Table table, long rows) {
        return false;
    }

    /** A table is not loaded in the way that was asked for. The reason goes on from its name. */
    default void deviation(Table table, String reason) {}
}
