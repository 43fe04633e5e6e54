package org.mortise.engine.column;

import java.util.stream.IntStream;

/**
 * How rows changed while they kept their numbers: some were replaced in place, and new ones follow the last.
 *
 * @param replaced ascending, and all below {@code rowsBefore}
 */
public record RowChanges(int rowsBefore, int[] replaced, int rowsNow) {
    public static RowChanges none(int rows) {
        return new RowChanges(rows, new int[0], rows);
    }

    public int count() {
        return replaced.length + rowsNow - rowsBefore;
    }

    /** The replaced rows and then the new ones, which is ascending order. */
    public int[] rows() {
        return IntStream.concat(IntStream.of(replaced), IntStream.range(rowsBefore, rowsNow))
                .toArray();
    }
}
