package org.mortise.service.local;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.Language;
import org.mortise.model.DataType;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.service.inspect.ProposedColumn;
import org.mortise.service.inspect.ProposedJoin;
import org.mortise.service.inspect.ProposedTable;
import org.mortise.service.inspect.SchemaProposal;
import org.mortise.sources.detect.Note;
import org.mortise.sources.detect.Proposal;
import org.mortise.sources.detect.TableFinding;

/** Turns what the wizard detected into plain values. */
final class Proposals {
    private final Proposal found;
    private final Map<EObject, List<String>> doubts;

    /** The tables of the receiving schema, and their columns, by the detected ones that they stand for. */
    private final Counterparts present;

    Proposals(Proposal found, Optional<Schema> receiver) {
        this.found = found;
        present = new Counterparts(found.schema(), receiver);
        doubts = found.notes().stream()
                .filter(note -> note.kind() == Note.Kind.UNSURE)
                .collect(Collectors.groupingBy(
                        note -> note.element().orElseThrow(), Collectors.mapping(Note::message, Collectors.toList())));
    }

    SchemaProposal plain() {
        return new SchemaProposal(
                found.schema().getName(),
                Language.print(found.schema()),
                found.tables().stream().map(this::plain).toList(),
                found.joins().stream()
                        .filter(join -> present.canHold(join.join()))
                        .map(join -> new ProposedJoin(Inspector.plain(join), true, doubtsOn(join.join())))
                        .toList(),
                messages(Note.Kind.SKIPPED),
                messages(Note.Kind.INFO));
    }

    private ProposedTable plain(TableFinding finding) {
        Table table = finding.table();
        return new ProposedTable(
                table.getName(),
                Counterparts.nameOf(table.getExtractions().getFirst()),
                finding.rows(),
                present.of(table).isEmpty(),
                present.of(table).map(Table::getName),
                table.getColumns().stream()
                        .map(column -> new ProposedColumn(
                                column.getName(),
                                DataType.of(present.of(column).orElse(column)),
                                column.isKey(),
                                ReviewedSchema.optionsOf(column),
                                doubtsOn(column)))
                        .toList(),
                finding.keyEvidence(),
                doubtsOn(table));
    }

    private List<String> doubtsOn(EObject element) {
        return List.copyOf(doubts.getOrDefault(element, List.of()));
    }

    private List<String> messages(Note.Kind kind) {
        return found.notes().stream()
                .filter(note -> note.kind() == kind)
                .map(Note::message)
                .toList();
    }
}
