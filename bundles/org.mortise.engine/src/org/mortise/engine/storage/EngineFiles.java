package org.mortise.engine.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.mortise.engine.Crew;
import org.mortise.engine.column.RowChanges;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.Patch;
import org.mortise.staging.TableData;
import org.mortise.staging.Transaction;

/** The engine files that one reader or job uses. Each is mapped when first needed, and rebuilt if it must be. */
public final class EngineFiles implements AutoCloseable {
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
                new StagedRows(folder, table, crew).write(draft);
            } catch (MortiseException failure) {
                crew.cancellation().check();
                throw new MortiseException(
                        "cannot rebuild the engine's copy of " + table.lastName() + ": " + failure.getMessage()
                                + "; run mortise load " + table.lastName(),
                        failure);
            }
        });
    }

    /** A file that the job has just written, and that staging does not describe yet. */
    public EngineFile written(String id) {
        return open(id, _ -> {
            throw new MortiseException(folder.engineFile(id) + " is damaged just after it was written; check the disk");
        });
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
            RowChanges changes,
            Consumer<EngineFileBuilder> rows) {
        try (EngineFileBuilder builder = new EngineFileBuilder(folder, id, types)) {
            rows.accept(builder);
            builder.writePatch(folder.engineFile(id), over, changes.rows(), crew);
        }
        transaction.add(new Patch(id, over));
    }

    /** @param rebuild writes the whole file at the path that it is given */
    EngineFile open(String id, Consumer<Path> rebuild) {
        Slot slot = slots.computeIfAbsent(id, _ -> new Slot());
        synchronized (slot) {
            if (closed) {
                throw new IllegalStateException("the snapshot is closed");
            }
            if (slot.file == null) {
                slot.file = EngineFile.open(folder, id, () -> replace(id, rebuild));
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
    }
}
