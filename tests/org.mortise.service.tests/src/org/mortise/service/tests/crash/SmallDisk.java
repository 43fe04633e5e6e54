package org.mortise.service.tests.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A real file system of two megabytes, in memory. */
record SmallDisk(Path root) implements AutoCloseable {
    /** Skips the test where this user may not mount one. */
    static SmallDisk mount(Path folder) {
        assumeTrue(
                System.getProperty("os.name").equals("Linux")
                        && succeeds("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder.toString()),
                "mounting a tmpfs is not allowed here");
        return new SmallDisk(folder);
    }

    private static boolean succeeds(String... command) {
        try {
            return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Takes all the space that is left. */
    synchronized void fill() {
        try (OutputStream out =
                Files.newOutputStream(ballast(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            byte[] block = new byte[4096];
            while (true) {
                out.write(block);
            }
        } catch (IOException _) {
            // That is the aim.
        }
    }

    void free() throws IOException {
        Files.deleteIfExists(ballast());
    }

    private Path ballast() {
        return root.resolve("ballast");
    }

    /** Lazily, since files may stay mapped for a while. */
    @Override
    public void close() {
        assertThat(succeeds("umount", "--lazy", root.toString())).isTrue();
    }
}
