package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;

/** Rows of which the engine has no file. A column is made in memory when it is first needed whole. */
final class StagedSlab implements Slab {
    private final String id;
    private final int rows;
    private final IntFunction<StoredColumn> maker;
    private final Optional<Supplier<int[]>> numbers;
    private final Arena arena;
    private final Map<Integer, StoredColumn> columns = new HashMap<>();
    private PackedInts places;

    /** @param numbers for a patch, gives the number that each of its rows has among all */
    StagedSlab(String id, int rows, IntFunction<StoredColumn> maker, Optional<Supplier<int[]>> numbers, Arena arena) {
        this.id = id;
        this.rows = rows;
        this.maker = maker;
        this.numbers = numbers;
        this.arena = arena;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public synchronized StoredColumn column(int position) {
        return columns.computeIfAbsent(position, maker::apply);
    }

    @Override
    public boolean isPatch() {
        return numbers.isPresent();
    }

    @Override
    public synchronized PackedInts places() {
        if (places == null) {
            places = new PackedInts(
                    arena.allocateFrom(
                            ValueLayout.JAVA_INT, numbers.orElseThrow().get()),
                    Integer.BYTES);
        }
        return places;
    }

    @Override
    public int reach() {
        return IntStream.of(numbers.orElseThrow().get()).max().orElse(-1) + 1;
    }
}
