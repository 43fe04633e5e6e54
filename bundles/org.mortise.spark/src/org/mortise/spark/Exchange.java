package org.mortise.spark;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.mortise.model.Folders;
import org.mortise.model.schema.SparkSource;
import org.mortise.sql.SqlException;
import org.mortise.staging.Disk;

/** The folder of one statement, within the one that Mortise and the cluster share. Closing deletes it. */
final class Exchange implements AutoCloseable {
    static final String NOT_SHARED = "Mortise and the cluster do not see the same files; give the source a folder"
            + " that both reach, with the cluster's path for it after as";

    private static final String PREFIX = "mortise-exchange-";
    private static final String RESULT = "result";
    private static final Duration ABANDONED_AFTER = Duration.ofDays(7);
    private static final Duration LAST_WRITES = Duration.ofSeconds(2);

    private final Path folder;
    private final String onCluster;

    Exchange(SparkSource source, Path projectFolder) {
        Path shared = projectFolder
                .resolve(Objects.requireNonNullElse(source.getFolder(), ".mortise/spark"))
                .toAbsolutePath()
                .normalize();
        String name = PREFIX + UUID.randomUUID();
        folder = shared.resolve(name);
        String base = source.getClusterFolder() == null
                ? shared.toString().replace(File.separatorChar, '/').replaceFirst("^/?", "/")
                : source.getClusterFolder().replaceFirst("/+$", "");
        onCluster = (base.startsWith("/") ? "file:" : "") + base + "/" + name + "/";
        try {
            Files.createDirectories(folder);
            // The cluster may run as another user, and has to write here as it may in the shared folder.
            if (Files.getFileAttributeView(shared, PosixFileAttributeView.class) != null
                    && !Files.getPosixFilePermissions(shared).equals(Files.getPosixFilePermissions(folder))) {
                Files.setAttribute(folder, "unix:mode", Files.getAttribute(shared, "unix:mode"));
            }
            sweep(shared);
        } catch (IOException failure) {
            throw Disk.failure("write into", shared, failure);
        }
    }

    /** A process that was killed leaves its folder, and may have run on another machine. */
    private static void sweep(Path shared) throws IOException {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(shared, PREFIX + "*")) {
            for (Path other : others) {
                try {
                    if (Files.getLastModifiedTime(other)
                            .toInstant()
                            .plus(ABANDONED_AFTER)
                            .isBefore(Instant.now())) {
                        Folders.delete(other);
                    }
                } catch (IOException _) {
                    // It is another user's, or has just ended.
                }
            }
        }
    }

    Path folder() {
        return folder;
    }

    /** The cluster's path of a file, as a string of Spark SQL. */
    String quoted(String file) {
        return SparkSyntax.quoteText(onCluster + file);
    }

    String quotedResult() {
        return quoted(RESULT);
    }

    /** In the order of Spark's partitions, whose numbers may outgrow their five digits. */
    List<Path> resultFiles() {
        Path result = folder.resolve(RESULT);
        try (Stream<Path> files = Files.isDirectory(result) ? Files.list(result) : Stream.empty()) {
            List<Path> parts = files.filter(
                            file -> file.getFileName().toString().matches("part-.*\\.parquet"))
                    .sorted(Comparator.comparingInt(
                                    (Path file) -> file.toString().length())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
            if (parts.isEmpty()) {
                throw new SqlException(NOT_SHARED);
            }
            return parts;
        } catch (IOException failure) {
            throw Disk.failure("read", result, failure);
        }
    }

    @Override
    public void close() {
        try {
            Folders.delete(folder);
        } catch (IOException _) {
            // The tasks of a job that was stopped take a moment to end.
            Uninterruptibles.sleepUninterruptibly(LAST_WRITES);
            deleteOrFail();
        }
    }

    private void deleteOrFail() {
        try {
            Folders.delete(folder);
        } catch (IOException failure) {
            throw Disk.failure("remove", folder, failure);
        }
    }
}
