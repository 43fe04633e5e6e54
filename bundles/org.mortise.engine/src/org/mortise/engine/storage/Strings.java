package org.mortise.engine.storage;

import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;

/**
 * The values of a text or binary column, with or without a dictionary.
 *
 * @param codes null where each row has an entry of its own
 */
record Strings(StoredColumn.Bytes entries, PackedInts codes) {
    static boolean areIn(StoredColumn column) {
        return column instanceof StoredColumn.Bytes || column instanceof StoredColumn.Dictionary;
    }

    static Strings of(StoredColumn column) {
        return column instanceof StoredColumn.Dictionary coded
                ? new Strings(coded.entries(), coded.codes().numbers())
                : new Strings((StoredColumn.Bytes) column, null);
    }

    int length(int row) {
        long entry = entryOf(row);
        return entry < 0
                ? 0
                : (int) (entries.offsets().get(entry + 1) - entries.offsets().get(entry));
    }

    /** Where the bytes of a row begin, if it has any. */
    long start(int row) {
        return entries.offsets().get(entryOf(row));
    }

    private long entryOf(int row) {
        return codes == null ? row : codes.get(row);
    }
}
