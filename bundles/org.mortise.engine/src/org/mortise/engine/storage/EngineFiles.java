package org.mortise.engine.storage;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.Link;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.index.JoinIndex;
import org.mortise.engine.vector.Rows;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.JoinData;
import org.mortise.staging.JoinFigures;
import org.mortise.staging.TableData;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.Chunk;
import org.mortise.staging.parquet.StagingReader;

/** The engine files that one reader or job uses. Each is mapped when first needed, and rebuilt if it must be. */
public final class EngineFiles implements AutoCloseable {
    private static final int INDEX_CHUNK_ROWS = 1 << 15;
    private static final String CHILDREN = "-children";

    private final DataFolder folder;
    private final Crew crew;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private volatile boolean closed;

    /** Lets threads that need one file wait for its rebuilding, and others go on. */
    private static final class Slot {
        private EngineFile file;
    }

    public EngineFiles(DataFolder folder, Crew crew) {
        this.folder = folder;
        this.crew = crew;
    }

    public EngineFile table(TableData table) {
        return open(table.id(), draft -> {
            try {
                writeFromStaging(table, draft);
            } catch (MortiseException failure) {
                crew.cancellation().check();
                throw new MortiseException(
                        "cannot rebuild the engine's copy of " + table.lastName() + ": " + failure.getMessage()
                                + "; run mortise load " + table.lastName(),
                        failure);
            }
        });
    }

    Link index(JoinData join, TableData child, TableData parent) {
        EngineFile file = open(join.id(), draft -> writeIndex(join.id(), join.ends(), child, parent, draft));
        StoredColumn.Narrow parents = (StoredColumn.Narrow) file.column(0);
        return new Link(parents.values(), parent.rows(), parents.validity().nullCount());
    }

    Optional<Children> children(JoinData join, TableData child, TableData parent) {
        if (!Children.areWorthKeeping(child.rows(), parent.rows())) {
            return Optional.empty();
        }
        EngineFile file = open(join.id() + CHILDREN, draft -> writeChildren(join, child, parent, draft));
        PackedInts numbers = ((StoredColumn.Narrow) file.column(0)).values();
        return Optional.of(new Children(numbers, parent.rows()));
    }

    /** Writes the engine file of a table that has none yet, and says where. */
    public Path writeFromStaging(TableData table) {
        Path file = folder.engineFile(table.id());
        writeFromStaging(table, file);
        return file;
    }

    /** Writes the rows of a table that still count. */
    private void writeFromStaging(TableData table, Path file) {
        List<DataType> types = table.types();
        try (StagingReader reader = new StagingReader(folder, table.columns(), table.segments());
                Batches batches = new Batches(table.columns());
                EngineFileBuilder builder = new EngineFileBuilder(folder, table.id(), types)) {
            crew.drain(
                    reader::next,
                    part -> batches.read(
                            part::readInto, (column, chunk) -> builder.add(part.sequence(), column, chunk)));
            builder.write(file, crew);
        }
    }

    /** Computes a join index and what goes with it, and reports each file that it has written. */
    public JoinFigures writeJoin(
            String id, JoinData.Ends ends, TableData child, TableData parent, Consumer<Path> written) {
        JoinFigures figures = writeIndex(id, ends, child, parent, folder.engineFile(id));
        written.accept(folder.engineFile(id));
        if (Children.areWorthKeeping(child.rows(), parent.rows())) {
            Path file = folder.engineFile(id + CHILDREN);
            writeChildren(new JoinData(id, ends, figures), child, parent, file);
            written.accept(file);
        }
        return figures;
    }

    private JoinFigures writeIndex(String id, JoinData.Ends ends, TableData child, TableData parent, Path file) {
        try (Arena arena = Arena.ofShared()) {
            JoinIndex index = JoinIndex.build(
                    table(child).keyColumns(child, ends.childColumns()),
                    table(parent).keyColumns(parent, ends.parentColumns()),
                    crew,
                    arena);
            writeRowNumbers(id, index.parents(), child.rows(), file);
            return index.figures();
        }
    }

    private void writeChildren(JoinData join, TableData child, TableData parent, Path file) {
        try (Arena arena = Arena.ofShared()) {
            PackedInts parents = index(join, child, parent).numbers();
            PackedInts numbers = Children.of(parents, child.rows(), parent.rows(), arena, crew.cancellation())
                    .numbers();
            writeRowNumbers(join.id() + CHILDREN, numbers, (int) numbers.size(), file);
        }
    }

    /** Writes a table of one column, which is null for a missing row. */
    private void writeRowNumbers(String id, PackedInts numbers, int rows, Path file) {
        try (EngineFileBuilder builder = new EngineFileBuilder(folder, id, List.of(DataType.INT))) {
            crew.forEach(
                    IntStream.range(0, Math.ceilDiv(rows, INDEX_CHUNK_ROWS))
                            .boxed()
                            .toList(),
                    part -> {
                        int first = part * INDEX_CHUNK_ROWS;
                        builder.add(part, 0, chunkOf(numbers, first, Math.min(INDEX_CHUNK_ROWS, rows - first)));
                    });
            builder.write(file, crew);
        }
    }

    private static Chunk chunkOf(PackedInts parents, int first, int count) {
        long[] values = new long[count];
        BitSet missing = new BitSet();
        for (int i = 0; i < count; i++) {
            values[i] = parents.get(first + i);
            if (values[i] == Rows.MISSING) {
                missing.set(i);
            }
        }
        return Chunk.Longs.of(values, missing);
    }

    private EngineFile open(String id, Consumer<Path> rebuild) {
        Slot slot = slots.computeIfAbsent(id, _ -> new Slot());
        synchronized (slot) {
            if (closed) {
                throw new IllegalStateException("the snapshot is closed");
            }
            if (slot.file == null) {
                slot.file = EngineFile.open(folder.engineFile(id), id).orElseGet(() -> replace(id, rebuild));
            }
            return slot.file;
        }
    }

    /** This needs no lock: whoever rebuilds a file writes the same content, and renames it into place whole. */
    private EngineFile replace(String id, Consumer<Path> rebuild) {
        Path file = folder.engineFile(id);
        Path draft = folder.scratchFile(id);
        try {
            Files.createDirectories(folder.engine());
            rebuild.accept(draft);
            Disk.sync(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw Disk.failure("write", file, failure);
        } finally {
            Disk.discard(draft);
        }
        return EngineFile.open(file, id)
                .orElseThrow(() -> new MortiseException(file + " changed while it was being rebuilt; try again"));
    }

    /** Unmaps a file and deletes it. It was never published, and nothing reads it any more. */
    public void discard(String id) {
        Slot slot = slots.remove(id);
        if (slot != null) {
            unmap(slot);
        }
        Disk.discard(folder.engineFile(id));
    }

    private static void unmap(Slot slot) {
        synchronized (slot) {
            if (slot.file != null) {
                slot.file.close();
                slot.file = null;
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        slots.values().forEach(EngineFiles::unmap);
    }
}
