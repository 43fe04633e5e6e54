package org.mortise.benchmarks;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.LongStream;

/** The lines of a file, in any order. Line 0 is its header. */
final class Lines {
    private final MemorySegment content;
    private final long[] starts;

    Lines(Path path, Arena arena) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            content = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size(), arena);
        }
        LongStream.Builder found = LongStream.builder().add(0);
        for (long at = 0; at < content.byteSize(); at++) {
            if (content.get(ValueLayout.JAVA_BYTE, at) == '\n') {
                found.add(at + 1);
            }
        }
        starts = found.build().toArray();
    }

    int rows() {
        return starts.length - 2;
    }

    /** With its line break. */
    String get(int number) {
        byte[] bytes = content.asSlice(starts[number], starts[number + 1] - starts[number])
                .toArray(ValueLayout.JAVA_BYTE);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
