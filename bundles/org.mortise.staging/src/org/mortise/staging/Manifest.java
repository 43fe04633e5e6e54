package org.mortise.staging;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All the data of a project at one moment. The names of these records' components are the stored format.
 *
 * @param snapshot counts the publications
 * @param publication null before the first
 * @param patches oldest first
 */
public record Manifest(
        int format,
        long snapshot,
        Publication publication,
        List<TableData> tables,
        List<Artefact> artefacts,
        List<Patch> patches) {
    public static final int FORMAT = 2;

    static final Manifest EMPTY = new Manifest(FORMAT, 0, null, List.of(), List.of(), List.of());

    public Manifest {
        tables = List.copyOf(tables);
        artefacts = List.copyOf(artefacts);
        patches = List.copyOf(patches);
    }

    /** The ids of all the files that this snapshot needs. */
    Stream<String> fileIds() {
        Stream<String> named = Stream.of(
                        tables.stream().filter(TableData::isInEngine).map(TableData::id),
                        artefacts.stream().map(Artefact::id),
                        patches.stream().map(Patch::over),
                        tables.stream()
                                .flatMap(table -> table.history().rejected().stream())
                                .map(Rejects::id))
                .flatMap(ids -> ids);
        return Stream.concat(named, tables.stream().flatMap(TableData::files).map(StagedFile::id));
    }

    /** The id of the key that the project's encrypted data needs, if there is any. */
    public Optional<String> keyId() {
        return Stream.concat(
                        tables.stream()
                                .flatMap(table -> table.columns().stream())
                                .map(TableData.StagedColumn::key),
                        artefacts.stream().map(Artefact::key))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
