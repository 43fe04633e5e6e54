package org.mortise.engine.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.mortise.staging.Disk;
import org.mortise.staging.DiskFile;

/** A spill that is in memory at first, and then in a file that vanishes. */
final class SpillFile implements Spill, AutoCloseable {
    private static final long IN_MEMORY = 4 << 20;

    private final Path path;
    private final AtomicLong size = new AtomicLong();
    private DiskFile file;

    SpillFile(Path path) {
        this.path = path;
    }

    @Override
    public Place put(byte[] bytes) {
        int length = bytes.length;
        long position = size.getAndAdd(length);
        if (length == 0 || position + length <= IN_MEMORY) {
            return () -> bytes;
        }
        try {
            file().write(ByteBuffer.wrap(bytes), position);
        } catch (IOException failure) {
            throw Disk.failure("write", path, failure);
        }
        return () -> read(position, length);
    }

    private byte[] read(long position, int length) {
        try {
            return file().read(position, length);
        } catch (IOException failure) {
            throw Disk.failure("read", path, failure);
        }
    }

    private synchronized DiskFile file() throws IOException {
        if (file == null) {
            file = DiskFile.temporary(path);
        }
        return file;
    }

    @Override
    public synchronized void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException _) {
            // Nothing in it is needed any more.
        }
    }
}
