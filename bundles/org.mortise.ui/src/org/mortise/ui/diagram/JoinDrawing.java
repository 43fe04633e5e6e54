package org.mortise.ui.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.joins.JoinRules;
import org.mortise.diagram.paint.Palette;
import org.mortise.diagram.paint.Pen;
import org.mortise.diagram.paint.Surface;
import org.mortise.diagram.route.Router;
import org.mortise.diagram.scene.PlacedCard;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;

/** Draws a join from a column, with the pointer or the keys. Legal targets light up, and a tooltip counts matches. */
final class JoinDrawing implements Gesture {
    private final Desk desk;
    private final Edits edits;
    private final Matches counter;
    private final JoinDiagram diagram;
    private final RowId start;
    private final JoinRules.End from;
    private final Map<RowId, Boolean> legal = new HashMap<>();
    private Point end;
    private Optional<RowId> aim = Optional.empty();
    private Optional<LinkId> join = Optional.empty();
    private List<String> lines = List.of("Choose the column to join");

    JoinDrawing(Desk desk, Edits edits, Matches counter, RowId start) {
        this.desk = desk;
        this.edits = edits;
        this.counter = counter;
        this.start = start;
        diagram = desk.diagram();
        from = JoinRules.End.at(diagram, start).orElseThrow();
        end = desk.scene().boundsOf(start).orElseThrow().centre();
        desk.marks().setTargets(Optional.of(new Spotlight(this::isTarget, this::isBesideThePoint)));
    }

    private boolean isTarget(Part part) {
        return part instanceof RowId row
                && legal.computeIfAbsent(
                        row,
                        _ -> JoinRules.End.at(diagram, row)
                                .filter(column ->
                                        JoinRules.refusal(diagram, from, column).isEmpty())
                                .isPresent());
    }

    private boolean isBesideThePoint(Part part) {
        return part instanceof LinkId || part instanceof RowId && !part.equals(start) && !isTarget(part);
    }

    @Override
    public void moveTo(Point inWindow) {
        end = desk.canvas().toScene(inWindow);
        aimAt(desk.scene().cardAt(end).map(card -> card.partAt(end)));
    }

    /** Aims with the keys, at what they have selected. */
    void follow(Part part) {
        desk.scene().boundsOf(part).ifPresent(box -> end = box.corner().plus(box.width() / 2, 10));
        aimAt(Optional.of(part));
    }

    private void aimAt(Optional<Part> part) {
        Optional<RowId> row = part.flatMap(this::rowOf).filter(other -> !other.equals(start));
        desk.marks().hover(row.map(Part.class::cast), Optional.empty());
        if (row.equals(aim)) {
            return;
        }
        aim = row;
        join = Optional.empty();
        counter.cancel();
        Optional<JoinRules.End> to = row.flatMap(target -> JoinRules.End.at(diagram, target));
        if (to.isEmpty()) {
            lines = List.of("Choose the column to join");
            return;
        }
        JoinRules.refusal(diagram, from, to.get())
                .ifPresentOrElse(reason -> lines = List.of(reason), () -> offer(JoinRules.between(from, to.get())));
    }

    /** A card's header stands for its key. */
    private Optional<RowId> rowOf(Part part) {
        if (part instanceof CardId card && !card.equals(start.card())) {
            return diagram.object(card).stream()
                    .flatMap(table -> Schemas.keyOf(table).stream())
                    .map(key -> card.row(key.getName()))
                    .filter(this::isTarget)
                    .findFirst();
        }
        return part instanceof RowId row ? Optional.of(row) : Optional.empty();
    }

    private List<RowId> rowsOf(DataObject object, List<Column> columns) {
        return diagram.idOf(object).rows(columns.stream().map(Column::getName).toList());
    }

    private void offer(JoinRules.Drawn drawn) {
        LinkId id = new LinkId(
                rowsOf(drawn.child(), drawn.childColumns()), rowsOf(drawn.parent(), drawn.parentColumns()), "");
        join = Optional.of(id);
        String title = Hints.titleOf(diagram, id);
        lines = List.of(title, "Counting the rows that match…");
        counter.count(drawn, sentences -> {
            lines = new ArrayList<>(List.of(title));
            lines.addAll(sentences);
            desk.canvas().redraw();
        });
    }

    @Override
    public void paint(Surface surface, Palette palette) {
        Optional<PlacedCard> card = desk.scene().card(start.card());
        if (card.isEmpty()) {
            return;
        }
        Box row = card.get().lineOf(start);
        Optional<Box> target = aim.filter(_ -> join.isPresent()).flatMap(desk.scene()::boundsOf);
        double pixel = 1 / Math.min(1, desk.canvas().viewport().zoom());
        Pen pen = new Pen(target.isPresent() ? palette.lit() : palette.accent(), 2 * pixel, target.isEmpty());
        List<Point> way = Router.sketch(
                new Router.Port(row, row.centre().y()),
                new Router.Port(
                        target.orElse(Box.at(end, 0, 0)),
                        target.map(Box::centre).orElse(end).y()));
        surface.line(way, 7, pen);
        for (Point dot : List.of(way.getFirst(), way.getLast())) {
            surface.fill(Box.around(dot, 8 * pixel, 8 * pixel), 4 * pixel, pen.colour());
        }
    }

    @Override
    public Optional<Callout> callout() {
        return Optional.of(new Callout(desk.canvas().viewport().toWindow(end), lines));
    }

    @Override
    public void finish() {
        join.ifPresent(edits::addJoin);
    }

    @Override
    public void end() {
        counter.cancel();
        desk.marks().setTargets(Optional.empty());
        desk.marks().hover(Optional.empty(), Optional.empty());
    }
}
