package org.mortise.engine.storage;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.derive.Parts;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.Patch;
import org.mortise.staging.TableData;
import org.mortise.staging.Transaction;
import org.mortise.staging.keys.KeyException;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.SegmentReader;

/** The engine files that one reader or job uses. Each is mapped when first needed, and rebuilt if it must be. */
public final class EngineFiles implements AutoCloseable {
    private final DataFolder folder;
    private final Crew crew;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private final Map<String, StagedTable> staged = new ConcurrentHashMap<>();
    private volatile boolean closed;

    /** Lets threads that need one file wait for its rebuilding, and others go on. */
    private static final class Slot {
        private volatile EngineFile file;
    }

    public EngineFiles(DataFolder folder, Crew crew) {
        this.folder = folder;
        this.crew = crew;
    }

    public EngineFile table(TableData table) {
        if (!table.isInEngine()) {
            return staged(table).whole();
        }
        return open(table.id(), draft -> {
            try {
                new StagedRows(folder, table, crew).write(draft);
            } catch (KeyException failure) {
                throw failure;
            } catch (MortiseException failure) {
                crew.cancellation().check();
                throw new MortiseException(
                        "cannot rebuild the engine's copy of " + table.lastName() + ": " + failure.getMessage()
                                + "; run mortise load " + table.lastName(),
                        failure);
            }
        });
    }

    StagedTable staged(TableData table) {
        requireOpen();
        return staged.computeIfAbsent(table.id(), _ -> new StagedTable(this, table));
    }

    /** Some rows of a table that is not optimized, as if they were all. */
    EngineFile someOf(TableData table, String id, PackedInts rows) {
        int count = (int) rows.size();
        return slot(
                id + "-rows",
                () -> EngineFile.inMemory(
                        folder,
                        id,
                        arena -> List.of(new StagedSlab(
                                id,
                                count,
                                column -> MemoryColumn.of(
                                        table.types().get(column),
                                        table(table).column(column),
                                        IntStream.range(0, count)
                                                .map(row -> (int) rows.get(row))
                                                .toArray(),
                                        arena,
                                        crew),
                                Optional.empty(),
                                arena))));
    }

    /** A file of one column of row numbers, which is written if it is not there. */
    PackedInts numbers(String id, Secrets secrets, Function<Arena, PackedInts> numbers) {
        EngineFile file = open(id, draft -> {
            try (Arena arena = Arena.ofShared();
                    EngineFileBuilder builder = new EngineFileBuilder(folder, id, List.of(DataType.INT), secrets)) {
                Parts.copy(numbers.apply(arena), builder::add, crew);
                builder.write(draft, crew);
            }
        });
        return ((StoredColumn.Narrow) file.column(0)).values();
    }

    /** A file that the job has just written, and that staging does not describe yet. */
    public EngineFile written(String id) {
        return open(id, _ -> {
            throw new MortiseException(folder.engineFile(id) + " is damaged just after it was written; check the disk");
        });
    }

    /** The size of a table's staging and engine files. What is mapped already is not opened again. */
    public long bytesOf(TableData table) {
        Slot slot = slots.get(table.id());
        EngineFile file = slot == null ? null : slot.file;
        OptionalLong mapped = file == null ? OptionalLong.empty() : file.mappedBytes();
        return TableFigures.bytesOf(table, mapped.orElseGet(() -> EngineFile.bytesOf(folder, table.id())));
    }

    DataFolder folder() {
        return folder;
    }

    Crew crew() {
        return crew;
    }

    /** Writes the engine file of a table that has none yet, and says where. */
    public Path writeFromStaging(TableData table) {
        Path file = folder.engineFile(table.id());
        new StagedRows(folder, table, crew).write(file);
        return file;
    }

    /** Fails unless all staging files of a table are as they were written. */
    public void check(TableData table) {
        crew.forEach(table.files().toList(), file -> {
            try (SegmentReader reader = new SegmentReader(folder, new TableData.Segment(file, List.of()))) {
                reader.check();
            }
        });
    }

    /** Whether a patch with these changes is still better than a whole file. */
    public boolean mayPatch(String over, RowChanges changes) {
        return EngineFile.mayPatch(folder, over, changes.count());
    }

    /**
     * Writes an engine file that holds only the changed rows, and is opened like any other.
     *
     * @param rows adds the values of {@link RowChanges#rows()}, in that order
     */
    public void writePatch(
            Transaction transaction,
            String id,
            String over,
            List<DataType> types,
            Secrets secrets,
            RowChanges changes,
            Consumer<EngineFileBuilder> rows) {
        try (EngineFileBuilder builder = new EngineFileBuilder(folder, id, types, secrets)) {
            rows.accept(builder);
            builder.writePatch(folder.engineFile(id), over, changes.rows(), crew);
        }
        transaction.add(new Patch(id, over));
    }

    /** @param rebuild writes the whole file at the path that it is given */
    EngineFile open(String id, Consumer<Path> rebuild) {
        return slot(id, () -> EngineFile.open(folder, id, () -> replace(id, rebuild)));
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the snapshot is closed");
        }
    }

    private EngineFile slot(String id, Supplier<EngineFile> opening) {
        Slot slot = slots.computeIfAbsent(id, _ -> new Slot());
        synchronized (slot) {
            requireOpen();
            if (slot.file == null) {
                slot.file = opening.get();
            }
            return slot.file;
        }
    }

    /** This needs no lock: whoever rebuilds a file writes the same rows, and renames it into place whole. */
    private void replace(String id, Consumer<Path> rebuild) {
        Path file = folder.engineFile(id);
        Path draft = folder.scratchFile(id);
        try {
            Disk.createFolder(folder.engine());
            rebuild.accept(draft);
            Disk.sync(draft);
            Disk.rename(draft, file);
        } catch (IOException failure) {
            throw Disk.failure("write", file, failure);
        } finally {
            Disk.discard(draft);
        }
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
        staged.values().forEach(StagedTable::close);
    }
}
