package org.mortise.staging;

import java.util.List;
import java.util.stream.Stream;

/**
 * All the data of a project at one moment. The names of these records' components are the stored format.
 *
 * @param snapshot counts the publications
 * @param publication null before the first
 */
public record Manifest(
        int format, long snapshot, Publication publication, List<TableData> tables, List<Artefact> artefacts) {
    public static final int FORMAT = 2;

    static final Manifest EMPTY = new Manifest(FORMAT, 0, null, List.of(), List.of());

    public Manifest {
        tables = List.copyOf(tables);
        artefacts = List.copyOf(artefacts);
    }

    /** The ids of all the files that this snapshot needs. */
    Stream<String> fileIds() {
        Stream<String> engine = Stream.concat(
                tables.stream().map(TableData::id), artefacts.stream().map(Artefact::id));
        return Stream.concat(engine, tables.stream().flatMap(TableData::files).map(StagedFile::id));
    }
}
