package org.mortise.staging;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.mortise.model.MortiseException;

/** With {@link DiskFile}, the one way in which data is written, synced, renamed and deleted. */
public final class Disk {
    private static volatile Observer observer = (_, _) -> {};

    public enum Operation {
        CREATE,
        WRITE,
        SYNC,
        RENAME,
        DELETE
    }

    /** Sees each operation before it happens, on the thread that does it, and can fail it by throwing. */
    @FunctionalInterface
    public interface Observer {
        void before(Operation operation, Path path) throws IOException;
    }

    private Disk() {}

    /** Runs some work while an observer sees all that this process does to the disk. */
    public static synchronized void observe(Observer watching, Runnable work) {
        Observer previous = observer;
        observer = watching;
        try {
            work.run();
        } finally {
            observer = previous;
        }
    }

    static void announce(Operation operation, Path path) throws IOException {
        observer.before(operation, path);
    }

    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            announce(Operation.CREATE, folder);
            Files.createDirectories(folder);
        }
    }

    /** Writes a file anew, in UTF-8. */
    static void write(Path file, String text) throws IOException {
        discard(file);
        try (DiskFile out = DiskFile.create(file)) {
            out.write(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)), 0);
        }
    }

    /** Puts a file in the place of another in one step. */
    public static void rename(Path file, Path target) throws IOException {
        announce(Operation.RENAME, target);
        Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** @param action such as {@code read}; {@code write} makes it a {@link WriteException} */
    public static MortiseException failure(String action, Path file, IOException cause) {
        String reason = switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "no such file or folder";
            case FileAlreadyExistsException _ -> "a file is in the way";
            case FileSystemException failure -> failure.getReason();
            default -> innermost(cause).getMessage();
        };
        String message = "cannot " + action + " " + file + ": " + (reason == null ? cause : reason);
        return action.equals("write") ? new WriteException(message, cause) : new MortiseException(message, cause);
    }

    /** Parquet wraps what the system said in a dump of the structure that it was writing. */
    private static Throwable innermost(Throwable failure) {
        return failure.getCause() == null ? failure : innermost(failure.getCause());
    }

    public static void sync(Path file) throws IOException {
        announce(Operation.SYNC, file);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** Makes the names in a folder durable. */
    public static void syncFolder(Path folder) throws IOException {
        announce(Operation.SYNC, folder);
        // Windows cannot open a folder, and journals its names by itself.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
                channel.force(true);
            }
        }
    }

    static void delete(Path file) throws IOException {
        announce(Operation.DELETE, file);
        Files.delete(file);
    }

    /** Deletes a file that nothing needs, if it can. */
    public static void discard(Path file) {
        try {
            if (Files.exists(file)) {
                delete(file);
            }
        } catch (IOException _) {
            // It does no harm, and the next cleaning tries again.
        }
    }
}
