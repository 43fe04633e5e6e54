package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.index.KeyColumns;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.TableData;

/**
 * The columns of an engine file, which may be a patch on others. What turns out to be damaged when it is first read is
 * rebuilt, so no wrong value is handed out.
 */
public final class EngineFile implements AutoCloseable {
    /** With more patches than this, they are merged. */
    public static final int MAX_PATCHES = 64;

    private static final int PLACEMENTS = 4;

    private final DataFolder folder;
    private final String id;
    private final Runnable rebuild;
    private final Arena arena = Arena.ofShared();
    private final Map<Integer, StoredColumn> columns = new HashMap<>();

    /** The latest first: one column after another is asked for at the same rows. */
    private final Deque<Placement> placements = new ArrayDeque<>();

    /** The whole file first, then the patches from the oldest. */
    private List<Slab> layers;

    private Base base;

    /** The rows that one of the files holds, some of which newer patches may replace. */
    public record Layer(KeyColumns columns, IntUnaryOperator places) {}

    /**
     * The rows as they were last written whole.
     *
     * @param changed the rows that patches have replaced or added since, ascending
     */
    record Base(Slab slab, int[] changed) {}

    private EngineFile(DataFolder folder, String id, Runnable rebuild) {
        this.folder = folder;
        this.id = id;
        this.rebuild = rebuild;
    }

    /** @param rebuild puts a whole file in the place of this one */
    static EngineFile open(DataFolder folder, String id, Runnable rebuild) {
        EngineFile file = new EngineFile(folder, id, rebuild);
        try {
            file.layers = List.copyOf(chain(folder, id, file.arena).orElseGet(file::rebuilt));
            return file;
        } catch (RuntimeException | Error failure) {
            file.close();
            throw failure;
        }
    }

    /** Columns that no file of the engine holds. They live in the arena that the slabs are given. */
    static EngineFile inMemory(DataFolder folder, String id, Function<Arena, List<Slab>> slabs) {
        EngineFile file = new EngineFile(folder, id, () -> {});
        file.layers = slabs.apply(file.arena);
        return file;
    }

    /** Whether a file is there, and has few and small enough patches to take one more of this many rows. */
    static boolean mayPatch(DataFolder folder, String id, int rows) {
        try (Arena arena = Arena.ofConfined()) {
            return chain(folder, id, arena)
                    .filter(files -> files.size() <= MAX_PATCHES)
                    .filter(files -> isSmall(
                            rows
                                    + files.stream()
                                            .skip(1)
                                            .mapToLong(MappedFile::rows)
                                            .sum(),
                            files.getFirst().rows()))
                    .isPresent();
        }
    }

    /** The size of a file and of those beneath it, or 0 if they must be rebuilt. */
    static long bytesOf(DataFolder folder, String id) {
        try (Arena arena = Arena.ofConfined()) {
            return chain(folder, id, arena).stream()
                    .flatMap(List::stream)
                    .mapToLong(MappedFile::bytes)
                    .sum();
        }
    }

    /** As {@link #bytesOf}, if all its layers are files. */
    synchronized OptionalLong mappedBytes() {
        return layers.stream().allMatch(MappedFile.class::isInstance)
                ? OptionalLong.of(layers.stream()
                        .mapToLong(layer -> ((MappedFile) layer).bytes())
                        .sum())
                : OptionalLong.empty();
    }

    /** Whether patches of so many rows still cost less than writing all rows anew. */
    public static boolean isSmall(long patchRows, long baseRows) {
        return patchRows <= baseRows / 2;
    }

    private static Optional<List<MappedFile>> chain(DataFolder folder, String top, Arena arena) {
        List<MappedFile> files = new ArrayList<>();
        for (Optional<String> next = Optional.of(top);
                next.isPresent();
                next = files.getFirst().over()) {
            Optional<MappedFile> file = MappedFile.open(folder.engineFile(next.get()), next.get(), arena);
            if (file.isEmpty()) {
                return Optional.empty();
            }
            files.addFirst(file.get());
        }
        return Optional.of(files);
    }

    private List<MappedFile> rebuilt() {
        MemoryBudget.exempt(rebuild);
        return chain(folder, id, arena).orElseThrow(this::unsteady);
    }

