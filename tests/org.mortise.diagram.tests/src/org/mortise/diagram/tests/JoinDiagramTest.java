package org.mortise.diagram.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.mortise.diagram.tests.Diagrams.SHOP;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Row;
import org.mortise.diagram.joins.Connection;
import org.mortise.diagram.joins.Figures;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.joins.JoinRules;
import org.mortise.diagram.scene.Search;
import org.mortise.model.Schemas;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Schema;

class JoinDiagramTest {
    private static final String HR = """
            schema hr
            source files folder 'data'
            table staff from files csv 'staff.csv' { id long key, best_order long, team long }
            table teams from files csv 'teams.csv' { id long key }
            join staff(best_order) -> shop.orders(id)
            join staff(team) -> teams(id)
            """;
    private static final CardId ORDERS = CardId.of("orders");
    private static final CardId CUSTOMERS = CardId.of("customers");
    private static final CardId LINES = CardId.of("lines");
    private static final CardId RETURNS = CardId.of("returns");

    private final JoinDiagram shop = Diagrams.diagram(SHOP, HR);

    @Test
    void cardsListColumnsWithTypesAndMarks() {
        assertThat(shop.graph().cards().get(1).rows())
                .extracting(Row::name, Row::detail, Row::mark)
                .containsExactly(
                        tuple("id", "long", Row.Mark.KEY),
                        tuple("customer_id", "long", Row.Mark.REFERENCE),
                        tuple("payer_id", "long", Row.Mark.REFERENCE),
                        tuple("placed", "date", Row.Mark.NONE),
                        tuple("amount", "decimal(12,2)", Row.Mark.MEASURE));
    }

    @Test
    void onlyJoinedTablesOfOtherSchemasAppear() {
        assertThat(shop.graph().cards())
                .extracting(Card::title)
                .containsExactly("customers", "orders", "lines", "returns", "hr.staff");
        assertThat(Diagrams.graph(HR, SHOP).cards())
                .extracting(Card::title)
                .containsExactly("staff", "teams", "shop.orders");
    }

    @Test
    void figuresGiveRowCountsAndMarkUnmatchedJoins() {
        CardId orders = new CardId("Shop", "Orders");
        LinkId join = link(orders, "customer_id", new CardId("shop", "customers"), "id");
        Figures figures = new Figures(
                Map.of(orders, 1_234_567L),
                Set.of(new CardId("shop", "lines")),
                Map.of(join, new Figures.Misses(1_999, 0)));
        List<Schema> schemas = Diagrams.parse(SHOP);

        JoinDiagram diagram = new JoinDiagram(schemas, schemas.getFirst(), figures, List.of(), SqlReads.NONE);
        Graph graph = diagram.graph();

        assertThat(schemas.getFirst().getJoins())
                .filteredOn(diagram::isWithheld)
                .isNotEmpty()
                .allMatch(hidden -> List.of(
                                hidden.getChild().getName(), hidden.getParent().getName())
                        .contains("lines"));
        assertThat(graph.cards()).extracting(Card::caption).startsWith("not loaded", "1,234,567 rows", "withheld");
        assertThat(graph.links())
                .extracting(Link::style, Link::label)
                .startsWith(tuple(Link.Style.WARNING, "1k unmatched"), tuple(Link.Style.PLAIN, "payer"));
    }

    @Test
    void suggestionsThatAreMadeOrStaleAreDropped() {
        LinkId fresh = link(LINES, "sku", CUSTOMERS, "name");
        List<LinkId> suggested =
                List.of(link(ORDERS, "payer_id", CUSTOMERS, "id"), link(ORDERS, "gone", CUSTOMERS, "id"), fresh);

        Graph graph = new JoinDiagram(shop.project(), shop.schema(), Figures.NONE, suggested, SqlReads.NONE).graph();

        assertThat(graph.links().stream().filter(Link::isSuggested))
                .extracting(Link::id)
                .containsExactly(fresh);
        assertThat(graph.neighboursOf(LINES)).containsExactly(ORDERS, RETURNS);
    }

