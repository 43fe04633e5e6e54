package org.mortise.ui.diagram;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Shape;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.layout.Arrangement;
import org.mortise.diagram.layout.Newcomers;
import org.mortise.diagram.layout.Place;
import org.mortise.model.Cancellation;
import org.mortise.model.schema.Schema;
import org.mortise.service.DiagramFigures;
import org.mortise.service.SchemaDescription;
import org.mortise.service.Validation;
import org.mortise.ui.diagram.Snapshot.Arranged;
import org.mortise.ui.diagram.Snapshot.CloseUp;
import org.mortise.ui.session.ProjectModel;

/** What the next {@link Snapshot} is made from. All of it is immutable, so any thread may make it. */
record Rebuild(
        Optional<Snapshot> last,
        ProjectModel model,
        Schema schema,
        List<SchemaDescription> figures,
        Collection<LinkId> suggestions,
        Optional<CardId> centre,
        Optional<Point> spotForNewCard) {

    Snapshot run(LayoutKeeper.Reading reading, Cancellation cancellation) {
        JoinDiagram diagram = new JoinDiagram(
                model.schemas(), schema, DiagramFigures.of(figures), suggestions, Validation.sqlReads());
        Graph graph = diagram.graph();
        Arranged old = last.map(Snapshot::whole).orElse(Arranged.EMPTY);
        Arrangement places =
                withNewCard(old, graph, reading.applyTo(old.arrangement()).covering(graph, cancellation));
        cancellation.check();
        Arranged whole = old.showing(graph, places);
        return new Snapshot(
                model,
                diagram,
                whole,
                centre.flatMap(card -> current(card, old, whole)).map(card -> closeUp(graph, card, cancellation)));
    }

    private Arrangement withNewCard(Arranged old, Graph graph, Arrangement places) {
        List<Card> added = graph.cards().stream()
                .filter(card -> old.scene().card(card.id()).isEmpty())
                .toList();
        if (spotForNewCard.isEmpty()
                || added.size() != 1
                || graph.cards().size() <= old.scene().cards().size()) {
            return places;
        }
        Card card = added.getFirst();
        Shape shape = Shape.of(graph, card, false);
        Box wish = Box.at(spotForNewCard.get(), shape.width(), shape.height());
        return places.with(Map.of(
                card.id(),
                Place.at(Newcomers.freeNear(wish, old.boxesWithout(card.id())).corner())));
    }

    /** The card, or the one that stands at its place after a rename. */
    private static Optional<CardId> current(CardId card, Arranged old, Arranged now) {
        if (now.scene().card(card).isPresent()) {
            return Optional.of(card);
        }
        return now.scene().graph().cards().stream()
                .map(Card::id)
                .filter(other -> old.scene().card(other).isEmpty())
                .filter(other -> now.arrangement()
                        .placeOf(other)
                        .equals(old.arrangement().placeOf(card)))
                .findFirst();
    }

    private CloseUp closeUp(Graph graph, CardId card, Cancellation cancellation) {
        Graph near = graph.around(card);
        Arranged old = last.flatMap(Snapshot::closeUp)
                .filter(closeUp -> centre.equals(Optional.of(closeUp.centre())))
                .map(CloseUp::arranged)
                .orElse(Arranged.EMPTY);
        return new CloseUp(card, old.showing(near, old.arrangement().covering(near, cancellation)));
    }
}
