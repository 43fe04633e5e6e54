package org.mortise.engine.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.mortise.engine.Crew;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.TableData;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.StagingReader;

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

    DataFolder folder() {
        return folder;
    }

    Crew crew() {
        return crew;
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

    /** @param rebuild writes the whole file at the path that it is given */
    EngineFile open(String id, Consumer<Path> rebuild) {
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
