package org.mortise.diagram.layout;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.mortise.model.MortiseException;
import org.mortise.model.WholeFile;

/** {@code NAME.layout}, beside {@code NAME.schema}. Failures are {@link MortiseException}s. */
public record LayoutFile(Path path) {
    private static final long MAX_BYTES = 32 << 20;

    public static LayoutFile beside(Path schemaFile) {
        String name = schemaFile.getFileName().toString().replaceFirst("(?i)\\.schema$", "");
        return new LayoutFile(schemaFile.resolveSibling(name + ".layout"));
    }

    /** A file that is not there is empty. */
    public LayoutText read() {
        return LayoutText.parse(name(), text());
    }

    /** Writes what changed between two arrangements, and keeps what others have changed in the file meanwhile. */
    public void update(Arrangement before, Arrangement after) {
        String old = text();
        LayoutText stored = LayoutText.parse(name(), old);
        String text =
                new LayoutText(stored.arrangement().withChanges(before, after), stored.comments(), List.of()).print();
        if (text.equals(old)) {
            return;
        }
        try {
            WholeFile.write(path, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw failure("write", e);
        }
    }

    /** The file as it is written; empty if there is none. */
    public String text() {
        try {
            if (Files.size(path) > MAX_BYTES) {
                throw new MortiseException(name() + " is larger than 32 MB, which no layout is; delete or restore it");
            }
            return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        } catch (NoSuchFileException _) {
            return "";
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    private String name() {
        return path.getFileName().toString();
    }

    private MortiseException failure(String action, IOException cause) {
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new MortiseException("cannot " + action + " " + name() + ": " + reason, cause);
    }
}
