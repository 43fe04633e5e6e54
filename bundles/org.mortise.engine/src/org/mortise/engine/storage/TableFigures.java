package org.mortise.engine.storage;

import java.time.Instant;
import org.mortise.staging.DataFolder;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData;

/**
 * The size of a loaded table.
 *
 * @param bytes on disk, in staging and in the engine together
 */
public record TableFigures(long rows, long bytes, Instant extracted, long rejected) {
    public static TableFigures of(TableData table, DataFolder folder) {
        long bytes = bytesOf(table, EngineFile.bytesOf(folder, table.id()));
        return new TableFigures(
                table.rows(), bytes, table.extractedAt(), table.history().rejectedRows());
    }

    static long bytesOf(TableData table, long inEngine) {
        return table.files().mapToLong(StagedFile::bytes).sum() + inEngine;
    }
}
