package org.mortise.engine.storage;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Kernel;
import org.mortise.model.MortiseException;
import org.mortise.staging.History;
import org.mortise.staging.TableData;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.RowNumbers;
import org.mortise.staging.parquet.SegmentReader;
import org.mortise.staging.parquet.StagingReader;

/**
 * A table that is not optimized, read from staging. A row's <i>position</i> is its place among the live rows of all
 * segments, which differs from its number after partitioning or an incremental load.
 */
final class StagedTable implements AutoCloseable {
    private static final String POSITIONS = "-positions";

    private final EngineFiles files;
    private final TableData data;
    private final List<SegmentReader> segments;
    private final int[] starts;
    private final EngineFile whole;
    private int[] incrementPlaces;
    private IntUnaryOperator positions;

    StagedTable(EngineFiles files, TableData data) {
        this.files = files;
        this.data = data;
        List<TableData.Segment> all = data.allSegments();
        segments = all.stream()
                .map(segment -> new SegmentReader(files.folder(), segment))
                .toList();
        starts = new int[all.size() + 1];
        for (int segment = 0; segment < all.size(); segment++) {
            starts[segment + 1] =
                    Math.toIntExact(starts[segment] + all.get(segment).liveRows());
        }
        whole = EngineFile.inMemory(files.folder(), data.id(), this::slabs);
    }

    /** Whole columns, which stay in memory from their first use until the table is closed. */
    EngineFile whole() {
        return whole;
    }

    /** Kernels that decode only the row groups in which their rows lie, and share those. */
    Supplier<Kernel> stream(int column) {
        return new StreamedColumn(segments, starts, positions(), data.columns().get(column), () -> whole.column(column))
                ::reader;
    }

    private List<Slab> slabs(Arena arena) {
        List<Slab> slabs = new ArrayList<>();
        slabs.add(new StagedSlab(baseId(), data.baseRows(), column -> base(column, arena), Optional.empty(), arena));
        int first = 0;
        for (History.Increment increment : data.history().increments()) {
            int start = first;
            first += increment.rows();
            slabs.add(new StagedSlab(
                    increment.segments().getFirst().file().id(),
                    increment.rows(),
                    column -> read(increment.segments(), column, arena),
                    Optional.of(() -> Arrays.copyOfRange(incrementPlaces(), start, start + increment.rows())),
                    arena));
        }
        return slabs;
    }

    /** What is named after a staging file is kept as long as that. */
    private String baseId() {
        return data.segments().getFirst().file().id();
    }

    private StoredColumn base(int column, Arena arena) {
        if (data.partitionFields().isEmpty()) {
            return read(data.segments(), column, arena);
        }
        try (Arena work = Arena.ofShared()) {
            int[] order =
                    IntStream.range(0, data.baseRows()).map(basePositions()).toArray();
            return MemoryColumn.of(
                    data.types().get(column), read(data.segments(), column, work), order, arena, files.crew());
        }
    }

    private StoredColumn read(List<TableData.Segment> some, int column, Arena arena) {
        List<TableData.StagedColumn> wanted = List.of(data.columns().get(column));
        try (StagingReader reader = new StagingReader(files.folder(), wanted, some);
                Batches batches = new Batches(wanted)) {
            return MemoryColumn.of(
                    data.types().get(column),
                    sink -> files.crew()
                            .drain(
                                    reader::next,
                                    part -> batches.read(
                                            part::readInto, (_, chunk) -> sink.add(part.sequence(), 0, chunk))),
                    arena,
                    files.crew().cancellation());
        }
    }

    private synchronized int[] incrementPlaces() {
        if (incrementPlaces == null) {
            incrementPlaces = RowNumbers.placesOf(files.folder(), data);
        }
        return incrementPlaces;
    }

    /** Gives a row's position. */
    private synchronized IntUnaryOperator positions() {
        if (positions == null) {
            IntUnaryOperator base = basePositions();
            Int2IntMap newer = new Int2IntOpenHashMap();
            BitSet changed = new BitSet();
            int next = data.baseRows();
            for (int place : incrementPlaces()) {
                newer.put(place, next++);
                changed.set(place);
            }
            positions = newer.isEmpty() ? base : row -> changed.get(row) ? newer.get(row) : base.applyAsInt(row);
        }
        return positions;
    }

    private IntUnaryOperator basePositions() {
        if (data.partitionFields().isEmpty()) {
            return IntUnaryOperator.identity();
        }
        Supplier<int[]> all = () -> RowNumbers.positionsOf(files.folder(), data);
        try {
            PackedInts mapped = files.numbers(
                    baseId() + POSITIONS,
                    Secrets.NONE,
                    arena -> new PackedInts(arena.allocateFrom(ValueLayout.JAVA_INT, all.get()), Integer.BYTES));
            return row -> (int) mapped.get(row);
        } catch (MortiseException _) {
            // A reader need not be allowed to write.
            int[] held = all.get();
            return row -> held[row];
        }
    }

    @Override
    public void close() {
        try (whole) {
            segments.forEach(SegmentReader::close);
        }
    }
}
