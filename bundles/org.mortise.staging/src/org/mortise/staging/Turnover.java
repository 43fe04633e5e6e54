package org.mortise.staging;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Makes the storing of a new version and the publishing of the data that fits it one step to readers. Either side
 * holds the lock only for moments.
 */
public final class Turnover {
    /** Far beyond the number of any snapshot. */
    private static final long POSITION = 1L << 62;

    private static final Duration RETRY = Duration.ofMillis(2);

    private Turnover() {}

    /** Reads the saved version and opens a snapshot, with no turnover in between. */
    public static <T> T read(Path projectFolder, Supplier<T> reading) {
        DataFolder folder = DataFolder.of(projectFolder);
        if (Files.notExists(folder.manifest())) {
            return reading.get();
        }
        try (LockFile.Claim _ = claim(folder, true)) {
            return reading.get();
        }
    }

    static LockFile.Claim claim(DataFolder folder, boolean shared) {
        while (true) {
            Optional<LockFile.Claim> claim = LockFile.tryLock(folder.lock(), POSITION, shared);
            if (claim.isPresent()) {
                return claim.get();
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }
}
