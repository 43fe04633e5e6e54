package org.mortise.engine.storage;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.BytesVector;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.RealVector;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.staging.TableData;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.Chunk;
import org.mortise.staging.parquet.SegmentReader;

/** One query's reading of a column in staging. It decodes a row group when a row of it is asked for. */
final class StreamedColumn {
    /** A row group that the heap lets go this often shows that the query leaps about in more than the heap holds. */
    private static final int MOST_DECODINGS = 4;

    private final List<SegmentReader> segments;
    private final int[] segmentStarts;
    private final IntUnaryOperator positions;
    private final TableData.StagedColumn column;
    private final Supplier<StoredColumn> whole;
    private final AtomicReferenceArray<Groups> groups;
    private volatile boolean thrashing;

    private record Groups(int[] starts, List<Group> groups) {}

    private final class Group {
        private final SegmentReader segment;
        private final int number;
        private final int start;
        private final int end;
        private volatile SoftReference<Vector> held = new SoftReference<>(null);
        private int decodings;

        Group(SegmentReader segment, int number, int start, int end) {
            this.segment = segment;
            this.number = number;
            this.start = start;
            this.end = end;
        }

        Vector values() {
            Vector values = held.get();
            return values == null ? decode() : values;
        }

        private synchronized Vector decode() {
            Vector known = held.get();
            if (known != null) {
                return known;
            }
            if (++decodings == MOST_DECODINGS) {
                thrashing = true;
            }
            Vector values = Vector.of(column.origin().dataType());
            try (Batches batches = new Batches(List.of(column))) {
                batches.read(segment.read(number, List.of(column))::readInto, (_, chunk) -> fill(values, chunk));
            }
            held = new SoftReference<>(values);
            return values;
        }
    }

    /** @param whole gives all rows outside the heap, as a last resort */
    StreamedColumn(
            List<SegmentReader> segments,
            int[] segmentStarts,
            IntUnaryOperator positions,
            TableData.StagedColumn column,
            Supplier<StoredColumn> whole) {
        this.segments = segments;
        this.segmentStarts = segmentStarts;
        this.positions = positions;
        this.column = column;
        this.whole = whole;
        groups = new AtomicReferenceArray<>(segments.size());
    }

    Kernel reader() {
        Vector result = Vector.of(column.origin().dataType());
        Rows within = new Rows();
        int[] places = new int[Rows.BATCH];
        return rows -> {
            int[] numbers = rows.numbers();
            int least = Integer.MAX_VALUE;
            int greatest = Rows.MISSING;
            for (int i = 0; i < rows.count(); i++) {
                places[i] = numbers[i] < 0 ? Rows.MISSING : positions.applyAsInt(numbers[i]);
                least = Math.min(least, places[i]);
                greatest = Math.max(greatest, places[i]);
            }
            Group first = least < 0 || greatest < 0 || thrashing ? null : groupAt(least);
            if (first == null || greatest >= first.end) {
                return pick(places, rows.count(), result)
                        ? result
                        : whole.get().reader().evaluate(rows);
            }
            int[] inGroup = within.buffer();
            for (int i = 0; i < rows.count(); i++) {
                inGroup[i] = places[i] - first.start;
            }
            result.gather(first.values(), within.setList(rows.count(), false));
            return result;
        };
    }

    /** False if it gave up. */
    private boolean pick(int[] places, int count, Vector result) {
        result.clear();
        Group group = null;
        for (int i = 0; i < count && !thrashing; i++) {
            int place = places[i];
            if (place < 0) {
                result.appendNull();
            } else {
                group = group != null && place >= group.start && place < group.end ? group : groupAt(place);
                result.append(group.values(), place - group.start);
            }
        }
        return result.size() == count;
    }

    private Group groupAt(int position) {
        int segment = stretchOf(position, segmentStarts);
        if (groups.get(segment) == null) {
            groups.compareAndSet(segment, null, groupsOf(segment));
        }
        Groups known = groups.get(segment);
        return known.groups().get(stretchOf(position, known.starts()));
    }

    private Groups groupsOf(int segment) {
        SegmentReader reader = segments.get(segment);
        int[] starts = IntStream.of(reader.liveStarts())
                .map(start -> segmentStarts[segment] + start)
                .toArray();
        return new Groups(
                starts,
                IntStream.range(0, starts.length - 1)
                        .mapToObj(group -> new Group(reader, group, starts[group], starts[group + 1]))
                        .toList());
    }

    /** The last stretch that starts at or before a position, which passes over empty ones. */
    private static int stretchOf(int position, int[] starts) {
        int low = 0;
        for (int length = starts.length - 1; length > 1; length -= length / 2) {
            low += starts[low + length / 2] <= position ? length / 2 : 0;
        }
        return low;
    }

    private static void fill(Vector target, Chunk chunk) {
        int rows = chunk.rows();
        switch (chunk) {
            case Chunk.Longs longs
            when target instanceof RealVector reals -> {
                double[] values = reals.reset(rows);
                for (int row = 0; row < rows; row++) {
                    values[row] = Double.longBitsToDouble(longs.values()[row]);
                }
            }
            case Chunk.Longs longs -> {
                int bits = Math.max(ExactVector.bitsOf(longs.min()), ExactVector.bitsOf(longs.max()));
                System.arraycopy(longs.values(), 0, ((ExactVector) target).reset(rows, bits), 0, rows);
            }
            case Chunk.Wide wide ->
                IntStream.range(0, rows)
                        .forEach(row ->
                                ((ExactVector) target).appendWide(wide.halves()[2 * row + 1], wide.halves()[2 * row]));
            case Chunk.Bytes bytes -> {
                BytesVector values = (BytesVector) target;
                values.reset(rows, bytes.bytes().length);
                System.arraycopy(bytes.offsets(), 0, values.offsets(), 0, rows + 1);
                System.arraycopy(bytes.bytes(), 0, values.bytes(), 0, bytes.bytes().length);
            }
            case Chunk.Coded coded -> fill(target, coded.decoded());
        }
        chunk.nulls().stream().forEach(row -> target.nulls()[row] = true);
    }
}
