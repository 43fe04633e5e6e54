package org.mortise.engine.index;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.KeyTable;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;

/** Holds the keys of few rows, and finds them among those of many. A key with a null matches nothing. */
public final class KeyFinder {
    private static final int TASK_ROWS = 256 * Rows.BATCH;

    private final KeyColumns few;
    private final KeyTable table = new KeyTable();
    private final int[] keyNumbers;
    private final List<Sieve> sieves;

    /** Any thread may be told, and in any order. */
    @FunctionalInterface
    public interface Matches {
        void accept(int row, int keyNumber);
    }

    /** Rules out most rows by one integer column, at a fraction of the cost of hashing their keys. */
    private static final class Sieve {
        private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
        private static final int BITS_PER_KEY = 256;
        private static final long MAX_BITS = 1 << 28;

        private final int part;
        private final long min;
        private final long max;
        private final long[] words;
        private final long factor;
        private final int shift;

        Sieve(int part, StoredColumn.Narrow values, int rows) {
            this.part = part;
            min = values.min();
            max = values.max();
            long bits = Long.highestOneBit(Math.clamp((long) rows * BITS_PER_KEY, Long.SIZE, MAX_BITS));
            // Values that lie close together have a bit each, in their order, which suits the cache.
            boolean dense = Long.compareUnsigned(max - min, bits) < 0;
            factor = dense ? 1 : GOLDEN_RATIO;
            shift = dense ? 0 : Long.numberOfLeadingZeros(bits) + 1;
            words = new long[(int) ((dense ? max - min : bits - 1) / Long.SIZE) + 1];
            for (int row = 0; row < rows; row++) {
                if (!values.isNull(row)) {
                    long bit = bitOf(values.values().get(row));
                    words[(int) (bit >>> 6)] |= 1L << bit;
                }
            }
        }

        private long bitOf(long value) {
            return (value - min) * factor >>> shift;
        }

        long distinct() {
            return LongStream.of(words).map(Long::bitCount).sum();
        }

        /** Lists the rows of a run whose values may be among the keys, and gives their count. */
        int pass(long[] values, int first, int count, int[] rows) {
            int passed = 0;
            for (int i = 0; i < count; i++) {
                long value = values[i];
                if (value >= min && value <= max) {
                    long bit = bitOf(value);
                    rows[passed] = first + i;
                    passed += (int) (words[(int) (bit >>> 6)] >>> bit) & 1;
                }
            }
            return passed;
        }
    }

    /** @param otherTypes those of the columns that will be searched */
    public KeyFinder(KeyColumns few, List<DataType> otherTypes) {
        this.few = few;
        keyNumbers = table.addAll(kernels(few, otherTypes), few.rows());
        sieves = IntStream.range(0, otherTypes.size())
                .filter(part -> few.columns().get(part) instanceof StoredColumn.Narrow
                        && few.types().get(part).scale() == otherTypes.get(part).scale())
                .mapToObj(part ->
                        new Sieve(part, (StoredColumn.Narrow) few.columns().get(part), few.rows()))
                .sorted(Comparator.comparingLong(Sieve::distinct).reversed())
                .toList();
    }

    /** How many distinct keys the few rows have. They are numbered from 0, in the order of their first rows. */
    public int keyCount() {
        return table.size();
    }

    public int keyNumberOf(int fewRow) {
        return keyNumbers[fewRow];
    }

    /** Reports each of the many rows that has one of the keys. */
    public void find(KeyColumns many, Crew crew, Matches matches) {
        List<Sieve> usable = sieves.stream()
                .filter(sieve -> many.columns().get(sieve.part) instanceof StoredColumn.Narrow)
                .toList();
        if (few.rows() == 0 || usable.stream().anyMatch(sieve -> liesApart(sieve, many))) {
            return;
        }
        crew.forEach(
                IntStream.range(0, Math.ceilDiv(many.rows(), TASK_ROWS))
                        .map(task -> task * TASK_ROWS)
                        .boxed()
                        .toList(),
                start -> search(
                        many, usable.stream().findFirst(), start, Math.min(many.rows(), start + TASK_ROWS), matches));
    }

    private static boolean liesApart(Sieve sieve, KeyColumns many) {
        StoredColumn.Narrow column = (StoredColumn.Narrow) many.columns().get(sieve.part);
        return column.max() < sieve.min || column.min() > sieve.max;
    }

    private void search(KeyColumns many, Optional<Sieve> sieve, int start, int end, Matches matches) {
        List<Kernel> kernels = kernels(many, few.types());
        Rows run = new Rows();
        Rows passed = new Rows();
        long[] scratch = new long[Rows.BATCH];
        int[] found = new int[Rows.BATCH];
        for (int first = start; first < end; first += Rows.BATCH) {
            Rows batch = run.setRun(first, Math.min(Rows.BATCH, end - first));
            if (sieve.isPresent()) {
                ((StoredColumn.Narrow) many.columns().get(sieve.get().part))
                        .values()
                        .read(run, scratch);
                batch = passed.setList(sieve.get().pass(scratch, first, run.count(), passed.buffer()), false);
            }
            if (batch.count() > 0) {
                Vector[] keys = Kernel.evaluateAll(kernels, batch);
                table.find(keys, scratch, found);
                report(batch, keys, found, matches);
            }
        }
    }

    private static void report(Rows batch, Vector[] keys, int[] found, Matches matches) {
        for (Vector part : keys) {
            for (int i = 0; part.hasNulls() && i < batch.count(); i++) {
                found[i] = part.isNull(i) ? KeyTable.ABSENT : found[i];
            }
        }
        int[] rows = batch.numbers();
        for (int i = 0; i < batch.count(); i++) {
            if (found[i] != KeyTable.ABSENT) {
                matches.accept(rows[i], found[i]);
            }
        }
    }

    private static List<Kernel> kernels(KeyColumns own, List<DataType> other) {
        return IntStream.range(0, other.size())
                .mapToObj(part -> KeyKernels.withoutDigits(
                        own.columns().get(part),
                        Math.max(
                                0,
                                own.types().get(part).scale() - other.get(part).scale())))
                .toList();
    }
}
