package org.mortise.staging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All the data of a project at one moment. The names of these records' components are the stored format.
 *
 * @param snapshot counts the publications
 * @param publication null before the first
 */
public record Manifest(
        int format, long snapshot, Publication publication, List<TableData> tables, List<JoinData> joins) {
    public static final int FORMAT = 2;

    static final Manifest EMPTY = new Manifest(FORMAT, 0, null, List.of(), List.of());

    public Manifest {
        tables = List.copyOf(tables);
        joins = List.copyOf(joins);
    }

    public Optional<JoinData> join(JoinData.Ends ends) {
        return joins.stream().filter(join -> join.ends().equals(ends)).findFirst();
    }

    /** The ids of all the files that this snapshot needs. */
    Stream<String> fileIds() {
        Stream<String> engine =
                Stream.concat(tables.stream().map(TableData::id), joins.stream().map(JoinData::id));
        return Stream.concat(engine, tables.stream().flatMap(TableData::files).map(StagedFile::id));
    }
}
