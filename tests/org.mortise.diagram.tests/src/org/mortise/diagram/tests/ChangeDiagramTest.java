package org.mortise.diagram.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mortise.diagram.compare.ChangeDiagram;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.joins.Figures;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.layout.Arrangement;
import org.mortise.diagram.paint.Palette;
import org.mortise.diagram.paint.Svg;
import org.mortise.diagram.paint.Tint;
import org.mortise.diagram.scene.Scene;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.Cancellation;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Schema;

class ChangeDiagramTest {
    private static final String BEFORE = """
            schema s
            source f folder '.'
            table a from f csv 'a' { id long key, gone text, kept text }
            table b from f csv 'b' { id long key, a long, c long }
            table c from f csv 'c' { id long key }
            table same from f csv 'same' { id long key, a long }
            join b(a) -> a(id)
            join b(c) -> c(id)
            join same(a) -> a(id)
            """;
    private static final String AFTER = """
            schema s
            source f folder '.'
            table a from f csv 'a' { id long key, kept int, fresh date }
            table bee from f csv 'b' { id long key, a long, c long }
            table d from f csv 'd' { no long key }
            table same from f csv 'same' { id long key, a long }
            join bee(a) -> a(id) preferred
            join same(a) -> a(id)
            join bee(id) -> d(no)
            """;

    private final ChangeDiagram diagram = new ChangeDiagram(diagramOf(BEFORE), diagramOf(AFTER));

    private static JoinDiagram diagramOf(String text) {
        List<Schema> schemas =
                Language.parse(List.of(new SchemaText("s.schema", text))).schemas();
        return new JoinDiagram(schemas, schemas.getFirst(), Figures.NONE, List.of(), SqlReads.NONE);
    }

    @Test
    void tintsCardsAndKeepsRemovedOnes() {
        assertThat(diagram.graph().cards())
                .extracting(
                        Card::title,
                        Card::caption,
                        card -> diagram.tintOf(card.id()).orElse(null))
                .containsExactly(
                        tuple("a", "changed", Tint.CHANGED),
                        tuple("bee", "was b", Tint.CHANGED),
                        tuple("d", "added", Tint.ADDED),
                        tuple("same", "", null),
                        tuple("c", "removed", Tint.REMOVED));
    }

    @Test
    void aRemovedRowStaysInItsPlace() {
        assertThat(diagram.graph().cards().getFirst().rows())
                .extracting(row -> row.name(), row -> diagram.tintOf(row.id()).orElse(null))
                .containsExactly(
                        tuple("id", null),
                        tuple("gone", Tint.REMOVED),
                        tuple("kept", Tint.CHANGED),
                        tuple("fresh", Tint.ADDED));
    }

    @Test
    void aRemovedJoinFollowsItsRenamedTableAndIsDrawn() {
        assertThat(diagram.graph().links())
                .extracting(Link::id)
                .extracting(
                        id -> id.fromCard().name(),
                        id -> id.toCard().name(),
                        id -> diagram.tintOf(id).orElse(null))
                .containsExactly(
                        tuple("bee", "a", Tint.CHANGED),
                        tuple("same", "a", null),
                        tuple("bee", "d", Tint.ADDED),
                        tuple("bee", "c", Tint.REMOVED));
        Scene scene = Scene.of(diagram.graph(), Arrangement.EMPTY.covering(diagram.graph(), Cancellation.NEVER));
        assertThat(Svg.of(scene, "s", Palette.LIGHT, diagram)).containsOnlyOnce("stroke-dasharray");
    }
}
