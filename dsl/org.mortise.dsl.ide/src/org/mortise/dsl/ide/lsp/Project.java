package org.mortise.dsl.ide.lsp;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaFiles;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.syntax.Spelling;

/** The schema files of one folder: as the editor has them if they are open, and else as the disk has. */
final class Project {
    /** A project of up to this many characters is parsed too quickly for completion to notice. */
    private static final int QUICKLY_PARSED = 100_000;

    private final Optional<Path> folder;
    private final Map<String, SourceFile> open = new HashMap<>();
    private final Function<List<SchemaText>, ParsedModel> validation;
    private Snapshot snapshot;
    private volatile ParsedModel lastChecked;

    /** @param folder empty for a text that has no file yet */
    Project(Optional<Path> folder, Function<List<SchemaText>, ParsedModel> validation) {
        this.validation = validation;
        snapshot = new Snapshot(Map.of(), Map.of(), validation);
        this.folder = folder;
    }

    synchronized void put(SourceFile file) {
        open.put(file.name(), file);
    }

    synchronized Optional<SourceFile> opened(String name) {
        return Optional.ofNullable(open.get(name));
    }

    synchronized void close(String name) {
        open.remove(name);
    }

    /** Looks at the disk each time, since not every editor tells of changes there. */
    synchronized Snapshot now() {
        Map<String, SourceFile> files = new TreeMap<>(open);
        Map<String, String> unreadable = new HashMap<>();
        for (Path path : onDisk(unreadable)) {
            try {
                if (!open.containsKey(path.getFileName().toString())) {
                    files.put(path.getFileName().toString(), read(path));
                }
            } catch (CharacterCodingException _) {
                unreadable.put(path.toUri().toString(), "this file is not UTF-8 text; save it in that encoding");
            } catch (IOException failure) {
                unreadable.put(path.toUri().toString(), "cannot read this file: " + failure.getMessage());
            }
        }
        if (!files.equals(snapshot.files()) || !unreadable.equals(snapshot.unreadable())) {
            snapshot = new Snapshot(files, unreadable, validation);
        }
        return snapshot;
    }

    private List<Path> onDisk(Map<String, String> unreadable) {
        try {
            return folder.isPresent() ? SchemaFiles.in(folder.get()) : List.of();
        } catch (IOException failure) {
            unreadable.put(folder.get().toUri().toString(), "cannot read this folder: " + failure.getMessage());
            return List.of();
        }
    }

    /** Editors do not count a byte order mark. */
    private SourceFile read(Path path) throws IOException {
        String name = path.getFileName().toString();
        String content = Files.readString(path);
        String text = content.indexOf(Spelling.BYTE_ORDER_MARK) == 0 ? content.substring(1) : content;
        SourceFile known = snapshot.files().get(name);
        return known != null && known.version() == null && known.text().equals(text)
                ? known
                : new SourceFile(path.toUri().toString(), name, null, text);
    }

    void checked(ParsedModel model) {
        model.readable();
        lastChecked = model;
    }

    /** A model to look names up in. In a large project it lacks the last keystrokes. */
    ParsedModel recentModel(Snapshot current) {
        return lastChecked == null || current.length() <= QUICKLY_PARSED ? current.model() : lastChecked;
    }
}
