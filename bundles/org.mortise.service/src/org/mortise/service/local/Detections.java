package org.mortise.service.local;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.service.inspect.SchemaProposal;
import org.mortise.sources.detect.SourceChanges;
import org.mortise.staging.DataFolder;

/**
 * Digests of the tables and column types that detection has proposed in a project. Whatever differs from all of them
 * is the user's work. None is ever removed, so undoing or discarding an edit needs no bookkeeping.
 */
final class Detections {
    private static final String FILE = "detected";

    private final Path file;
    private final Set<String> digests = new HashSet<>();

    Detections(Path projectFolder) {
        file = DataFolder.of(projectFolder).root().resolve(FILE);
        try {
            digests.addAll(Files.readAllLines(file));
        } catch (IOException _) {
            // With no record every table counts as edited, and changes only when the user says so.
        }
    }

    /** Notes the tables of a proposal as they were before any review. */
    void note(SchemaProposal proposal) {
        List<Schema> schemas = DraftModel.of(List.of(new SchemaText("the proposal", proposal.detected())))
                .parsed()
                .schemas();
        append(Schemas.tablesOf(schemas)
                .flatMap(table -> Stream.concat(
                        Stream.of(placeOf(table), textOf(table)),
                        table.getColumns().stream().map(Detections::typeOf))));
    }

    /** Notes a table that redetection has changed, with the names in the source of the columns that it typed. */
    void note(Table table, boolean edited, Set<String> typed) {
        append(Stream.concat(
                edited ? Stream.empty() : Stream.of(textOf(table)),
                Schemas.storedColumnsOf(table).stream()
                        .filter(column -> typed.contains(Schemas.sourceNameOf(column)))
                        .map(Detections::typeOf)));
    }

    boolean isEdited(Table table) {
        return !knows(textOf(table));
    }

    SourceChanges.HandEdits.Chooser chooserOf(Column column) {
        if (knows(typeOf(column))) {
            return SourceChanges.HandEdits.Chooser.DETECTION;
        }
        return knows(placeOf(Schemas.tableOf(column)))
                ? SourceChanges.HandEdits.Chooser.USER
                : SourceChanges.HandEdits.Chooser.UNKNOWN;
    }

    private boolean knows(String fact) {
        return digests.contains(digestOf(fact));
    }

    private void append(Stream<String> facts) {
        List<String> news = facts.map(Detections::digestOf).filter(digests::add).toList();
        try {
            if (!news.isEmpty()) {
                Files.write(file, news, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        } catch (IOException _) {
            // These tables will count as edited.
        }
    }

    private static String placeOf(Table table) {
        return String.join("\n", Counterparts.placeOf(table.getExtractions().getFirst()));
    }

    private static String textOf(Table table) {
        return placeOf(table) + Language.textOf(table).replaceAll("\\s", "");
    }

    private static String typeOf(Column column) {
        return placeOf(Schemas.tableOf(column)) + "\n" + Schemas.sourceNameOf(column) + "\n" + DataType.of(column);
    }

    private static String digestOf(String fact) {
        return UUID.nameUUIDFromBytes(fact.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
