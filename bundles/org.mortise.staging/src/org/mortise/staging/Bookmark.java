package org.mortise.staging;

import java.util.List;

/**
 * How far a table's source has been read. It is published with the rows, so the two always agree.
 *
 * @param clock when the last extraction began by the source's clock, as an ISO 8601 instant; null if it was not asked
 * @param highest null unless the table says {@code since max(COLUMN)}, and has seen a value
 * @param applied the update files whose rows the table has, oldest first; null if no load has looked at them
 */
public record Bookmark(String clock, Highest highest, List<AppliedFile> applied) {
    public static final Bookmark NONE = new Bookmark(null, null, null);

    /**
     * @param value text as it is, and any other value as the number that the engine holds for it
     * @param key the id of the key that the value is encrypted with, or null
     */
    public record Highest(ColumnOrigin column, String value, String key) {}

    /**
     * @param name its path within the source's folder
     * @param checksum of all its bytes
     * @param modified an ISO 8601 instant
     */
    public record AppliedFile(String name, long bytes, String checksum, String modified) {}

    public Bookmark {
        applied = applied == null ? null : List.copyOf(applied);
    }
}
