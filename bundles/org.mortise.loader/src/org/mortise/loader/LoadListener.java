package org.mortise.loader;

import org.mortise.model.depend.Node;
import org.mortise.model.schema.Table;

/** Follows a job, and answers its questions. Several threads call it, and may do so at once. */
public interface LoadListener {
    LoadListener SILENT = new LoadListener() {};

    /** Another job is changing the project, and this one starts when that ends. */
    default void waiting() {}

    /** @param fraction how much of the source has been read, from 0 to 1 */
    default void progress(Table table, Phase phase, double fraction, long rows) {}

    /** The job has worked out its order, and its tables may start. */
    default void scheduling() {}

    /** A table will not start before some others have ended. */
    default void blocked(Table table, Wait wait) {}

    /** @param wait the last that held the table up */
    default void released(Table table, Wait wait) {}

    default void started(Table table, Work work) {}

    /** A table that has loaded may still fail, on a filter or a formula. */
    default void ended(TableResult result) {}

    /** Work on a load filter, a formula or a join begins. */
    default void computing(Node node) {}

    default void computed(Node node) {}

    /** All work is done. If this throws, nothing is published. */
    default void publishing() {}

    default void indexing(int joinsDone, int joinsInAll) {}

    /** Whether a table that has rows may be emptied, because its source has none. One question is open at a time. */
    default boolean confirmEmptying(Table table, long rowsNow) {
        return false;
    }

    /** Whether a full load may drop rows that incremental loads gathered, and that its source no longer has. */
    default boolean confirmDropping(Table table, long rows) {
        return false;
    }

    /** Whether a table may load though its fields may have moved. The change goes on from "its source". */
    default boolean confirmShift(Table table, String change) {
        return false;
    }

    /** A table is not loaded in the way that was asked for. The reason goes on from its name. */
    default void deviation(Table table, String reason) {}
}
