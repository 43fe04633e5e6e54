package org.mortise.diagram.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Row;
import org.mortise.diagram.joins.Connection;
import org.mortise.diagram.joins.Figures;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.model.depend.Edge;
import org.mortise.model.depend.Node;
import org.mortise.model.depend.SqlReads;

/** Aliases, derived tables, formulas and joins with conditions. */
class KindsTest {
    private static final String SHOP = """
            schema shop source f folder '.'
            table towns from f csv 't' { id long key, name text label, secret text encrypted }
            table people from f csv 'p' { id long key, town long, loud = upper(towns.name) }
            table orders from f csv 'o' load filter day is not null { payer long, day date }
            table rates managed { since date key, until date }
            alias payers = people
            alias bosses = hr.staff
            analysis counts = select towns.name, count(people.id) as n
            sql table best { n long } = $$ select n from shop.counts $$
            materialized view kept { n long } = $$ select 1::long as n $$
            join people(town) -> towns(id)
            join orders(payer) -> payers(id)
            join orders -> rates on day >= since and day < until
            """;
    private static final String HR = "schema hr source f folder '.' table staff from f csv 's' { id long key }";

    private final JoinDiagram diagram = Diagrams.diagram(SHOP, HR);

    private static List<String> linksOf(JoinDiagram diagram, Link.Style style) {
        return diagram.graph().links().stream()
                .filter(link -> link.style() == style)
                .map(link ->
                        link.id().fromCard().name() + ">" + link.id().toCard().name())
                .toList();
    }

    @Test
    void eachKindHasItsOwnToneAndSaysWhatItIs() {
        assertThat(diagram.graph().cards())
                .extracting(Card::title, Card::tone, card -> card.caption().replace("not loaded", ""))
                .contains(
                        tuple("orders", Card.Tone.PRIMARY, "filtered, "),
                        tuple("rates", Card.Tone.MANAGED, "managed, "),
                        tuple("payers", Card.Tone.ALIAS, "alias, "),
                        tuple("counts", Card.Tone.ANALYSIS, "analysis, "),
                        tuple("best", Card.Tone.SQL, "SQL, "),
                        tuple("kept", Card.Tone.MATERIALIZED, "materialized, "));
        assertThat(diagram.graph().cards().stream()
                        .limit(2)
                        .flatMap(card -> card.rows().stream())
                        .map(Row::mark))
                .containsExactly(
                        Row.Mark.KEY,
                        Row.Mark.LABEL,
                        Row.Mark.ENCRYPTED,
                        Row.Mark.KEY,
                        Row.Mark.REFERENCE,
                        Row.Mark.FORMULA);
    }

    @Test
    void aPathThroughAnAliasFollowsItsInheritedJoin() {
        assertThat(linksOf(diagram, Link.Style.INHERITED)).containsExactly("payers>towns");
        var path = Connection.between(
                diagram,
                diagram.object(CardId.of("orders")).orElseThrow(),
                diagram.object(CardId.of("towns")).orElseThrow());
        assertThat(path.parts()).contains(CardId.of("payers").row("town")).doesNotContain(CardId.of("people"));
    }

    @Test
    void aRangeJoinEndsAtTheColumnsThatItCompares() {
        assertThat(diagram.graph().links())
                .filteredOn(link -> "range".equals(link.label()))
                .singleElement()
                .extracting(link -> link.id().to())
                .isEqualTo(CardId.of("rates").rows(List.of("since", "until")));
    }

    @Test
    void linesShowWhatAnObjectIsMadeFromInBothSchemas() {
        SqlReads sql = (object, _) -> "best".equals(object.getName())
                ? List.of(new Edge(
                        new Node.Rows(diagram.object(CardId.of("counts")).orElseThrow()),
                        new Node.Staged(object),
                        Edge.Kind.ROWS))
                : List.of();
        assertThat(linksOf(
                        new JoinDiagram(diagram.project(), diagram.schema(), Figures.NONE, List.of(), sql),
                        Link.Style.FLOW))
                .containsExactly("people>payers", "staff>bosses", "towns>counts", "people>counts", "counts>best");
        assertThat(Diagrams.graph(HR, SHOP).cards()).extracting(Card::title).containsExactly("staff", "shop.bosses");
        Diagrams.assertNoCardsOverlap(Diagrams.scene(diagram.graph()));
    }
}
