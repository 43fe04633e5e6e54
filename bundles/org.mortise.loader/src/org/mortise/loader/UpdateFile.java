package org.mortise.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.staging.Bookmark.AppliedFile;
import org.mortise.staging.Disk;
import org.mortise.staging.DiskFile;

/** An update file as it was when a load looked at it. */
record UpdateFile(SourceFile file, AppliedFile state) {
    private static final int BUFFER = 1 << 18;

    static UpdateFile of(SourceFile file) {
        String modified = modified(file).toString();
        long bytes = file.size();
        return new UpdateFile(file, new AppliedFile(file.name(), bytes, checksum(file, bytes), modified));
    }

    static Instant modified(SourceFile file) {
        try {
            return Files.getLastModifiedTime(file.path()).toInstant();
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    /** Two checksums of the first bytes, which have 64 bits together and cost next to nothing. */
    private static String checksum(SourceFile file, long bytes) {
        CRC32C one = new CRC32C();
        CRC32 other = new CRC32();
        byte[] buffer = new byte[BUFFER];
        try (InputStream content = Files.newInputStream(file.path())) {
            for (long rest = bytes; rest > 0; rest -= BUFFER) {
                int length = content.readNBytes(buffer, 0, (int) Math.min(BUFFER, rest));
                one.update(buffer, 0, length);
                other.update(buffer, 0, length);
            }
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
        return HexFormat.of().toHexDigits(one.getValue() << Integer.SIZE | other.getValue());
    }

    boolean hasContentOf(AppliedFile other) {
        return state.bytes() == other.bytes() && state.checksum().equals(other.checksum());
    }

    /** Whether this is a file that was applied, with more lines at its end. */
    boolean continues(AppliedFile earlier) {
        if (earlier.bytes() == 0 || earlier.bytes() >= state.bytes()) {
            return false;
        }
        try (InputStream content = Files.newInputStream(file.path())) {
            content.skipNBytes(earlier.bytes() - 1);
            String seam = new String(content.readNBytes(2), StandardCharsets.ISO_8859_1);
            return (seam.contains("\n") || seam.contains("\r"))
                    && checksum(file, earlier.bytes()).equals(earlier.checksum());
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    /** Copies the file as it was before it grew. */
    SourceFile copyStart(long bytes, Path copy) {
        try (FileChannel content = FileChannel.open(file.path());
                DiskFile target = DiskFile.create(copy)) {
            WritableByteChannel channel = Channels.newChannel(target.stream());
            for (long done = 0; done < bytes; requireUnchanged()) {
                done += content.transferTo(done, bytes - done, channel);
            }
        } catch (IOException failure) {
            throw Disk.failure("write", copy, failure);
        }
        return new SourceFile(copy, file.name());
    }

    /** Otherwise nobody could tell which of its rows were read. */
    void requireUnchanged() {
        if (file.size() != state.bytes() || !modified(file).toString().equals(state.modified())) {
            throw new MortiseException(
                    file.name() + " changed while it was being read; load again when it is complete");
        }
    }
}
