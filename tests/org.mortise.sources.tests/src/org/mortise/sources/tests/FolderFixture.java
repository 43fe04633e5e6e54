package org.mortise.sources.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** An empty folder for a test's files. */
abstract class FolderFixture {
    @TempDir
    Path folder;

    void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The rows of a table that is declared from its format on, as {@link Tables#lines} writes them. */
    List<String> lines(String declaration) {
        return Tables.lines(Tables.read(Tables.from(declaration), folder));
    }

    /** Writes a header and the rows numbered from 1. */
    void write(String name, String header, int rows, IntFunction<String> row) {
        write(
                name,
                IntStream.rangeClosed(1, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }
}
