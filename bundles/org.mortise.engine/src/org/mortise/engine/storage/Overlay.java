package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.engine.column.Link;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.column.Validity;
import org.mortise.engine.vector.BytesVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.KeyTable;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;

/**
 * Lays patches over a column, in memory. The result is as contiguous and as narrow as a column that was loaded whole,
 * so queries need not know of patches.
 */
final class Overlay {
    private static final int ALIGNMENT = 64;

    private final StoredColumn base;
    private final int baseRows;
    private final List<Patch> patches;
    private final int rows;
    private final Arena arena;

    /** @param places the row that each value goes to */
    record Patch(StoredColumn values, PackedInts places) {
        int count() {
            return (int) places.size();
        }

        int place(int position) {
            return (int) places.get(position);
        }
    }

    /** @param patches oldest first; together they hold each row that the base lacks */
    Overlay(StoredColumn base, int baseRows, List<Patch> patches, int rows, Arena arena) {
        this.base = base;
        this.baseRows = baseRows;
        this.patches = patches;
        this.rows = rows;
        this.arena = arena;
    }

    StoredColumn column() {
        return switch (base) {
            case StoredColumn.Narrow _, StoredColumn.Wide _ ->
                layers().anyMatch(StoredColumn.Wide.class::isInstance) ? wide() : narrow();
            case StoredColumn.Real _ ->
                new StoredColumn.Real(
                        numbers(Long.BYTES, column -> new PackedInts(((StoredColumn.Real) column).values(), Long.BYTES))
                                .data(),
                        validity());
            case StoredColumn.Dictionary coded -> dictionary(coded);
            case StoredColumn.Bytes plain -> bytes(plain);
        };
    }

    private Stream<StoredColumn> layers() {
        return Stream.concat(Stream.of(base), patches.stream().map(Patch::values));
    }

    private PackedInts allocate(long count, int width) {
        return new PackedInts(arena.allocate(count * width, ALIGNMENT), width);
    }

    private StoredColumn narrow() {
        List<StoredColumn.Narrow> present = layers().map(StoredColumn.Narrow.class::cast)
                .filter(column -> column.nullCount() < column.values().size())
                .toList();
        long min = present.stream().mapToLong(StoredColumn.Narrow::min).min().orElse(0);
        long max = present.stream().mapToLong(StoredColumn.Narrow::max).max().orElse(0);
        PackedInts values = numbers(Packing.widthFor(min, max), column -> ((StoredColumn.Narrow) column).values());
        return new StoredColumn.Narrow(values, validity(), min, max);
    }

    private PackedInts numbers(int width, Function<StoredColumn, PackedInts> valuesOf) {
        PackedInts result = copyOf(valuesOf.apply(base), width);
        for (Patch patch : patches) {
            PackedInts values = valuesOf.apply(patch.values());
            for (int i = 0, count = patch.count(); i < count; i++) {
                result.set(patch.place(i), values.get(i));
            }
        }
        return result;
    }

    private PackedInts copyOf(PackedInts values, int width) {
        PackedInts result = allocate(rows, width);
        if (values.width() == width) {
            result.data().copyFrom(values.data());
        } else {
            for (int row = 0; row < baseRows; row++) {
                result.set(row, values.get(row));
            }
        }
        return result;
    }

    private StoredColumn wide() {
        PackedInts halves = allocate(2L * rows, Long.BYTES);
        for (int row = 0; row < baseRows; row++) {
            setWide(halves, row, base, row);
        }
        for (Patch patch : patches) {
            for (int i = 0; i < patch.count(); i++) {
                setWide(halves, patch.place(i), patch.values(), i);
            }
        }
        return new StoredColumn.Wide(halves.data(), validity());
    }

    private static void setWide(PackedInts halves, int place, StoredColumn source, int row) {
        halves.set(2L * place, Selection.half(source, row, 0));
        halves.set(2L * place + 1, Selection.half(source, row, 1));
    }

    private Validity validity() {
        if (layers().allMatch(column -> column.nullCount() == 0)) {
            return Validity.NO_NULLS;
        }
        BitSet nulls = new BitSet(rows);
        if (base.nullCount() > 0) {
            IntStream.range(0, baseRows).filter(base::isNull).forEach(nulls::set);
        }
        for (Patch patch : patches) {
            for (int i = 0, count = patch.count(); i < count; i++) {
                nulls.set(patch.place(i), patch.values().isNull(i));
            }
        }
        return validityOf(nulls, rows, arena);
    }

    static Validity validityOf(BitSet nulls, int rows, Arena arena) {
        BitSet valid = new BitSet(rows);
        valid.set(0, rows);
        valid.andNot(nulls);
        byte[] bitmap = Arrays.copyOf(valid.toByteArray(), Math.ceilDiv(rows, Byte.SIZE));
        return new Validity(arena.allocateFrom(ValueLayout.JAVA_BYTE, bitmap), nulls.cardinality());
    }

