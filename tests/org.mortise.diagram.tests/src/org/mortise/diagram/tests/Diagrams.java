package org.mortise.diagram.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.joins.Figures;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.layout.Arrangement;
import org.mortise.diagram.scene.PlacedCard;
import org.mortise.diagram.scene.Scene;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.model.Cancellation;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Schema;

/** Diagrams from schema texts. */
final class Diagrams {
    static final String SHOP = """
            schema shop
            source files folder 'data'
            table customers from files csv 'customers.csv' { id long key, name text, referrer_id long }
            table orders from files csv 'orders.csv' {
              id long key, customer_id long, payer_id long, placed date, amount decimal(12,2) measure
            }
            table lines from files csv 'lines.csv' { order_id long key, line int key, sku text }
            table returns from files csv 'returns.csv' { id long key, order_id long, line int, reason text }
            join orders(customer_id) -> customers(id) preferred
            join orders(payer_id) -> customers(id) as payer
            join customers(referrer_id) -> customers(id)
            join lines(order_id) -> orders(id)
            join returns(order_id, line) -> lines(order_id, line)
            """;

    private Diagrams() {}

    static List<Schema> parse(String... texts) {
        ParsedModel model = Language.parse(Arrays.stream(texts)
                .map(text -> new SchemaText(text.hashCode() + ".schema", text))
                .toList());
        assertThat(model.problems()).noneMatch(problem -> problem.isError());
        return model.schemas();
    }

    /** The diagram of the first text. */
    static JoinDiagram diagram(String... texts) {
        List<Schema> schemas = parse(texts);
        return new JoinDiagram(schemas, schemas.getFirst(), Figures.NONE, List.of(), SqlReads.NONE);
    }

    static Graph graph(String... texts) {
        return diagram(texts).graph();
    }

    static Arrangement cover(Arrangement known, Graph graph) {
        return known.covering(graph, Cancellation.NEVER);
    }

    static Scene scene(Graph graph) {
        return Scene.of(graph, cover(Arrangement.EMPTY, graph));
    }

    /** Tables of random heights, each with up to three joins to any table, itself included. */
    static String randomSchema(Random random, int tables) {
        StringBuilder text = new StringBuilder("schema random source files folder '.'\n");
        for (int table = 0; table < tables; table++) {
            int columns = 1 + random.nextInt(12);
            text.append("table t" + table + " from files csv 't" + table + ".csv' { id long key");
            for (int column = 0; column < columns; column++) {
                text.append(", c" + column + "_".repeat(random.nextInt(25)) + " text, r" + column + " long");
            }
            text.append(" }\n");
            for (int join = Math.min(columns, random.nextInt(4)) - 1; join >= 0; join--) {
                text.append("join t" + table + "(r" + join + ") -> t" + random.nextInt(tables) + "(id)\n");
            }
        }
        return text.toString();
    }

    static void assertNoCardsOverlap(Scene scene) {
        for (PlacedCard card : scene.cards()) {
            assertThat(scene.cardsIn(card.box())).containsExactly(card);
        }
    }
}
