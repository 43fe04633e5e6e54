package org.mortise.service.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.scoping.Mention;
import org.mortise.model.compare.Comparison;
import org.mortise.model.schema.Revision;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Version;
import org.mortise.model.schema.WorkingCopy;
import org.mortise.staging.Disk;
import org.mortise.store.VersionStore;

/** Works out which history each schema file continues, and from which version. */
final class Bases {
    private final Path folder;
    private final VersionStore store;

    /** The store's side, with no files yet. */
    private final ProjectState stored;

    Bases(Path folder, VersionStore store, VersionStore.Heads heads, String owner) {
        this.folder = folder;
        this.store = store;
        Map<Boolean, List<WorkingCopy>> own = heads.copies().stream()
                .collect(Collectors.partitioningBy(copy -> copy.getOwner().equals(owner)));
        stored = new ProjectState(heads.newest(), List.of(), own.get(true), own.get(false));
    }

    /** @param files with the name that each declares */
    ProjectState place(Map<SchemaText, String> files) {
        Map<String, String> formerNames = formerNames(files);
        List<Draft> drafts = new ArrayList<>();
        files.forEach((file, name) -> drafts.add(draft(file, name, formerNames.getOrDefault(file.fileName(), name))));
        return new ProjectState(stored.newest(), drafts, stored.copies(), stored.otherCopies());
    }

    private Draft draft(SchemaText file, String name, String historyName) {
        int newest = stored.nextNumber(historyName) - 1;
        if (isTextOf(stored.saved(historyName), file)) {
            return new Draft(name, file, historyName, newest, false);
        }
        int base = stored.copyOf(historyName)
                .map(WorkingCopy::getBase)
                .orElseGet(() -> newest == 0 ? 0 : newestWhenWritten(historyName, file));
        return new Draft(
                name, file, historyName, base, base == newest || !isTextOf(store.find(historyName, base), file));
    }

    private static boolean isTextOf(Optional<Version> version, SchemaText file) {
        return version.filter(found -> file.text().equals(found.getText())).isPresent();
    }

    /** A file that is new to the store cannot have been made from a version that is younger than itself. */
    private int newestWhenWritten(String historyName, SchemaText file) {
        Path path = folder.resolve(file.fileName());
        try {
            Instant written = Files.getLastModifiedTime(path).toInstant();
            return store.history(historyName).stream()
                    .filter(revision ->
                            revision instanceof Version && revision.getSaved().isBefore(written))
                    .mapToInt(Revision::getNumber)
                    .max()
                    .orElse(1);
        } catch (IOException failure) {
            throw Disk.failure("read", path, failure);
        }
    }

    /** By file: the schema that was in the same file, or else the like one whose file is gone. */
    private Map<String, String> formerNames(Map<SchemaText, String> files) {
        List<SchemaText> unknown = files.keySet().stream()
                .filter(file -> stored.nextNumber(files.get(file)) == 1)
                .collect(Collectors.toCollection(ArrayList::new));
        Map<String, String> names = new HashMap<>();
        if (unknown.isEmpty()) {
            return names;
        }
        List<SchemaText> gone = new ArrayList<>();
        for (Version version : stored.withoutFile()) {
            String name = version.getSchemaName();
            if (files.values().stream().noneMatch(declared -> Names.same(declared, name))) {
                String lastFile = stored.copyOf(name).orElseThrow().getFileName();
                if (unknown.removeIf(file -> file.fileName().equals(lastFile))) {
                    names.put(lastFile, name);
                } else {
                    gone.add(ProjectState.textOf(version));
                }
            }
        }
        if (!unknown.isEmpty() && !gone.isEmpty()) {
            addLikeOnes(gone, unknown, names);
        }
        return names;
    }

    private static void addLikeOnes(List<SchemaText> gone, List<SchemaText> unknown, Map<String, String> names) {
        List<Schema> after = Language.parseSaved(unknown).readable().schemas();
        Comparison comparison = Comparison.of(Language.parseSaved(gone).schemas(), after);
        for (Schema schema : after) {
            comparison
                    .counterpartOf(schema, Schema.class)
                    .ifPresent(former -> names.put(Mention.fileOf(schema), former.getName()));
        }
    }
}
