package org.mortise.loader;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Table;
import org.mortise.staging.Artefact;
import org.mortise.staging.Manifest;
import org.mortise.staging.TableData;

/**
 * Lays what a job has changed over what others have published since it began. They had the same model, and other
 * {@link Scope}s.
 */
record Merge(JobState state, Manifest begun, Manifest latest) {
    List<TableData> tables() {
        if (latest.snapshot() == begun.snapshot()) {
            return state.tables();
        }
        Map<TableData.Name, TableData> own = byName(state.tables());
        Map<TableData.Name, TableData> theirs = byName(latest.tables());
        return state.binding().tables().stream()
                .flatMap(table -> {
                    Optional<TableData> published = Optional.ofNullable(theirs.get(TableData.Name.of(table)));
                    if (!state.isLoaded(table)) {
                        return published.stream();
                    }
                    requireUntouched(table, published);
                    return Optional.of(own.get(TableData.Name.of(table))).stream();
                })
                .toList();
    }

    private static Map<TableData.Name, TableData> byName(List<TableData> tables) {
        return tables.stream().collect(Collectors.toMap(TableData::lastName, Function.identity()));
    }

    /** The locks on the scope rule this out. Were they to fail, another job's rows would be lost here. */
    private void requireUntouched(Table table, Optional<TableData> published) {
        if (!published
                .map(TableData::id)
                .equals(state.binding().previousDataOf(table).map(TableData::id))) {
            throw new MortiseException("another job changed " + table.getName() + " while this one ran; run it again");
        }
    }

    /** @param own all that the job would publish had it been alone */
    List<Artefact> artefacts(List<Artefact> own) {
        if (latest.snapshot() == begun.snapshot()) {
            return own;
        }
        Set<Artefact> old = Set.copyOf(begun.artefacts());
        Set<Artefact> kept = Set.copyOf(own);
        Map<String, Artefact> merged = new LinkedHashMap<>();
        latest.artefacts().stream()
                .filter(artefact -> kept.contains(artefact) || !old.contains(artefact))
                .forEach(artefact -> merged.put(artefact.recipe(), artefact));
        own.stream()
                .filter(artefact -> !old.contains(artefact))
                .forEach(artefact -> merged.putIfAbsent(artefact.recipe(), artefact));
        return List.copyOf(merged.values());
    }
}
