package org.mortise.engine.storage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.staging.DataFolder;
import org.mortise.staging.keys.Key;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.Chunk;
import org.mortise.staging.parquet.Chunks;

/** Gathers the chunks of a table in any order, and writes them as an engine file once all are there. */
public final class EngineFileBuilder implements AutoCloseable {
    private final String id;
    private final List<DataType> types;
    private final SpillFile spill;
    private final List<Optional<Key>> keys;
    private final List<SortedMap<Integer, Piece>> pieces;

    /** Kept for a file that is written twice, since dictionaries take time to build. */
    private List<ColumnLayout> layouts;

    public EngineFileBuilder(DataFolder folder, String id, List<DataType> types, Secrets secrets) {
        this.id = id;
        this.types = types;
        keys = IntStream.range(0, types.size()).mapToObj(secrets::keyOf).toList();
        spill = new SpillFile(folder.scratchFile(id));
        pieces = types.stream()
                .<SortedMap<Integer, Piece>>map(_ -> new ConcurrentSkipListMap<>())
                .toList();
    }

    /** Takes a column's chunk of the part with this place in source order. Any thread may call this. */
    public void add(int sequence, int column, Chunk chunk) {
        pieces.get(column).put(sequence, Piece.of(chunk, spillOf(column)));
    }

    private Spill spillOf(int column) {
        return keys.get(column).map(spill::encrypted).orElse(spill);
    }

    /** Leaves these rows out of the files that are written from now on. */
    public void remove(BitSet rows, Crew crew) {
        layouts = null;
        crew.forEach(positions(), position -> {
            SortedMap<Integer, Piece> column = pieces.get(position);
            int first = 0;
            for (Map.Entry<Integer, Piece> entry : List.copyOf(column.entrySet())) {
                crew.cancellation().check();
                Piece piece = entry.getValue();
                BitSet removed = rows.get(first, first + piece.rows());
                if (removed.cardinality() == piece.rows()) {
                    column.remove(entry.getKey());
                } else if (!removed.isEmpty()) {
                    column.put(entry.getKey(), Piece.of(Chunks.without(piece.read(), removed), spillOf(position)));
                }
                first += piece.rows();
            }
        });
    }

    /** Writes all rows. Nothing can be added afterwards. */
    public void write(Path file, Crew crew) {
        IpcWriter.write(file, layouts(crew), Map.of(MappedFile.STAMP, MappedFile.stamp(id)), crew);
    }

    /** Writes the rows as a patch on another file, in which they take these places. */
    public void writePatch(Path file, String over, int[] places, Crew crew) {
        List<Piece> numbers = List.of(
                Piece.of(Chunk.Longs.of(IntStream.of(places).asLongStream().toArray(), new BitSet()), spill));
        List<ColumnLayout> columns = new ArrayList<>(layouts(crew));
        columns.add(ColumnLayout.of(columns.size(), DataType.INT, numbers, spill, crew.cancellation()));
        IpcWriter.write(file, columns, Map.of(MappedFile.STAMP, MappedFile.stamp(id), MappedFile.OVER, over), crew);
    }

    private List<ColumnLayout> layouts(Crew crew) {
        if (layouts == null) {
            layouts = crew.map(positions(), column -> layoutOf(column, crew.cancellation()));
        }
        return layouts;
    }

    private ColumnLayout layoutOf(int column, Cancellation cancellation) {
        ColumnLayout plain = ColumnLayout.of(
                column, types.get(column), List.copyOf(pieces.get(column).values()), spillOf(column), cancellation);
        return keys.get(column)
                .map(key -> new ColumnCipher(key, id, column).encrypt(plain))
                .orElse(plain);
    }

    private List<Integer> positions() {
        return IntStream.range(0, types.size()).boxed().toList();
    }

    @Override
    public void close() {
        spill.close();
    }
}
