package org.mortise.engine.index;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mortise.engine.column.Link;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.KeyTable;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Sorter;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.plan.QueryPlan.SortKey;
import org.mortise.model.term.Term;

/**
 * The place of each row's value among the distinct values of a column.
 *
 * @param ranks from 0; {@link Rows#MISSING} for a null
 * @param examples a row of each rank
 */
public record Ranking(int[] ranks, int[] examples) {
    /** Up to this many possible numbers for each row, a bit for each is cheaper than hashing and sorting. */
    private static final int SPARSEST = 32;

    public static Ranking of(StoredColumn column, int rows) {
        int[] ranks = switch (column) {
            case StoredColumn.Narrow narrow when isDense(narrow, rows) -> byCounting(narrow, rows);
            case StoredColumn.Dictionary(Link codes, StoredColumn.Bytes entries) -> {
                // An entry may have no row left, and then gets no rank.
                int[] ofEntry = bySorting(entries, codes.targets());
                yield closeGaps(
                        rows,
                        codes.targets(),
                        row -> column.isNull(row)
                                ? Rows.MISSING
                                : ofEntry[(int) codes.numbers().get(row)]);
            }
            default -> bySorting(column, rows);
        };
        int[] examples = new int[IntStream.of(ranks).max().orElse(Rows.MISSING) + 1];
        for (int row = rows - 1; row >= 0; row--) {
            if (ranks[row] >= 0) {
                examples[ranks[row]] = row;
            }
        }
        return new Ranking(ranks, examples);
    }

    private static boolean isDense(StoredColumn.Narrow column, int rows) {
        long span = column.max() - column.min();
        return span >= 0 && span < Math.min(Integer.MAX_VALUE - Long.SIZE, (long) SPARSEST * rows);
    }

    private static int[] byCounting(StoredColumn.Narrow column, int rows) {
        return closeGaps(
                rows,
                (int) (column.max() - column.min()) + 1,
                row -> column.validity().isNull(row)
                        ? Rows.MISSING
                        : (int) (column.values().get(row) - column.min()));
    }

    /** Ranks numbers that lie below a bound, or are missing. */
    private static int[] closeGaps(int rows, int bound, IntUnaryOperator numberOf) {
        int[] numbers = new int[rows];
        long[] present = new long[bound / Long.SIZE + 1];
        for (int row = 0; row < rows; row++) {
            int number = numberOf.applyAsInt(row);
            numbers[row] = number;
            if (number >= 0) {
                present[number >>> 6] |= 1L << number;
            }
        }
        int[] before = new int[present.length];
        for (int word = 1; word < present.length; word++) {
            before[word] = before[word - 1] + Long.bitCount(present[word - 1]);
        }
        for (int row = 0; row < rows; row++) {
            int number = numbers[row];
            numbers[row] = number < 0
                    ? number
                    : before[number >>> 6] + Long.bitCount(present[number >>> 6] & (1L << number) - 1);
        }
        return numbers;
    }

    private static int[] bySorting(StoredColumn column, int rows) {
        KeyTable distinct = new KeyTable();
        int[] numbers = distinct.addAll(List.of(column.reader()), rows);
        if (rows == 0) {
            return numbers;
        }
        Vector values = distinct.keys(0);
        SortKey ascending = new SortKey(new Term.Slot(DataType.INT, 0), false, false);
        int[] ties = IntStream.range(0, distinct.size()).toArray();
        int[] order = new Sorter(List.of(ascending), List.of(values), ties).sort(distinct.size());
        int[] rankOf = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            rankOf[order[rank]] = values.isNull(order[rank]) ? Rows.MISSING : rank;
        }
        Arrays.setAll(numbers, row -> rankOf[numbers[row]]);
        return numbers;
    }

    /** Sorts rows by their values, with nulls first. Equal ones keep their order. */
    public int[] sorted(int[] rows) {
        int[] next = new int[examples.length + 2];
        for (int row : rows) {
            next[ranks[row] + 2]++;
        }
        for (int rank = 1; rank < next.length; rank++) {
            next[rank] += next[rank - 1];
        }
        int[] sorted = new int[rows.length];
        for (int row : rows) {
            sorted[next[ranks[row] + 1]++] = row;
        }
        return sorted;
    }
}
