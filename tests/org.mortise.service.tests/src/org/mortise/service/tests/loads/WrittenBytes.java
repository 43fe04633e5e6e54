package org.mortise.service.tests.loads;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.mortise.staging.Disk;

/** Looks for planted bytes in all that is written to a project and the temporary folder, also in files that vanish. */
final class WrittenBytes {
    private static final Path OPEN_FILES = Path.of("/proc/self/fd");
    private static final Path TEMPORARY = Path.of(System.getProperty("java.io.tmpdir"));

    private final Path project;
    private final Map<String, String> planted = new TreeMap<>();
    private final Set<String> searched = new HashSet<>();
    private final Set<String> found = new TreeSet<>();

    WrittenBytes(Path project) {
        this.project = project;
    }

    WrittenBytes text(String name, String text) {
        planted.put(name, text);
        return this;
    }

    /** As digits, and as eight bytes in either order. */
    WrittenBytes number(String name, long number) {
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            byte[] bytes =
                    ByteBuffer.allocate(Long.BYTES).order(order).putLong(number).array();
            text(name + " " + order, new String(bytes, StandardCharsets.ISO_8859_1));
        }
        return text(name + " digits", Long.toString(number));
    }

    /** Each find, as the name of the value and the file's ending, from the start of some work until after it. */
    Set<String> during(Runnable work) {
        Disk.observe(
                (operation, _) -> {
                    if (operation != Disk.Operation.WRITE) {
                        search();
                    }
                },
                work);
        return now();
    }

    Set<String> now() {
        search();
        return found;
    }

    private synchronized void search() {
        search(project.resolve(".mortise"), "");
        filesIn(TEMPORARY).filter(this::isOurs).forEach(file -> search(file, ""));
        for (Path link : filesIn(OPEN_FILES).toList()) {
            try {
                Path file = Files.readSymbolicLink(link);
                if (file.toString().endsWith(" (deleted)") && (file.startsWith(project) || isOurs(file))) {
                    search(link, "vanishing");
                }
            } catch (IOException _) {
                // It has been closed meanwhile.
            }
        }
    }

    private boolean isOurs(Path file) {
        String name = file.getFileName().toString();
        return file.startsWith(TEMPORARY) && (name.startsWith("mortise-sql") || name.contains(".hashes"));
    }

    private void search(Path file, String kind) {
        try {
            BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
            if (state.isDirectory()) {
                filesIn(file).forEach(inner -> search(inner, kind));
            } else if (state.size() > 0 && searched.add(file + " " + state.size() + " " + state.lastModifiedTime())) {
                String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
                String ending = kind.isEmpty() ? file.getFileName().toString().replaceAll(".*\\.", "") : kind;
                planted.forEach((name, value) -> {
                    if (bytes.contains(value)) {
                        found.add(name + " in " + ending);
                    }
                });
            }
        } catch (IOException _) {
            // It has been deleted meanwhile.
        }
    }

    private static Stream<Path> filesIn(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath);
    }
}
