package org.mortise.service.versions;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.diagram.compare.ChangeDiagram;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.joins.Figures;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.layout.Arrangement;
import org.mortise.diagram.layout.LayoutText;
import org.mortise.diagram.paint.Emphasis;
import org.mortise.diagram.scene.PlacedCard;
import org.mortise.diagram.scene.RoutedLink;
import org.mortise.diagram.scene.Scene;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.model.Cancellation;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.service.Validation;

/** A difference as every front end draws it. */
public record DifferenceDiagram(Scene scene, Emphasis tints) {
    /** Cards stand where the later state's layout has them. */
    public static DifferenceDiagram of(Difference difference, Cancellation cancellation) {
        ChangeDiagram diagram = new ChangeDiagram(diagramOf(difference.from()), diagramOf(difference.to()));
        Snapshot laidOut = difference.to().layout().isEmpty() ? difference.from() : difference.to();
        Arrangement arrangement = LayoutText.parse(
                        "the layout of " + laidOut.id().words(), laidOut.layout())
                .arrangement();
        Graph graph = diagram.graph();
        return new DifferenceDiagram(Scene.of(graph, arrangement.covering(graph, cancellation)), diagram);
    }

    /** The part of the scene that has the changes, or all of it if there are none. */
    public Box focus() {
        Stream<CardId> cards = scene.cards().stream()
                .map(PlacedCard::id)
                .filter(card -> tints.tintOf(card).isPresent());
        Stream<CardId> ends = scene.links().stream()
                .map(RoutedLink::id)
                .filter(link -> tints.tintOf(link).isPresent())
                .flatMap(link -> Stream.of(link.fromCard(), link.toCard()));
        List<Box> boxes = Stream.concat(cards, ends)
                .flatMap(card -> scene.boundsOf(card).stream())
                .toList();
        return boxes.isEmpty() ? scene.bounds() : Box.enclosing(boxes.stream());
    }

    private static JoinDiagram diagramOf(Snapshot snapshot) {
        ParsedModel model = Language.parseSaved(snapshot.texts());
        Schema schema =
                model.readableSchemaIn(snapshot.file().fileName()).orElseGet(SchemaFactory.eINSTANCE::createSchema);
        return new JoinDiagram(model.readable().schemas(), schema, Figures.NONE, List.of(), Validation.sqlReads());
    }
}
