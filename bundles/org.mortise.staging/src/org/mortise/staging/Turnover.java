package org.mortise.staging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Makes the storing of a new version and the publishing of the data that fits it one step, to readers and through a
 * crash. Either side holds the lock only for moments. Storing the version commits both: until then the new manifest is
 * pending, and whoever finds it left behind publishes or drops it.
 */
public final class Turnover {
    /** Far beyond the number of any snapshot. */
    private static final long POSITION = 1L << 62;

    private static final Duration RETRY = Duration.ofMillis(2);

    /** @param versionsBefore how many versions the project has until {@code storing} has run */
    public record Saving(long versionsBefore, Runnable storing) {}

    private Turnover() {}

    /**
     * Reads the saved version and opens a snapshot, with no turnover in between.
     *
     * @param versions counts the project's versions
     */
    public static <T> T read(Path projectFolder, LongSupplier versions, Supplier<T> reading) {
        DataFolder folder = DataFolder.of(projectFolder);
        if (Files.notExists(folder.manifest())) {
            return reading.get();
        }
        while (true) {
            try (LockFile.Claim _ = claim(folder, true)) {
                if (!Files.exists(folder.pending())) {
                    return reading.get();
                }
            }
            decide(folder, versions);
        }
    }

    /** Completes or undoes a turnover that was cut short, if there is one. */
    public static void settle(Path projectFolder, LongSupplier versions) {
        if (Files.exists(DataFolder.of(projectFolder).pending())) {
            read(projectFolder, versions, () -> true);
        }
    }

    private static void decide(DataFolder folder, LongSupplier versions) {
        try (LockFile.Claim _ = claim(folder, false)) {
            if (Files.exists(folder.pending())) {
                if (versions.getAsLong() > ManifestJson.versionsBefore(folder.pending())) {
                    complete(folder);
                } else {
                    Disk.delete(folder.pending());
                }
                Disk.syncFolder(folder.root());
            }
        } catch (IOException failure) {
            throw Disk.failure("undo or complete the interrupted save in", folder.pending(), failure);
        }
    }

    /** @param draft the new manifest, which is durable and says how many versions there were before */
    static void commit(DataFolder folder, Path draft, Saving saving) throws IOException {
        try (LockFile.Claim _ = claim(folder, false)) {
            Disk.rename(draft, folder.pending());
            Disk.syncFolder(folder.root());
            saving.storing().run();
            complete(folder);
        }
    }

    private static void complete(DataFolder folder) {
        try {
            Disk.rename(folder.pending(), folder.manifest());
        } catch (IOException failure) {
            throw Disk.failure("yet complete the save, which the next command will do, in", folder.manifest(), failure);
        }
    }

    private static LockFile.Claim claim(DataFolder folder, boolean shared) {
        while (true) {
            Optional<LockFile.Claim> claim = LockFile.tryLock(folder.lock(), POSITION, shared);
            if (claim.isPresent()) {
                return claim.get();
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }
}
