package org.mortise.service.local;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.service.JoinDescription.End;
import org.mortise.service.inspect.ProposedColumn;
import org.mortise.service.inspect.ProposedJoin;
import org.mortise.service.inspect.ProposedTable;
import org.mortise.service.inspect.SchemaProposal;

/** The elements of a proposal as its review left them, with its doubts as comments. */
final class ReviewedSchema {
    private final SchemaProposal proposal;
    private final Schema detected;
    private final Counterparts present;
    private final Map<String, Table> all = new HashMap<>();
    private final List<Table> tables = new ArrayList<>();
    private final List<Join> joins = new ArrayList<>();
    private final Map<EObject, String> comments = new HashMap<>();

    private ReviewedSchema(SchemaProposal proposal, Optional<Schema> receiver) {
        this.proposal = proposal;
        if (proposal.chosenTables().isEmpty()) {
            throw new MortiseException(
                    proposal.tables().stream()
                                    .allMatch(table -> table.presentAs().isPresent())
                            ? "the schema already has a table for each "
                                    + (proposal.detected().contains(" folder '") ? "file" : "table") + " of this source"
                            : "choose at least one table");
        }
        DraftModel parsed = DraftModel.of(List.of(new SchemaText("the proposal", proposal.detected())));
        detected = EcoreUtil.copy(parsed.parsed().schemas().getFirst());
        present = new Counterparts(detected, receiver);
        detected.getObjects().forEach(table -> all.put(table.getName(), (Table) table));
        proposal.chosenTables().forEach(this::addTable);
        proposal.chosenJoins().forEach(this::addJoin);
    }

    /** The text of a schema of its own. */
    static SchemaText textOf(SchemaProposal proposal) {
        ReviewedSchema reviewed = new ReviewedSchema(proposal, Optional.empty());
        Schema schema = reviewed.detected;
        schema.setName(proposal.name());
        schema.getObjects().retainAll(new HashSet<>(reviewed.tables));
        schema.getJoins().clear();
        schema.getJoins().addAll(reviewed.joins);
        return new SchemaText(proposal.name() + Project.EXTENSION, Language.print(schema, reviewed.comments));
    }

    /** Names that the schema already uses get a number. */
    static Map<String, List<TextEdit>> additionsTo(ParsedModel model, Schema receiver, SchemaProposal proposal) {
        ReviewedSchema reviewed = new ReviewedSchema(proposal, Optional.of(receiver));
        List<Named> added = new ArrayList<>();
        Source source = reviewed.present.source().orElseGet(() -> {
            Source own = reviewed.detected.getSources().getFirst();
            own.setName(Elements.freeName(own.getName(), receiver.getSources()));
            added.add(own);
            return own;
        });
        reviewed.tables.forEach(table -> table.getExtractions().getFirst().setSource(source));
        List<Named> taken = new ArrayList<>(receiver.getObjects());
        taken.addAll(receiver.getJoins());
        Stream.<Named>concat(reviewed.tables.stream(), reviewed.joins.stream()).forEach(element -> {
            if (element.getName() != null) {
                element.setName(Elements.freeName(element.getName(), taken));
                taken.add(element);
            }
            added.add(element);
        });
        return new SchemaEdits(model).add(receiver, added, reviewed.comments).edits();
    }

    private void addTable(ProposedTable reviewed) {
        Table table = all.get(reviewed.name());
        tables.add(table);
        comment(table, reviewed.doubts());
        for (int index = 0; index < reviewed.columns().size(); index++) {
            ProposedColumn wanted = reviewed.columns().get(index);
            Column column = table.getColumns().get(index);
            column.setKey(wanted.key());
            column.setMeasure(column.isMeasure() && wanted.type().isNumber() && !wanted.key());
            if (wanted.type().equals(DataType.of(column)) && wanted.options().equals(optionsOf(column))) {
                comment(column, wanted.doubts());
            } else {
                column.setType(Elements.column(wanted.name(), wanted.type()).getType());
                column.getOptions().clear();
                column.getOptions().addAll(parseOptions(reviewed.name() + "." + wanted.name(), wanted.options()));
            }
        }
    }

    static String optionsOf(Column column) {
        return SchemaPrinter.options(column.getOptions()).replaceFirst("(?s)^ \\((.*)\\)$", "$1");
    }

    private static Collection<ReadOption> parseOptions(String column, String options) {
        if (options.isBlank()) {
            return List.of();
        }
        // Whether the table's own format takes them is checked with the whole schema.
        String format = options.matches("(?is).*\\b(position|width)\\s+\\d.*") ? "fixed" : "csv";
        String text = "schema s source f folder '.' table t from f " + format + " 'f' { c text (" + options + "\n) }";
        ParsedModel parsed = Language.parse(List.of(new SchemaText("the options", text)));
        if (parsed.hasErrors()) {
            String cause = parsed.hasSyntaxErrors()
                    ? "write them as in a schema, such as trim or date 'dd/MM/yyyy', with commas between"
                    : parsed.problems().getFirst().message();
            throw new MortiseException("the options of " + column + ": " + cause);
        }
        return EcoreUtil.copyAll(parsed.schemas()
                .getFirst()
                .getObjects()
                .getFirst()
                .getColumns()
                .getFirst()
                .getOptions());
    }

    private void addJoin(ProposedJoin reviewed) {
        proposal.obstacleTo(reviewed.join()).ifPresent(obstacle -> {
            throw new MortiseException(obstacle);
        });
        Join join = Elements.join(
                columns(reviewed.join().child()), columns(reviewed.join().parent()));
        join.setName(reviewed.join().name().orElse(null));
        joins.add(join);
        comment(join, reviewed.doubts());
    }

    private List<Column> columns(End end) {
        List<Column> columns = DraftModel.columns(all.get(end.object()), end.columns());
        return proposal.table(end.object()).chosen()
                ? columns
                : columns.stream()
                        .map(column -> present.of(column)
                                .orElseThrow(() -> new MortiseException(
                                        "the schema has no column for " + end.object() + "." + column.getName())))
                        .toList();
    }

    private void comment(EObject element, List<String> doubts) {
        if (!doubts.isEmpty()) {
            comments.put(element, String.join("; ", doubts));
        }
    }
}
