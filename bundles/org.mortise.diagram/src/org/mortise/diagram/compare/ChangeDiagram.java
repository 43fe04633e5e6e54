package org.mortise.diagram.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.graph.Row;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.paint.Emphasis;
import org.mortise.diagram.paint.Tint;
import org.mortise.model.compare.Change;
import org.mortise.model.compare.Comparison;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;

/** The later of two join diagrams, with what the earlier one had besides, and a tint on all that differs. */
public final class ChangeDiagram implements Emphasis {
    /** Keeps a removed part apart from another that has taken its name. No name in a schema holds it. */
    private static final String GONE = "\0";

    private final JoinDiagram before;
    private final JoinDiagram after;
    private final Comparison comparison;
    private final Map<Named, Tint> elementTints = new HashMap<>();
    private final Map<Part, Tint> tints = new HashMap<>();

    /** For each card and row of the earlier diagram, its id in this one. */
    private final Map<CardId, CardId> cardIds = new HashMap<>();

    private final Map<RowId, RowId> rowIds = new HashMap<>();
    private final Graph graph;

    public ChangeDiagram(JoinDiagram before, JoinDiagram after) {
        this.before = before;
        this.after = after;
        comparison = Comparison.of(List.of(before.schema()), List.of(after.schema()));
        comparison.changes().forEach(change -> elementTints.put(change.element(), tintOf(change)));
        graph = new Graph(cards(), links());
    }

    public Graph graph() {
        return graph;
    }

    @Override
    public Optional<Tint> tintOf(Part part) {
        return Optional.ofNullable(tints.get(part));
    }

    private static Tint tintOf(Change change) {
        return switch (change) {
            case Change.Added _ -> Tint.ADDED;
            case Change.Removed _ -> Tint.REMOVED;
            case Change.Renamed _, Change.Retyped _, Change.Changed _ -> Tint.CHANGED;
        };
    }

    private List<Card> cards() {
        Map<CardId, Card> earlier = new HashMap<>();
        List<Card> removed = new ArrayList<>();
        for (Card card : before.graph().cards()) {
            DataObject object = before.object(card.id()).orElseThrow();
            Optional<CardId> successor = before.isOwn(object)
                    ? comparison.counterpartOf(object, DataObject.class).map(after::idOf)
                    : Optional.of(card.id()).filter(id -> after.object(id).isPresent());
            successor.ifPresentOrElse(id -> earlier.put(id, card), () -> removed.add(removed(card, object)));
        }
        List<Card> cards = new ArrayList<>();
        after.graph().cards().forEach(card -> cards.add(kept(card, Optional.ofNullable(earlier.get(card.id())))));
        cards.addAll(removed);
        return cards;
    }

    private Card removed(Card card, DataObject object) {
        CardId id = after.object(card.id()).isEmpty()
                ? card.id()
                : new CardId(card.id().schema(), card.id().name() + GONE);
        cardIds.put(card.id(), id);
        if (before.isOwn(object)) {
            tints.put(id, Tint.REMOVED);
        }
        List<Row> rows =
                card.rows().stream().map(row -> moved(row, id.row(row.name()))).toList();
        return recast(card, id, before.isOwn(object) ? "removed" : "", rows);
    }

    private Card kept(Card card, Optional<Card> earlier) {
        List<Row> rows = new ArrayList<>(card.rows());
        for (Row row : rows) {
            after.column(row.id()).map(elementTints::get).ifPresent(tint -> tints.put(row.id(), tint));
        }
        earlier.ifPresent(old -> addRemovedRows(old, card.id(), rows));
        Tint tint = elementTints.get(after.object(card.id()).orElseThrow());
        if (tint == null && rows.stream().noneMatch(row -> tints.containsKey(row.id()))) {
            return recast(card, card.id(), "", rows);
        }
        tints.put(card.id(), Objects.requireNonNullElse(tint, Tint.CHANGED));
        String caption = earlier.map(old -> old.title().equals(card.title()) ? "changed" : "was " + old.title())
                .orElse("added");
        return recast(card, card.id(), caption, rows);
    }

    private void addRemovedRows(Card old, CardId card, List<Row> rows) {
        cardIds.put(old.id(), card);
        int next = 0;
        for (Row row : old.rows()) {
            Optional<Column> column = before.column(row.id());
            if (column.map(elementTints::get).equals(Optional.of(Tint.REMOVED))) {
                RowId id = card.row(row.name() + GONE);
                tints.put(id, Tint.REMOVED);
                rows.add(next++, moved(row, id));
            } else {
                String name = column.flatMap(found -> comparison.counterpartOf(found, Column.class))
                        .map(Column::getName)
                        .orElse(row.name());
                rowIds.put(row.id(), card.row(name));
                next = rows.stream().map(Row::id).toList().indexOf(card.row(name)) + 1;
            }
        }
    }

    private Row moved(Row row, RowId id) {
        rowIds.put(row.id(), id);
        return new Row(id, row.name(), row.detail(), row.mark());
    }

    private static Card recast(Card card, CardId id, String caption, List<Row> rows) {
        return new Card(id, card.title(), caption, Card.Tone.MUTED, rows, card.traits());
    }

    private List<Link> links() {
        List<Link> links = new ArrayList<>(after.graph().links());
        for (Link link : links) {
            after.elementOf(link.id()).map(elementTints::get).ifPresent(tint -> tints.put(link.id(), tint));
        }
        for (Link link : before.graph().links()) {
            if (before.elementOf(link.id()).map(elementTints::get).equals(Optional.of(Tint.REMOVED))) {
                LinkId id = new LinkId(
                        movedRows(link.id().from()),
                        movedRows(link.id().to()),
                        link.id().name() + GONE);
                tints.put(id, Tint.REMOVED);
                links.add(new Link(id, link.style(), link.strong(), link.label(), link.shortLabel()));
            }
        }
        return links;
    }

    /** A link may also end at a card's header, which is none of its rows. */
    private List<RowId> movedRows(List<RowId> rows) {
        return rows.stream()
                .map(row -> rowIds.getOrDefault(row, cardIds.get(row.card()).row(row.name())))
                .toList();
    }
}
