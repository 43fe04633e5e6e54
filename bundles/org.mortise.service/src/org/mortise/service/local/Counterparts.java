package org.mortise.service.local;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;

/** Finds what a schema already has of one that was detected: the same folder, file or field of a file. */
final class Counterparts {
    private final Map<List<String>, Table> tablesByFile = new HashMap<>();
    private final Optional<Source> source;

    Counterparts(Schema detected, Optional<Schema> receiver) {
        String folder = folderOf(detected.getSources().getFirst());
        source = receiver.stream()
                .flatMap(schema -> schema.getSources().stream())
                .filter(known -> folderOf(known).equals(folder))
                .findFirst();
        receiver.stream()
                .flatMap(schema -> schema.getObjects().stream())
                .map(Table.class::cast)
                .forEach(table -> tablesByFile.putIfAbsent(fileOf(table), table));
    }

    Optional<Source> source() {
        return source;
    }

    Optional<Table> of(Table detected) {
        return Optional.ofNullable(tablesByFile.get(fileOf(detected)));
    }

    Optional<Column> of(Column detected) {
        return of((Table) detected.eContainer()).stream()
                .flatMap(table -> table.getColumns().stream())
                .filter(column -> Names.same(Schemas.sourceNameOf(column), detected.getName()))
                .findFirst();
    }

    /** A table that is there already may lack a column of the join. */
    boolean canHold(Join detected) {
        return Stream.concat(detected.getChildColumns().stream(), detected.getParentColumns().stream())
                .allMatch(column ->
                        of((Table) column.eContainer()).isEmpty() || of(column).isPresent());
    }

    private static List<String> fileOf(Table table) {
        return List.of(
                folderOf(table.getExtractions().getFirst().getSource()),
                ((FileExtraction) table.getExtractions().getFirst()).getPath());
    }

    private static String folderOf(Source source) {
        return ((FolderSource) source).getPath().replaceFirst("^\\./(?=.)", "").replaceFirst("(?<=.)/$", "");
    }
}
