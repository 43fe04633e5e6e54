package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.sources.detect.Note;
import org.mortise.sources.detect.Progress;
import org.mortise.sources.detect.Proposal;
import org.mortise.sources.detect.TableFinding;
import org.mortise.sources.detect.Wizard;

/** A proposal that has been printed, parsed again and proved to load with the rows that it counted and unique keys. */
record Detected(Proposal proposal, Schema schema, String text, Path folder) {
    static Detected in(Path folder) {
        return of(Wizard.propose(folder, folder, "s", false, Progress.NONE, Cancellation.NEVER), folder);
    }

    static Detected file(Path file) {
        Path folder = file.getParent();
        return of(Wizard.propose(file, folder, "s", false, Progress.NONE, Cancellation.NEVER), folder);
    }

    /** The name of the first table. */
    String first() {
        return schema.getObjects().getFirst().getName();
    }

    /** The rows of the first table. */
    List<String> lines() {
        return Tables.lines(rows(first()));
    }

    static Detected of(Proposal proposal, Path folder) {
        String text = Language.print(proposal.schema());
        ParsedModel model = Language.parse(List.of(new SchemaText("s.schema", text)));
        assertThat(model.hasErrors()).as("%s%n%s", model.problems(), text).isFalse();
        Detected detected = new Detected(proposal, model.schemas().getFirst(), text.replaceAll("\\s+", " "), folder);
        for (TableFinding finding : proposal.tables()) {
            Table table = finding.table();
            List<List<String>> rows = detected.rows(table.getName());
            assertThat(rows).hasSize((int) finding.rows());
            List<Integer> key = Schemas.keyOf(table).stream()
                    .map(table.getColumns()::indexOf)
                    .toList();
            assertThat(finding.keyEvidence().isEmpty()).isEqualTo(key.isEmpty());
            if (!key.isEmpty()) {
                assertThat(rows.stream()
                                .map(row -> key.stream().map(row::get).toList())
                                .distinct()
                                .count())
                        .isEqualTo(rows.size());
            }
        }
        return detected;
    }

    Table table(String name) {
        return (Table) schema.getObjects().stream()
                .filter(table -> table.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<List<String>> rows(String table) {
        return Tables.read(table(table), folder);
    }

    /** Such as {@code id long key, price decimal(18,2) measure}. */
    String columns(String table) {
        return table(table).getColumns().stream()
                .map(column -> column.getName() + " " + DataType.of(column) + (column.isKey() ? " key" : "")
                        + (column.isMeasure() ? " measure" : ""))
                .collect(Collectors.joining(", "));
    }

    List<String> key(String table) {
        return Schemas.keyOf(table(table)).stream().map(Column::getName).toList();
    }

    List<String> joins() {
        return schema.getJoins().stream()
                .map(join -> Schemas.describe(join) + (join.getName() == null ? "" : " as " + join.getName()))
                .toList();
    }

    String notes() {
        return proposal.notes().stream().map(Note::message).collect(Collectors.joining("\n"));
    }
}