    /** The base's codes keep their meaning, and new values get the next ones. */
    private StoredColumn dictionary(StoredColumn.Dictionary coded) {
        KeyTable table = new KeyTable();
        table.add(new Vector[] {new BytesVector()}, new int[0]);
        table.addAll(List.of(coded.entries().reader()), coded.codes().targets());
        List<int[]> patchCodes =
                patches.stream().map(patch -> codesOf(patch, table)).toList();
        PackedInts codes = copyOf(coded.codes().numbers(), Packing.widthFor(Rows.MISSING, table.size() - 1L));
        int missing = coded.codes().missing();
        for (int layer = 0; layer < patches.size(); layer++) {
            Patch patch = patches.get(layer);
            int[] values = patchCodes.get(layer);
            for (int i = 0; i < values.length; i++) {
                int place = patch.place(i);
                missing += (values[i] < 0 ? 1 : 0) - (codes.get(place) < 0 ? 1 : 0);
                codes.set(place, values[i]);
            }
        }
        BytesVector entries = (BytesVector) table.keys(0);
        int[] offsets = Arrays.copyOf(entries.offsets(), table.size() + 1);
        return new StoredColumn.Dictionary(
                new Link(codes, table.size(), missing),
                new StoredColumn.Bytes(
                        new PackedInts(arena.allocateFrom(ValueLayout.JAVA_INT, offsets), Integer.BYTES),
                        arena.allocateFrom(
                                ValueLayout.JAVA_BYTE, Arrays.copyOf(entries.bytes(), offsets[table.size()])),
                        Validity.NO_NULLS));
    }

    private static int[] codesOf(Patch patch, KeyTable table) {
        int[] codes = new int[patch.count()];
        if (patch.values() instanceof StoredColumn.Dictionary(Link own, StoredColumn.Bytes entries)) {
            int[] byOwnCode = table.addAll(List.of(entries.reader()), own.targets());
            Arrays.setAll(
                    codes,
                    i -> own.numbers().get(i) < 0
                            ? Rows.MISSING
                            : byOwnCode[(int) own.numbers().get(i)]);
            return codes;
        }
        int[] present = IntStream.range(0, codes.length)
                .filter(i -> !patch.values().isNull(i))
                .toArray();
        Kernel values = patch.values().reader();
        Rows listed = new Rows();
        int[] found = table.addAll(
                List.of(batch -> values.evaluate(listed.setMapped(batch, present, false))), present.length);
        Arrays.fill(codes, Rows.MISSING);
        for (int i = 0; i < present.length; i++) {
            codes[present[i]] = found[i];
        }
        return codes;
    }

    private StoredColumn bytes(StoredColumn.Bytes plain) {
        PackedInts offsets = offsets(plain);
        MemorySegment bytes = arena.allocate(offsets.get(rows), ALIGNMENT);
        BitSet done = new BitSet(rows);
        for (Patch patch : patches.reversed()) {
            Strings values = Strings.of(patch.values());
            for (int i = 0, count = patch.count(); i < count; i++) {
                int place = patch.place(i);
                if (!done.get(place) && values.length(i) > 0) {
                    MemorySegment.copy(
                            values.entries().bytes(), values.start(i), bytes, offsets.get(place), values.length(i));
                }
                done.set(place);
            }
        }
        done.set(baseRows);
        for (int first = done.nextClearBit(0); first < baseRows; ) {
            int end = done.nextSetBit(first);
            long start = plain.offsets().get(first);
            MemorySegment.copy(
                    plain.bytes(),
                    start,
                    bytes,
                    offsets.get(first),
                    plain.offsets().get(end) - start);
            first = done.nextClearBit(end);
        }
        return new StoredColumn.Bytes(offsets, bytes, validity());
    }

    /** Each row's length is put after its place, and then they are added up. */
    private PackedInts offsets(StoredColumn.Bytes plain) {
        long most = plain.bytes().byteSize();
        for (Patch patch : patches) {
            most += IntStream.range(0, patch.count())
                    .mapToLong(Strings.of(patch.values())::length)
                    .sum();
        }
        PackedInts offsets = allocate(rows + 1L, most > Integer.MAX_VALUE ? Long.BYTES : Integer.BYTES);
        Strings old = Strings.of(plain);
        for (int row = 0; row < baseRows; row++) {
            offsets.set(row + 1, old.length(row));
        }
        for (Patch patch : patches) {
            Strings values = Strings.of(patch.values());
            for (int i = 0, count = patch.count(); i < count; i++) {
                offsets.set(patch.place(i) + 1, values.length(i));
            }
        }
        long end = 0;
        for (int row = 1; row <= rows; row++) {
            end += offsets.get(row);
            offsets.set(row, end);
        }
        return offsets;
    }
}
