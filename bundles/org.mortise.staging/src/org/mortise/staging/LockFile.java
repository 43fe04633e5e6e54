package org.mortise.staging;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Locks between processes and between threads, on the bytes of one empty file. The system frees those of a process
 * that dies. It also frees all of a process's locks on a file when any channel to it closes, and knows nothing of
 * threads, so a process shares one channel and counts its own holders.
 */
public final class LockFile {
    /** Byte 0 is the writer's. The readers of a snapshot share the byte with its number. */
    static final long WRITER = 0;

    /** Held by the one writer that may start or publish now. */
    static final long TURN = (1L << 60) - 1;
    /** The first of the bytes that stand for the things that writers change. */
    static final long SCOPES = 1L << 60;

    private static final Map<String, LockFile> OPEN = new HashMap<>();

    private final String identity;
    private final FileChannel channel;
    private final Map<Long, Holders> held = new HashMap<>();

    private record Holders(FileLock lock, int count) {}

    /** One holder's claim on a byte. */
    public static final class Claim implements AutoCloseable {
        private final LockFile file;
        private final long position;
        private boolean released;

        private Claim(LockFile file, long position) {
            this.file = file;
            this.position = position;
        }

        @Override
        public void close() {
            synchronized (OPEN) {
                if (!released) {
                    released = true;
                    file.release(position);
                }
            }
        }
    }

    private LockFile(String identity, FileChannel channel) {
        this.identity = identity;
        this.channel = channel;
    }

    /** The claim, or nothing if another holder stands in its way. This never waits. */
    public static Optional<Claim> tryLock(Path path, long position, boolean shared) {
        synchronized (OPEN) {
            try {
                LockFile file = open(path, shared);
                try {
                    return file.claim(position, shared);
                } finally {
                    file.closeIfUnused();
                }
            } catch (IOException failure) {
                throw Disk.failure("lock", path, failure);
            }
        }
    }

    private static LockFile open(Path path, boolean shared) throws IOException {
        try {
            if (Files.notExists(path)) {
                Files.createFile(path);
            }
        } catch (FileAlreadyExistsException _) {
            // Another process was quicker.
        }
        if (!shared && !Files.isWritable(path)) {
            throw new IOException("permission denied");
        }
        Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        String identity = (key == null ? path.toRealPath() : key).toString();
        if (!OPEN.containsKey(identity)) {
            FileChannel channel = Files.isWritable(path)
                    ? FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)
                    : FileChannel.open(path, StandardOpenOption.READ);
            OPEN.put(identity, new LockFile(identity, channel));
        }
        return OPEN.get(identity);
    }

    private Optional<Claim> claim(long position, boolean shared) throws IOException {
        Holders holders = held.get(position);
        if (holders != null && !(shared && holders.lock().isShared())) {
            return Optional.empty();
        }
        FileLock lock = holders == null ? channel.tryLock(position, 1, shared) : holders.lock();
        if (lock == null) {
            return Optional.empty();
        }
        held.put(position, new Holders(lock, holders == null ? 1 : holders.count() + 1));
        return Optional.of(new Claim(this, position));
    }

    private void release(long position) {
        Holders holders = held.remove(position);
        if (holders.count() > 1) {
            held.put(position, new Holders(holders.lock(), holders.count() - 1));
            return;
        }
        try {
            holders.lock().release();
            closeIfUnused();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void closeIfUnused() throws IOException {
        if (held.isEmpty()) {
            OPEN.remove(identity);
            channel.close();
        }
    }
}
