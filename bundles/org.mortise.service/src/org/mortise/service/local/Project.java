package org.mortise.service.local;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaFiles;
import org.mortise.dsl.SchemaText;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Version;
import org.mortise.model.schema.WorkingCopy;
import org.mortise.service.Caller;
import org.mortise.service.TextFiles;
import org.mortise.staging.Disk;
import org.mortise.staging.Turnover;
import org.mortise.store.Store;
import org.mortise.store.VersionStore;

/** A project's folder: its schema files and its store. */
final class Project {
    static final String EXTENSION = SchemaFiles.EXTENSION;

    private static final String OWN_FOLDER = ".mortise";
    private static final Pattern IGNORED = Pattern.compile("^/?\\.mortise/?$", Pattern.MULTILINE);

    private final Path folder;
    private final Store store;
    private volatile List<Draft> lastDrafts = List.of();

    Project(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        store = Store.in(this.folder.resolve(OWN_FOLDER));
    }

    Path folder() {
        return folder;
    }

    Path ownFolder() {
        return folder.resolve(OWN_FOLDER);
    }

    Store store() {
        return store;
    }

    DraftLog draftLog() {
        return new DraftLog(folder, store.versions(), owner());
    }

    /** Who the store knows this folder's files as. Other folders share a store by a link in place of their own. */
    String owner() {
        try {
            return Files.isSymbolicLink(folder.resolve(OWN_FOLDER))
                    ? folder.toRealPath().toString()
                    : "";
        } catch (IOException failure) {
            throw Disk.failure("read", folder, failure);
        }
    }

    /** The state of a project that has some schema. */
    ProjectState state() {
        ProjectState state = stateOrEmpty();
        if (state.drafts().isEmpty() && state.saved().isEmpty()) {
            throw noProject();
        }
        return state;
    }

    MortiseException noProject() {
        return new MortiseException("there is no project in " + folder
                + (Files.isDirectory(folder) ? ": it has no .schema file" : ": it is not a folder")
                + "\nName a project with -C DIR, start one with `mortise init SOURCE`, or try `mortise demo`.");
    }

    /** Also records what has changed in the files, once the project has a history. */
    ProjectState stateOrEmpty() {
        ProjectState state = look();
        if (state.hasHistory()) {
            try {
                draftLog().record(state, Caller.local());
            } catch (MortiseException _) {
                // A project that may only be read still answers. Whatever replaces a draft insists on recording it.
            }
        }
        return state;
    }

    /** Every save raises this. */
    long versionCount() {
        return store.versions().heads().newest().stream()
                .mapToLong(Version::getNumber)
                .sum();
    }

    /** Gives the saved versions their data, if the save was cut short. */
    void settle() {
        Turnover.settle(folder, this::versionCount);
    }

    /** Reads the state, and records nothing. */
    ProjectState look() {
        VersionStore.Heads heads = store.versions().heads();
        settle();
        // Most texts were seen before, and need no parsing to tell whose they are.
        Map<String, String> namesByText = new HashMap<>();
        lastDrafts.forEach(draft -> namesByText.put(draft.content().text(), draft.schemaName()));
        Stream.concat(heads.newest().stream(), heads.copies().stream().map(WorkingCopy::getDraft))
                .filter(Objects::nonNull)
                .forEach(known -> namesByText.put(known.getText(), known.getSchemaName()));
        Map<SchemaText, String> names = new LinkedHashMap<>();
        for (Path file : schemaFiles()) {
            SchemaText text = new SchemaText(file.getFileName().toString(), TextFiles.read(file));
            names.put(text, Objects.requireNonNullElseGet(namesByText.get(text.text()), () -> declaredName(text)));
        }
        ProjectState state = new Bases(store.versions(), heads, owner()).place(names);
        lastDrafts = state.drafts();
        return state;
    }

    /** A text too broken to declare a name is taken for the schema that its file is named after. */
    static String declaredName(SchemaText text) {
        return Language.parseSaved(List.of(text)).schemas().stream()
                .map(Schema::getName)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(text.fileName().substring(0, text.fileName().length() - EXTENSION.length()));
    }

    private List<Path> schemaFiles() {
        try {
            return SchemaFiles.in(folder);
        } catch (IOException failure) {
            throw Disk.failure("read", folder, failure);
        }
    }

    /** Only before the store's first write, so that the rule can be taken out again. */
    void keepOwnFolderOutOfGit(ProjectState state) {
        if (state.hasHistory()) {
            return;
        }
        Path file = folder.resolve(".gitignore");
        try {
            String rules = Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
            if (!IGNORED.matcher(rules).find()) {
                String rule = (rules.isEmpty() || rules.endsWith("\n") ? "" : "\n") + OWN_FOLDER + "/\n";
                Files.writeString(file, rule, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        } catch (IOException failure) {
            throw Disk.failure("write", file, failure);
        }
    }
}
