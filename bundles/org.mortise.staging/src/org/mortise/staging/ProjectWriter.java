package org.mortise.staging;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;

/**
 * The right to change a project's data. A writer is alone, or shares the right with others that have reserved other
 * things. Nothing is cleaned while it is shared, so the files of each stay, published or not. Only the writer that has
 * the turn starts or publishes.
 */
public final class ProjectWriter implements AutoCloseable {
    private static final Duration RETRY = Duration.ofMillis(10);
    /** Writers that overlap for ever would never let the files of old snapshots go. */
    private static final int MOST_RETIRED = 20;

    private final DataFolder folder;
    private final Map<Long, LockFile.Claim> reserved = new HashMap<>();
    private LockFile.Claim claim;
    private LockFile.Claim turn;
    private boolean alone;
    private boolean closed;

    private ProjectWriter(DataFolder folder) {
        this.folder = folder;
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
        return new ProjectWriter(folder).enter(true);
    }

    /** Nothing unless the other writers share the right. The caller must {@link #reserve} what it will change. */
    public static Optional<ProjectWriter> tryJoin(Path projectFolder) {
        DataFolder folder = DataFolder.of(projectFolder);
        return Cleaner.countRetired(folder) < MOST_RETIRED ? new ProjectWriter(folder).enter(false) : Optional.empty();
    }

    private Optional<ProjectWriter> enter(boolean asOnlyOne) {
        alone = asOnlyOne;
        try {
            if (tryTurn()) {
                claim = LockFile.tryLock(folder.lock(), LockFile.WRITER, !alone).orElse(null);
            }
        } finally {
            if (claim == null) {
                passTurn();
            }
        }
        return Optional.of(this).filter(_ -> claim != null);
    }

    private synchronized boolean tryTurn() {
        requireOpen();
        if (turn == null) {
            turn = LockFile.tryLock(folder.lock(), LockFile.TURN, false).orElse(null);
        }
        return turn != null;
    }

    private void passTurn() {
        if (turn != null) {
            turn.close();
            turn = null;
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new CancelledException();
        }
    }

    /** Waits for the turn, and keeps it to the end. */
    void takeTurn(Cancellation cancellation) {
        while (!tryTurn()) {
            cancellation.check();
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }

    /** Whether no other writer has reserved any of these names. */
    public synchronized boolean reserve(Set<String> names) {
        requireOpen();
        return names.stream()
                .map(name -> LockFile.SCOPES + Integer.toUnsignedLong(name.hashCode()))
                .allMatch(position -> reserved.computeIfAbsent(
                                position,
                                _ -> LockFile.tryLock(folder.lock(), position, false)
                                        .orElse(null))
                        != null);
    }

    /** Lets other writers join, now that this one has reserved all it will change. It has no unpublished files yet. */
    public synchronized void share() {
        requireOpen();
        if (alone) {
            alone = false;
            claim.close();
            // With the turn held, only a reader that cleans up can come between.
            Optional<LockFile.Claim> shared;
            while ((shared = LockFile.tryLock(folder.lock(), LockFile.WRITER, true)).isEmpty()) {
                LockSupport.parkNanos(RETRY.toNanos());
            }
            claim = shared.get();
        }
        passTurn();
    }

    public synchronized boolean isAlone() {
        return alone;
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
        return new Transaction(folder, base, this);
    }

    /** The thread of an aborted job may wake up after the lock has passed on, and must spare the next job's files. */
    synchronized void clean() {
        if (alone && !closed) {
            Cleaner.clean(folder);
        }
    }

    /**
     * Removes the files of all earlier snapshots, after waiting a while for their readers. One that is still at work
     * then keeps what it has mapped, and fails where it needs more.
     */
    public void eraseRetired(Duration patience) {
        if (!isAlone()) {
            throw new IllegalStateException("other writers may need the files");
        }
        long deadline = System.nanoTime() + patience.toNanos();
        for (Cleaner.clean(folder);
                Cleaner.countRetired(folder) > 0 && System.nanoTime() - deadline < 0;
                Cleaner.clean(folder)) {
            LockSupport.parkNanos(RETRY.toNanos());
        }
        Cleaner.clean(folder, false);
    }

    @Override
    public synchronized void close() {
        try (LockFile.Claim _ = turn;
                LockFile.Claim _ = claim) {
            reserved.values().forEach(LockFile.Claim::close);
            // Readers that ended meanwhile could not clean up after themselves.
            clean();
            if (!alone) {
                claim.close();
                Cleaner.cleanUnlessWritten(folder);
            }
        } finally {
            closed = true;
        }
    }
}
