package org.mortise.staging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;

/** New files, and the one rename that makes them the project's data. Closing removes all that was not published. */
public final class Transaction implements AutoCloseable {
    /** A file system serves syncs that wait together with one write of its journal. */
    private static final int SYNC_THREADS = 8;

    private final DataFolder folder;
    private final ProjectWriter writer;
    private final Map<Path, CompletableFuture<Void>> syncs = new ConcurrentHashMap<>();
    private final List<Patch> patches = new CopyOnWriteArrayList<>();
    private final ExecutorService syncing = Executors.newFixedThreadPool(
            SYNC_THREADS, Thread.ofPlatform().name("mortise-sync-", 1).daemon().factory());
    private Turnover.Saving companion;
    private volatile Manifest base;

    Transaction(DataFolder folder, Manifest base, ProjectWriter writer) {
        this.writer = writer;
        this.folder = folder;
        this.base = base;
        patches.addAll(base.patches());
    }

    public DataFolder folder() {
        return folder;
    }

    public Manifest base() {
        return base;
    }

    /** Takes note of a finished file, and starts to make it durable while the job goes on. Any thread may call this. */
    public void add(Path file) {
        syncs.put(file, CompletableFuture.runAsync(() -> sync(file), syncing));
    }

    /** As {@link #add}, for an engine file that keeps the one beneath it alive. */
    public void add(Patch patch) {
        patches.add(patch);
        add(folder.engineFile(patch.id()));
    }

    private static void sync(Path file) {
        try {
            Disk.sync(file);
        } catch (IOException failure) {
            throw Disk.failure("write", file, failure);
        }
    }

    /** Runs just before a publication, as one {@link Turnover} with it. If it throws, nothing is published. */
    public void publishWith(Turnover.Saving step) {
        companion = step;
    }

    /** Waits until no other writer can publish, and makes what they have published the base. */
    public void takeTurn(Cancellation cancellation) {
        writer.takeTurn(cancellation);
        if (!writer.isAlone()) {
            base = writer.current();
            Set<Patch> known = Set.copyOf(patches);
            patches.addAll(base.patches().stream()
                    .filter(patch -> !known.contains(patch))
                    .toList());
        }
    }

    /** Makes these the project's data. The writer has the turn, and every new file that they need has been added. */
    public void publish(
            Publication publication, List<TableData> tables, List<Artefact> artefacts, Cancellation cancellation) {
        Set<String> ids = Stream.concat(
                        tables.stream().filter(TableData::isInEngine).map(TableData::id),
                        artefacts.stream().map(Artefact::id))
                .collect(Collectors.toSet());
        Manifest next = new Manifest(
                Manifest.FORMAT, base.snapshot() + 1, publication, tables, artefacts, Patch.neededBy(ids, patches));
        awaitSyncs(next);
        Path draft = folder.scratchFile(DataFolder.newId());
        try {
            Disk.write(draft, companion == null ? ManifestJson.format(next) : ManifestJson.format(next, companion));
            Disk.sync(draft);
            Disk.syncFolder(folder.staging());
            Disk.syncFolder(folder.engine());
            Disk.syncFolder(folder.root());
            if (base.snapshot() == 0) {
                Disk.syncFolder(folder.root().toAbsolutePath().getParent());
            } else {
                Disk.write(folder.retired(base.snapshot()), ManifestJson.format(base));
            }
            cancellation.check();
            commit(draft);
        } catch (IOException failure) {
            throw Disk.failure("write", folder.manifest(), failure);
        }
        try {
            Disk.syncFolder(folder.root());
        } catch (IOException failure) {
            throw Disk.failure("be sure that a power cut would keep the newly published", folder.manifest(), failure);
        }
    }

    private void commit(Path draft) throws IOException {
        if (companion == null) {
            Disk.rename(draft, folder.manifest());
        } else {
            Turnover.commit(folder, draft, companion);
        }
    }

    /** Files of tables that failed later on may be gone, and do not matter. */
    private void awaitSyncs(Manifest next) {
        Set<String> needed = next.fileIds().collect(Collectors.toSet());
        try {
            syncs.forEach((file, sync) -> {
                if (needed.contains(DataFolder.idOf(file))) {
                    sync.join();
                }
            });
        } catch (CompletionException wrapper) {
            throw wrapper.getCause() instanceof MortiseException failure ? failure : wrapper;
        }
    }

    @Override
    public void close() {
        syncing.shutdownNow();
        syncing.close();
        writer.clean();
    }
}