    @Test
    void aDrawnJoinLeadsToTheKeyWhicheverWayItWasDrawn() {
        Column key = column(ORDERS, "id");
        for (Column other : List.of(column(RETURNS, "order_id"), column(LINES, "order_id"))) {
            JoinRules.Drawn expected =
                    new JoinRules.Drawn(Schemas.tableOf(other), List.of(other), Schemas.tableOf(key), List.of(key));
            assertThat(between(other, key)).isEqualTo(expected);
            assertThat(between(key, other)).isEqualTo(expected);
        }
        assertThat(between(key, column(CUSTOMERS, "id")).childColumns()).containsExactly(key);
    }

    @Test
    void aCompositeKeyIsJoinedWholeWhereTheChildHasItsOtherColumns() {
        JoinRules.Drawn whole = between(column(LINES, "line"), column(RETURNS, "line"));
        assertThat(whole.childColumns()).containsExactly(column(RETURNS, "order_id"), column(RETURNS, "line"));
        assertThat(whole.parentColumns()).containsExactly(column(LINES, "order_id"), column(LINES, "line"));

        assertThat(between(column(ORDERS, "payer_id"), column(LINES, "line")).parentColumns())
                .containsExactly(column(LINES, "line"));
    }

    @Test
    void illegalJoinsAreRefusedWithTheReason() {
        Column key = column(CUSTOMERS, "id");
        assertThat(refusal(column(RETURNS, "line"), key)).isEmpty();
        assertThat(refusal(column(ORDERS, "placed"), key)).hasValue("A join cannot compare date with long");
        assertThat(refusal(key, column(ORDERS, "payer_id"))).hasValue("These columns are joined already");
        assertThat(refusal(key, column(new CardId("hr", "staff"), "team")))
                .hasValue("This join belongs in schema hr, with its child table");
    }

    @Test
    void thePathIsTheOneThatAQueryTakes() {
        Connection connection = connect(shop, CUSTOMERS, LINES);

        assertThat(connection.summary()).isEqualTo("Path: lines → orders → customers");
        assertThat(connection.parts())
                .contains(ORDERS, link(ORDERS, "customer_id", CUSTOMERS, "id"))
                .doesNotContain(RETURNS, ORDERS.row("payer_id"));
    }

    @Test
    void pathsThatAreAmbiguousSidewaysOrMissingAreToldApart() {
        assertThat(connect(Diagrams.diagram(SHOP.replace(" preferred", "")), ORDERS, CUSTOMERS)
                        .summary())
                .startsWith("2 paths lead from orders to customers");
        assertThat(connect(Diagrams.diagram(HR, SHOP), CardId.of("teams"), new CardId("shop", "orders"))
                        .summary())
                .isEqualTo("Paths: staff → teams and staff → orders");
        assertThat(connect(shop, LINES, new CardId("hr", "staff")).summary())
                .startsWith("No path joins lines and staff");
    }

    @Test
    void searchRanksWholeNamesAndTablesFirst() {
        assertThat(Search.in(shop.graph(), " LINE")).containsExactly(LINES.row("line"), RETURNS.row("line"), LINES);
        assertThat(Search.in(shop.graph(), "order")).startsWith(ORDERS, LINES.row("order_id"));
        assertThat(Search.in(shop.graph(), "returns.li")).containsExactly(RETURNS.row("line"));
        assertThat(Search.in(shop.graph(), " ")).isEmpty();
    }

    private Column column(CardId card, String name) {
        return shop.column(card.row(name)).orElseThrow();
    }

    private static Connection connect(JoinDiagram diagram, CardId one, CardId other) {
        return Connection.between(
                diagram,
                diagram.object(one).orElseThrow(),
                diagram.object(other).orElseThrow());
    }

    private static LinkId link(CardId child, String column, CardId parent, String key) {
        return new LinkId(List.of(child.row(column)), List.of(parent.row(key)), "");
    }

    private static JoinRules.End end(Column column) {
        return new JoinRules.End(Schemas.tableOf(column), column);
    }

    private static JoinRules.Drawn between(Column start, Column other) {
        return JoinRules.between(end(start), end(other));
    }

    private Optional<String> refusal(Column start, Column other) {
        return JoinRules.refusal(shop, end(start), end(other));
    }
}
