package org.mortise.engine.derive;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.vector.BytesVector;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.RealVector;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.staging.parquet.Chunk;
import org.mortise.staging.parquet.Chunks;
import org.mortise.staging.parquet.RepeatedValues;

/** Cuts rows into the parts that threads work on, and makes chunks of their values. */
public final class Parts {
    private static final int PART_ROWS = 32 * Rows.BATCH;

    private Parts() {}

    /** The rows from a start up to an end. */
    record Part(int number, int start, int end) {
        void forEachBatch(Consumer<Rows> work) {
            Rows batch = new Rows();
            for (int first = start; first < end; first += Rows.BATCH) {
                work.accept(batch.setRun(first, Math.min(Rows.BATCH, end - first)));
            }
        }
    }

    static List<Part> of(int rows) {
        return IntStream.range(0, Math.ceilDiv(rows, PART_ROWS))
                .mapToObj(part -> new Part(part, part * PART_ROWS, Math.min(rows, (part + 1) * PART_ROWS)))
                .toList();
    }

    /** Hands on one column of row numbers, which is null for a missing row. */
    public static void copy(PackedInts numbers, ColumnSink sink, Crew crew) {
        crew.forEach(of((int) numbers.size()), part -> {
            long[] values = new long[part.end() - part.start()];
            BitSet missing = new BitSet();
            long[] some = new long[Rows.BATCH];
            part.forEachBatch(batch -> {
                int start = batch.first() - part.start();
                numbers.read(batch, some);
                System.arraycopy(some, 0, values, start, batch.count());
                for (int i = 0; i < batch.count(); i++) {
                    if (some[i] == Rows.MISSING) {
                        missing.set(start + i);
                    }
                }
            });
            sink.add(part.number(), 0, Chunk.Longs.of(values, missing));
        });
    }

    /** Hands on one column that kernels compute. */
    static void evaluate(Supplier<Kernel> kernels, DataType type, int rows, ColumnSink sink, Crew crew) {
        crew.forEach(of(rows), part -> {
            Kernel kernel = kernels.get();
            Vector values = Vector.of(type);
            part.forEachBatch(batch -> values.appendAll(kernel.evaluate(batch)));
            sink.add(part.number(), 0, chunkOf(values));
        });
    }

    static Chunk chunkOf(Vector values) {
        int rows = values.size();
        BitSet nulls = new BitSet();
        for (int row = 0; values.hasNulls() && row < rows; row++) {
            if (values.isNull(row)) {
                nulls.set(row);
            }
        }
        return switch (values) {
            case ExactVector exact
            when exact.isWide() -> {
                long[] halves = new long[2 * rows];
                Arrays.setAll(halves, half -> half % 2 == 0 ? exact.values()[half / 2] : exact.high(half / 2));
                yield Chunks.decimals(halves, nulls);
            }
            case ExactVector exact -> Chunk.Longs.of(Arrays.copyOf(exact.values(), rows), nulls);
            case RealVector reals -> {
                long[] patterns = new long[rows];
                Arrays.setAll(patterns, row -> Double.doubleToRawLongBits(reals.values()[row]));
                yield Chunk.Longs.of(patterns, nulls);
            }
            case BytesVector bytes ->
                RepeatedValues.encode(new Chunk.Bytes(
                        Arrays.copyOf(bytes.offsets(), rows + 1),
                        Arrays.copyOf(bytes.bytes(), bytes.offsets()[rows]),
                        nulls));
        };
    }
}
