package org.mortise.service.local;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.model.Schemas;
import org.mortise.model.ServerUrl;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TableExtraction;

/** Finds what a schema already has of one that was detected: the same source, file, table or column of one. */
final class Counterparts {
    private final Map<List<String>, Table> tablesByPlace = new HashMap<>();
    private final Optional<Source> source;

    Counterparts(Schema detected, Optional<Schema> receiver) {
        source = receiver.flatMap(schema -> sourceLike(detected.getSources().getFirst(), schema));
        Schemas.tablesOf(receiver.stream().toList())
                .forEach(table -> table.getExtractions()
                        .forEach(extraction -> tablesByPlace.putIfAbsent(placeOf(extraction), table)));
    }

    static Optional<Source> sourceLike(Source detected, Schema schema) {
        return schema.getSources().stream()
                .filter(known ->
                        known.eClass() == detected.eClass() && placeOf(known).equals(placeOf(detected)))
                .findFirst();
    }

    Optional<Source> source() {
        return source;
    }

    Optional<Table> of(Table detected) {
        return Optional.ofNullable(
                tablesByPlace.get(placeOf(detected.getExtractions().getFirst())));
    }

    Optional<Column> of(Column detected) {
        return of((Table) detected.eContainer()).stream()
                .flatMap(table -> Schemas.storedColumnsOf(table).stream())
                .filter(column -> Names.same(Schemas.sourceNameOf(column), Schemas.sourceNameOf(detected)))
                .findFirst();
    }

    /** A table that is there already may lack a column of the join. */
    boolean canHold(Join detected) {
        return Stream.concat(detected.getChildColumns().stream(), detected.getParentColumns().stream())
                .allMatch(column ->
                        of((Table) column.eContainer()).isEmpty() || of(column).isPresent());
    }

    /** What an extraction reads within its source. */
    static String nameOf(Extraction extraction) {
        return switch (extraction) {
            case FileExtraction file -> file.getPath();
            case TableExtraction table -> table.getTable();
            default -> "a query";
        };
    }

    static List<String> placeOf(Extraction extraction) {
        return List.of(
                placeOf(extraction.getSource()),
                switch (extraction) {
                    case FileExtraction file ->
                        file.getOptions().stream()
                                .filter(option -> option.getKind() == OptionKind.SHEET)
                                .map(option -> "\n" + option.getText())
                                .reduce(file.getPath(), String::concat);
                    case TableExtraction table -> table.getTable().replaceFirst("^(public|dbo)\\.", "");
                    default -> ((QueryExtraction) extraction).getSql().strip();
                });
    }

    private static String placeOf(Source source) {
        return switch (source) {
            case FolderSource folder ->
                folder.getPath().replaceFirst("^\\./(?=.)", "").replaceFirst("(?<=.)/$", "");
            case ServerSource server -> ServerUrl.parse(server.getUrl()).address();
            default -> "";
        };
    }
}
