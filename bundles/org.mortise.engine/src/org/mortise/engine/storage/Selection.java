package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.column.Validity;
import org.mortise.engine.derive.ColumnSink;
import org.mortise.staging.parquet.Chunk;
import org.mortise.staging.parquet.Chunks;

/** Some rows of some columns of an engine file, each read from the patch that holds its newest value. */
public final class Selection {
    private static final int PART_ROWS = 1 << 16;
    private static final long PART_BYTES = 8 << 20;

    private final int[] layerOf;
    private final int[] rowIn;

    /** By column and layer. A layer that holds none of the rows is null. */
    private final List<StoredColumn[]> columns;

    /** The rows from one place in the selection up to another, and their place among such parts. */
    public record Part(int sequence, int first, int end) {}

    Selection(List<Slab> layers, Placement placement, List<Integer> positions) {
        layerOf = placement.layerOf();
        rowIn = placement.rowIn();
        columns = positions.stream()
                .map(position -> IntStream.range(0, layers.size())
                        .mapToObj(layer ->
                                placement.uses(layer) ? layers.get(layer).column(position) : null)
                        .toArray(StoredColumn[]::new))
                .toList();
    }

    private Selection(StoredColumn column, int[] rows) {
        layerOf = new int[rows.length];
        rowIn = rows;
        columns = List.<StoredColumn[]>of(new StoredColumn[] {column});
    }

    /** Some rows, none of them missing, of one column. */
    static Selection of(StoredColumn column, int[] rows) {
        return new Selection(column, rows);
    }

    void copyTo(ColumnSink sink, Crew crew) {
        crew.forEach(
                parts(),
                part -> IntStream.range(0, columns.size())
                        .forEach(column -> sink.add(part.sequence(), column, chunk(column, part))));
    }

    private static StoredColumn anyOf(StoredColumn[] layers) {
        return Stream.of(layers).filter(Objects::nonNull).findFirst().orElseThrow();
    }

    public int rows() {
        return rowIn.length;
    }

    /** Cuts the rows into parts that are small enough to hold in memory. */
    public List<Part> parts() {
        List<Strings[]> texts = columns.stream()
                .filter(layers -> Strings.areIn(anyOf(layers)))
                .map(Selection::stringsOf)
                .toList();
        List<Part> parts = new ArrayList<>();
        int first = 0;
        long bytes = 0;
        for (int i = 0; i < rows(); i++) {
            bytes += (long) Long.BYTES * columns.size();
            for (int column = 0; column < texts.size(); column++) {
                bytes += texts.get(column)[layerOf[i]].length(rowIn[i]);
            }
            if (bytes >= PART_BYTES || i + 1 - first == PART_ROWS || i + 1 == rows()) {
                parts.add(new Part(parts.size(), first, i + 1));
                first = i + 1;
                bytes = 0;
            }
        }
        return parts;
    }

    /** @param column the place among the selected columns */
    public Chunk chunk(int column, Part part) {
        Chunk values = read(columns.get(column), part.first(), part.end() - part.first());
        return values instanceof Chunk.Bytes bytes ? Chunks.of(bytes) : values;
    }

    /** All selected rows of a column, in memory. */
    StoredColumn column(int column, Arena arena) {
        Chunk chunk = read(columns.get(column), 0, rows());
        Validity validity = Overlay.validityOf(chunk.nulls(), rows(), arena);
        if (chunk instanceof Chunk.Bytes(int[] offsets, byte[] bytes, BitSet _)) {
            return new StoredColumn.Bytes(
                    new PackedInts(arena.allocateFrom(ValueLayout.JAVA_INT, offsets), Integer.BYTES),
                    arena.allocateFrom(ValueLayout.JAVA_BYTE, bytes),
                    validity);
        }
        if (!(chunk instanceof Chunk.Longs(long[] values, BitSet _, long min, long max))) {
            return new StoredColumn.Wide(
                    arena.allocateFrom(ValueLayout.JAVA_LONG, ((Chunk.Wide) chunk).halves()), validity);
        }
        MemorySegment data = arena.allocateFrom(ValueLayout.JAVA_LONG, values);
        return anyOf(columns.get(column)) instanceof StoredColumn.Real
                ? new StoredColumn.Real(data, validity)
                : new StoredColumn.Narrow(
                        new PackedInts(data, Long.BYTES), validity, min > max ? 0 : min, min > max ? 0 : max);
    }

    private Chunk read(StoredColumn[] layers, int first, int count) {
        BitSet nulls = new BitSet();
        if (Stream.of(layers).anyMatch(layer -> layer != null && layer.nullCount() > 0)) {
            IntStream.range(0, count)
                    .filter(i -> layers[layerOf[first + i]].isNull(rowIn[first + i]))
                    .forEach(nulls::set);
        }
        if (Strings.areIn(anyOf(layers))) {
            return bytes(stringsOf(layers), first, count, nulls);
        }
        if (Stream.of(layers).anyMatch(StoredColumn.Wide.class::isInstance)) {
            long[] halves = new long[2 * count];
            Arrays.setAll(halves, i -> half(layers[layerOf[first + i / 2]], rowIn[first + i / 2], i % 2));
            return Chunks.decimals(halves, nulls);
        }
        PackedInts[] numbers = Stream.of(layers)
                .map(layer -> layer == null ? null : numbersOf(layer))
                .toArray(PackedInts[]::new);
        long[] values = new long[count];
        for (int i = 0; i < count; i++) {
            values[i] = numbers[layerOf[first + i]].get(rowIn[first + i]);
        }
        return Chunk.Longs.of(values, nulls);
    }

    private Chunk bytes(Strings[] layers, int first, int count, BitSet nulls) {
        int[] offsets = new int[count + 1];
        for (int i = 0; i < count; i++) {
            offsets[i + 1] = Math.addExact(offsets[i], layers[layerOf[first + i]].length(rowIn[first + i]));
        }
        byte[] bytes = new byte[offsets[count]];
        for (int i = 0; i < count; i++) {
            int length = offsets[i + 1] - offsets[i];
            if (length > 0) {
                Strings source = layers[layerOf[first + i]];
                MemorySegment.copy(
                        source.entries().bytes(),
                        ValueLayout.JAVA_BYTE,
                        source.start(rowIn[first + i]),
                        bytes,
                        offsets[i],
                        length);
            }
        }
        return new Chunk.Bytes(offsets, bytes, nulls);
    }

    private static Strings[] stringsOf(StoredColumn[] layers) {
        return Stream.of(layers)
                .map(layer -> layer == null ? null : Strings.of(layer))
                .toArray(Strings[]::new);
    }

    private static PackedInts numbersOf(StoredColumn column) {
        return column instanceof StoredColumn.Real real
                ? new PackedInts(real.values(), Long.BYTES)
                : ((StoredColumn.Narrow) column).values();
    }

    /** The low (0) or high (1) half of an exact value. */
    static long half(StoredColumn column, int row, int which) {
        return column instanceof StoredColumn.Wide wide
                ? wide.values().getAtIndex(ValueLayout.JAVA_LONG_UNALIGNED, 2L * row + which)
                : numbersOf(column).get(row) >> which * (Long.SIZE - 1);
    }
}
