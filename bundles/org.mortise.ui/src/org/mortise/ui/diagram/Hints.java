package org.mortise.ui.diagram;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.joins.Figures;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.paint.Detail;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.ide.explain.Labels;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Described;
import org.mortise.service.impact.Mark;
import org.mortise.ui.impact.MarkLook;
import org.mortise.ui.look.Wording;

/** The words of the tooltips and of the status line. */
record Hints(Desk desk, Matches matches) {
    /** {@code orders.customer_id → customers.id} */
    static String titleOf(JoinDiagram diagram, LinkId link) {
        return endOf(diagram, link.from()) + " → " + endOf(diagram, link.to());
    }

    private static String endOf(JoinDiagram diagram, List<RowId> rows) {
        String table =
                diagram.object(rows.getFirst().card()).map(diagram::titleOf).orElse("");
        String columns = rows.stream()
                .flatMap(row -> diagram.column(row).stream())
                .map(Column::getName)
                .collect(Collectors.joining(", "));
        return columns.isEmpty() ? table : rows.size() == 1 ? table + "." + columns : table + "(" + columns + ")";
    }

    /** Null where a tooltip would only repeat what the card shows. */
    String tooltipOf(Part part, Optional<CardButton> button) {
        if (button.isPresent()) {
            CardId card = Marks.cardOf(part).orElseThrow();
            return switch (button.get()) {
                case MENU -> "All Commands";
                case COLLAPSE -> (desk.stage().placeOf(card).collapsed() ? Command.EXPAND : Command.COLLAPSE).tooltip();
                case LOAD -> (desk.marks().loadOf(card).isPresent() ? Command.STOP : Command.LOAD).tooltip();
                case ADD_COLUMN -> Command.ADD_COLUMN.tooltip();
            };
        }
        String description = desk.diagram().elementOf(part).orElse(null) instanceof Described described
                ? described.getDescription()
                : null;
        boolean plainToSee =
                !(part instanceof LinkId) && Detail.at(desk.canvas().viewport().zoom()) == Detail.ALL;
        boolean computed = desk.diagram()
                .elementOf(part)
                .filter(element -> element instanceof Alias
                        || Clause.FORMULA.isIn(element)
                        || Clause.LOAD_FILTER.isIn(element)
                        || Clause.SECURITY_FILTERS.isIn(element))
                .isPresent();
        List<String> mark = desk.diagram().elementOf(part).orElse(null) instanceof DataObject table
                ? desk.session()
                        .project()
                        .figures()
                        .markOf(table)
                        .filter(found -> found.data() != Mark.Data.ABSENT)
                        .map(found -> new MarkLook(found).sentences())
                        .orElse(List.of())
                : List.of();
        if (plainToSee && description == null && !computed && mark.isEmpty()) {
            return null;
        }
        return Wording.literal(Stream.of(factsOf(part).stream(), Stream.of(description), mark.stream())
                .flatMap(lines -> lines)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n")));
    }

    private List<String> factsOf(Part part) {
        JoinDiagram diagram = desk.diagram();
        return switch (part) {
            case CardId card ->
                diagram.object(card).map(table -> factsOf(card, table)).orElse(List.of());
            case RowId row ->
                diagram.column(row).stream()
                        .map(column -> endOf(diagram, List.of(row)) + ": "
                                + Labels.detail(column).replace(" ", ", ") + clause(column, " = ", Clause.FORMULA))
                        .toList();
            case LinkId link
            when diagram.isFlow(link) ->
                List.of(endOf(diagram, link.to())
                        + (diagram.elementOf(link).orElse(null) instanceof Alias ? " is an alias of " : " reads ")
                        + endOf(diagram, link.from()));
            case LinkId link
            when diagram.isInherited(link) ->
                List.of(
                        titleOf(diagram, link),
                        "Inherited from "
                                + diagram.titleOf(
                                        diagram.join(link).orElseThrow().getChild()));
            case LinkId link ->
                diagram.join(link)
                        .map(join -> List.of(
                                titleOf(diagram, link)
                                        + clause(join, " on ", Clause.CONDITION)
                                        + clause(join, " ", Clause.PICK)
                                        + (join.getName() == null ? "" : " as " + join.getName())
                                        + (join.isPreferred() ? ", preferred" : ""),
                                diagram.missesOf(join)
                                        .map(Hints::sentenceOf)
                                        .orElse(diagram.isWithheld(join) ? "Withheld" : "Not loaded")))
                        .orElseGet(() -> List.of("Suggested: " + titleOf(diagram, link), matches.evidenceFor(link)));
        };
    }

    private List<String> factsOf(CardId card, DataObject table) {
        String caption = desk.scene()
                .card(card)
                .map(placed -> ", " + placed.card().caption())
                .orElse("");
        return List.of(desk.diagram().titleOf(table) + clause(table, " = ", Clause.TARGET) + ": "
                + Wording.count(Schemas.columnsOf(table).size(), "column") + caption
                + clause(table, " where ", Clause.LOAD_FILTER)
                + clause(table, "; users see rows where ", Clause.SECURITY_FILTERS));
    }

    private static String clause(EObject owner, String lead, Clause clause) {
        return clause.isIn(owner) ? lead + clause.valueIn(owner).replaceAll("\\s+", " ") : "";
    }

    private static String sentenceOf(Figures.Misses misses) {
        if (misses.ambiguous() > 0) {
            return Wording.count(misses.ambiguous(), "row") + " with several parents";
        }
        return misses.unmatched() == 0 ? "Every row matches" : Wording.count(misses.unmatched(), "row") + " unmatched";
    }

    /** What is selected, and what can be done next. */
    String status() {
        List<Part> selection = desk.marks().selection();
        if (selection.isEmpty()) {
            String first = Detail.at(desk.camera().resting().zoom()) == Detail.BLOCKS
                    ? "Double-click a table to zoom to it."
                    : "Drag a column onto another to join them.";
            return desk.scene().cards().isEmpty() ? "" : first + " Hold Space to pan; Ctrl and the wheel zoom.";
        }
        if (selection.size() > 1) {
            return selection.size() + " selected."
                    + (desk.marks().cards().size() == 2 ? " P shows the path between them." : "");
        }
        Part part = selection.getFirst();
        String keys = switch (part) {
            case CardId _ ->
                "F2 renames, " + (desk.listsColumns(part) ? "A adds a column" : "Enter edits")
                        + ", N shows the neighbours.";
            case RowId _ -> "Drag it onto another column, or press J, to join them.";
            case LinkId _ -> desk.isSuggestion(part) ? "Enter adds it." : "Enter edits, Delete removes it.";
        };
        return String.join(". ", factsOf(part)) + (desk.isEditable(part) ? ".   " + keys : "");
    }
}
