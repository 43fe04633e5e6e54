package org.mortise.staging;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;

/** The right to change a project's data, which one thread of one process has at a time. */
public final class ProjectWriter implements AutoCloseable {
    private static final Duration RETRY = Duration.ofMillis(50);

    private final DataFolder folder;
    private final LockFile.Claim claim;
    private boolean closed;

    private ProjectWriter(DataFolder folder, LockFile.Claim claim) {
        this.folder = folder;
        this.claim = claim;
    }

    /** Waits for any other writer to end, and says so once if it must. */
    public static ProjectWriter open(Path projectFolder, Runnable waiting, Cancellation cancellation) {
        for (boolean first = true; ; first = false) {
            Optional<ProjectWriter> writer = tryOpen(projectFolder);
            if (writer.isPresent()) {
                return writer.get();
            }
            if (first) {
                waiting.run();
            }
            if (cancellation.requested() || Thread.currentThread().isInterrupted()) {
                throw new CancelledException();
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }

    /** Nothing while there is another writer. */
    public static Optional<ProjectWriter> tryOpen(Path projectFolder) {
        DataFolder folder = DataFolder.of(projectFolder);
        try {
            Disk.createFolder(folder.root());
        } catch (IOException failure) {
            throw Disk.failure("create", folder.root(), failure);
        }
        return LockFile.tryLock(folder.lock(), LockFile.WRITER, false).map(claim -> new ProjectWriter(folder, claim));
    }

    public Manifest current() {
        return ManifestJson.read(folder.manifest());
    }

    /** Starts a change, first removing what killed jobs left. One transaction is open at a time. */
    public Transaction begin() {
        Manifest base = current();
        clean();
        for (Path part : List.of(folder.staging(), folder.engine(), folder.retired())) {
            try {
                Disk.createFolder(part);
            } catch (IOException failure) {
                throw Disk.failure("create", part, failure);
            }
        }
        return new Transaction(folder, base, this::clean);
    }

    /** The thread of an aborted job may wake up after the lock has passed on, and must spare the next job's files. */
    private synchronized void clean() {
        if (!closed) {
            Cleaner.clean(folder);
        }
    }

    /**
     * Removes the files of all earlier snapshots, after waiting a while for their readers. One that is still at work
     * then keeps what it has mapped, and fails where it needs more.
     */
    public void eraseRetired(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        for (Cleaner.clean(folder);
                Cleaner.hasRetired(folder) && System.nanoTime() - deadline < 0;
                Cleaner.clean(folder)) {
            LockSupport.parkNanos(RETRY.toNanos());
        }
        Cleaner.clean(folder, false);
    }

    @Override
    public synchronized void close() {
        try (claim) {
            // Readers that ended meanwhile could not clean up after themselves.
            clean();
        } finally {
            closed = true;
        }
    }
}