    private MortiseException unsteady() {
        return new MortiseException(folder.engineFile(id) + " is damaged just after it was rebuilt; check the disk");
    }

    /** Columns that were handed out earlier have been checked, and stay mapped. */
    private synchronized <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (MappedFile.DamagedException _) {
            layers = List.copyOf(rebuilt());
            base = null;
            placements.clear();
        }
        try {
            return reading.get();
        } catch (MappedFile.DamagedException _) {
            throw unsteady();
        }
    }

    public synchronized int rows() {
        return layers.stream()
                .skip(1)
                .mapToInt(Slab::reach)
                .reduce(layers.getFirst().rows(), Math::max);
    }

    /** The id of the whole file beneath all patches. */
    public synchronized String baseId() {
        return layers.getFirst().id();
    }

    /** Works on the rows beneath all patches, once more if they turn out to be damaged. */
    <T> T withBase(Function<Base, T> work) {
        return checked(() -> {
            if (base == null) {
                BitSet changed = new BitSet();
                layers.stream()
                        .skip(1)
                        .map(Slab::places)
                        .forEach(places ->
                                LongStream.range(0, places.size()).forEach(row -> changed.set((int) places.get(row))));
                base = new Base(layers.getFirst(), changed.stream().toArray());
            }
            return work.apply(base);
        });
    }

    public synchronized StoredColumn column(int position) {
        return columns.computeIfAbsent(position, _ -> checked(() -> overlaid(position)));
    }

    private StoredColumn overlaid(int position) {
        Slab whole = layers.getFirst();
        List<Overlay.Patch> patches = layers.stream()
                .skip(1)
                .filter(patch -> patch.rows() > 0)
                .map(patch -> new Overlay.Patch(patch.column(position), patch.places()))
                .toList();
        return patches.isEmpty()
                ? whole.column(position)
                : new Overlay(whole.column(position), whole.rows(), patches, rows(), arena).column();
    }

    /** Some rows of a column, none of them missing. It costs far less than the whole of a column that has patches. */
    public StoredColumn column(int position, int[] rows) {
        return select(rows, List.of(position)).column(0, arena);
    }

    /** Some rows, none of them missing, of some columns. */
    public Selection select(int[] rows, List<Integer> positions) {
        return checked(() -> new Selection(layers, placementOf(rows), positions));
    }

    private Placement placementOf(int[] rows) {
        return placements.stream().filter(known -> known.isOf(rows)).findFirst().orElseGet(() -> {
            placements.addFirst(new Placement(layers, rows));
            if (placements.size() > PLACEMENTS) {
                placements.removeLast();
            }
            return placements.getFirst();
        });
    }

    /** Some columns of the table that this file holds. */
    public KeyColumns keyColumns(TableData table, List<Integer> positions) {
        return new KeyColumns(rows(), positions.stream().map(this::column).toList(), typesOf(table, positions));
    }

    /** As {@link #keyColumns(TableData, List)}, for some rows. */
    public KeyColumns keyColumns(TableData table, List<Integer> positions, int[] rows) {
        Selection selection = select(rows, positions);
        return new KeyColumns(
                rows.length,
                IntStream.range(0, positions.size())
                        .mapToObj(column -> selection.column(column, arena))
                        .toList(),
                typesOf(table, positions));
    }

    /** Some columns as each file holds them, which needs no memory. It serves columns that a row never changes. */
    public List<Layer> layers(TableData table, List<Integer> positions) {
        return checked(() -> layers.stream()
                .map(file -> new Layer(
                        new KeyColumns(
                                file.rows(),
                                positions.stream().map(file::column).toList(),
                                typesOf(table, positions)),
                        placesOf(file)))
                .toList());
    }

    private static IntUnaryOperator placesOf(Slab file) {
        if (!file.isPatch()) {
            return IntUnaryOperator.identity();
        }
        PackedInts places = file.places();
        return row -> (int) places.get(row);
    }

    private static List<DataType> typesOf(TableData table, List<Integer> positions) {
        return positions.stream().map(table.types()::get).toList();
    }

    @Override
    public void close() {
        arena.close();
    }
}
