package org.mortise.loader;

import java.time.Duration;
import java.util.Optional;
import org.mortise.model.RowDelta;
import org.mortise.model.schema.Table;

/** What a job did with one table. */
public sealed interface TableResult {
    Table table();

    /**
     * The table has new rows.
     *
     * @param collapsed rows that were read, but gave way to another with the same key
     * @param rejected bad rows that were set aside
     * @param bytes on disk, in staging and in the engine together
     * @param delta present for an incremental load or a purge
     */
    record Loaded(
            Table table,
            long read,
            long collapsed,
            long rejected,
            long rows,
            long bytes,
            Duration time,
            Optional<RowDelta> delta)
            implements TableResult {
        Loaded withRows(long kept) {
            return new Loaded(table, read, collapsed, rejected, kept, bytes, time, delta);
        }
    }

    /** The table keeps its previous data. */
    record Failed(Table table, String error) implements TableResult {}
}
