package org.mortise.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.LongStream;

/** Writes update files for {@code lineitem}: changed versions of rows from all over the table, and some new lines. */
final class LineitemUpdates implements AutoCloseable {
    private static final int LINE_NUMBER = 3;
    private static final int QUANTITY = 4;

    private final Arena arena = Arena.ofConfined();
    private final MemorySegment csv;
    private final long[] lineStarts;
    private final double newShare;

    LineitemUpdates(Path lineitem, double newShare) throws IOException {
        this.newShare = newShare;
        try (FileChannel file = FileChannel.open(lineitem)) {
            csv = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size(), arena);
        }
        LongStream.Builder starts = LongStream.builder().add(0);
        for (long at = 0; at < csv.byteSize(); at++) {
            if (csv.get(ValueLayout.JAVA_BYTE, at) == '\n') {
                starts.add(at + 1);
            }
        }
        lineStarts = starts.build().toArray();
    }

    /** One hundredth of the table. */
    int rowsEach() {
        return (lineStarts.length - 2) / 100;
    }

    /** The same round always gives the same file. */
    void write(int round, Path file) throws IOException {
        Random random = new Random(round);
        int[] lines = random.ints(1, lineStarts.length - 1)
                .distinct()
                .limit(rowsEach())
                .sorted()
                .toArray();
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write(line(0));
            for (int number : lines) {
                String[] fields = line(number).split(",", QUANTITY + 2);
                fields[QUANTITY] = Integer.toString(1 + random.nextInt(50));
                if (random.nextDouble() < newShare) {
                    fields[LINE_NUMBER] = round + fields[LINE_NUMBER];
                }
                out.write(String.join(",", fields));
            }
        }
    }

    private String line(int number) {
        byte[] bytes = csv.asSlice(lineStarts[number], lineStarts[number + 1] - lineStarts[number])
                .toArray(ValueLayout.JAVA_BYTE);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        arena.close();
    }
}
