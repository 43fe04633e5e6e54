package org.mortise.sources;

import java.util.List;

/**
 * Where a row stands in its source.
 *
 * @param line from 1; in a source without lines, the number of the row
 * @param text the row as the source has it, or empty where the source has no text
 */
public record RowPlace(String source, long line, String text) {
    /** The places of rows, counted from 0, in a source without lines. */
    public static List<RowPlace> numbered(String source, List<Long> rows) {
        return rows.stream().map(row -> new RowPlace(source, row + 1, "")).toList();
    }

    @Override
    public String toString() {
        return source + ":" + line;
    }
}
