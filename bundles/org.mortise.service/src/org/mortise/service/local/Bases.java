package org.mortise.service.local;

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
import org.mortise.model.compare.LineDiff;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Version;
import org.mortise.model.schema.WorkingCopy;
import org.mortise.store.VersionStore;

/** Works out which history each schema file continues, and from which version. */
final class Bases {
    private static final int RECENT_VERSIONS = 50;

    private final VersionStore store;

    /** The store's side, with no files yet. */
    private final ProjectState stored;

    Bases(VersionStore store, VersionStore.Heads heads, String owner) {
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
                .orElseGet(() -> likestVersion(historyName, newest, file));
        return new Draft(
                name, file, historyName, base, base == newest || !isTextOf(store.find(historyName, base), file));
    }

    private static boolean isTextOf(Optional<Version> version, SchemaText file) {
        return version.filter(found -> file.text().equals(found.getText())).isPresent();
    }

    /**
     * A file that is new to the store is taken to come from the recent version most like it. In doubt that is the
     * older one, since too old a base costs a merge, and too young a one would undo a version.
     */
    private int likestVersion(String historyName, int newest, SchemaText file) {
        int likest = newest;
        String likestText = null;
        long least = Long.MAX_VALUE;
        for (int number = newest; number > Math.max(0, newest - RECENT_VERSIONS); number--) {
            String text = store.find(historyName, number).map(Version::getText).orElse("");
            long distance = LineDiff.of(text, file.text()).stream()
                    .filter(LineDiff.Row::differs)
                    .count();
            if (distance <= least && !text.equals(likestText)) {
                likest = number;
                likestText = text;
                least = distance;
            }
        }
        return likest;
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
