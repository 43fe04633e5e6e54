package org.mortise.model.tests.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ParsedQueries;
import org.mortise.dsl.SchemaText;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.plan.Input;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.plan.QueryPlanner;

class QueryPlannerTest {
    private static final String SHOP = """
            schema shop
            source f folder '.'
            table nations from f csv 'a' { id long key, name text }
            table customers from f csv 'b' { id long key, name text, nation long, credit long, referrer long }
            table suppliers from f csv 'c' { id long key, name text, nation long }
            table parts from f csv 'd' { id long key, name text, price long }
            table offers from f csv 'e' { part long key, supplier long key, cost long }
            table orders from f csv 'f' { id long key, customer long, freight long, status text }
            table lines from f csv 'g' { id long key, ord long, part long, supplier long, amount long, late boolean }
            table payments from f csv 'h' { id long key, ord long, paid long }
            table islands from f csv 'i' { id long key }
            join customers(nation) -> nations(id)
            join customers(referrer) -> customers(id) as referred_by
            join suppliers(nation) -> nations(id)
            join offers(part) -> parts(id)
            join offers(supplier) -> suppliers(id)
            join orders(customer) -> customers(id)
            join lines(ord) -> orders(id)
            join lines(part) -> parts(id)
            join lines(supplier) -> suppliers(id)
            join lines(part, supplier) -> offers(part, supplier)
            join payments(ord) -> orders(id)
            """;

    private static QueryPlan plan(String schema, String query) {
        ParsedModel model = Language.parse(List.of(new SchemaText("shop.schema", schema)));
        assertThat(model.hasErrors()).as("%s", model.problems()).isFalse();
        ParsedQueries parsed = Language.parseQueries(model, "query", query);
        assertThat(parsed.problems()).isEmpty();
        return new QueryPlanner(model.schemas()).plan(parsed.queries().getFirst(), Language::textOf);
    }

    private static QueryPlan plan(String query) {
        return plan(SHOP, query);
    }

    @Test
    void eachAggregateRunsAtItsOwnGrain() {
        assertThat(plan("select customers.name, sum(orders.freight), sum(lines.amount), sum(payments.paid)")
                        .explain())
                .containsExactly(
                        "sum(freight) over rows of orders",
                        "  orders -> customers",
                        "sum(amount) over rows of lines",
                        "  lines -> orders -> customers",
                        "sum(paid) over rows of payments",
                        "  payments -> orders -> customers");
    }

    @Test
    void aDirectJoinBypassesALongerWay() {
        assertThat(plan("select parts.name, sum(lines.amount)").explain()).contains("  lines -> parts");
        assertThat(plan("select parts.name via offers, sum(lines.amount)").explain())
                .contains("  lines -> offers -> parts");
    }

    @Test
    void severalPathsAreListedUntilOneIsChosen() {
        String query = "select nations.name, sum(lines.amount)";
        assertThatThrownBy(() -> plan(query))
                .hasMessageContainingAll("2 paths", "lines(ord) -> orders(id)", "lines(supplier) -> suppliers(id)");
        assertThat(plan("select nations.name via customers, sum(lines.amount)").explain())
                .contains("  lines -> orders -> customers -> nations");
        assertThat(plan(
                                SHOP.replace(
                                        "suppliers(nation) -> nations(id)",
                                        "suppliers(nation) -> nations(id) preferred"),
                                query)
                        .explain())
                .contains("  lines -> suppliers -> nations");
    }

    @Test
    void aSelfJoinIsFollowedOnlyByVia() {
        assertThat(plan("select customers.name").explain()).containsExactly("rows of customers");
        assertThat(plan("select customers.name via referred_by via referred_by").explain())
                .containsExactly(
                        "rows of customers", "  customers -> customers (referred_by) -> customers (referred_by)");
        assertThat(plan("select customers.name via customers").explain())
                .contains("  customers -> customers (referred_by)");
    }

    @Test
    void groupsReachedThroughABaseOverlap() {
        QueryPlan grouped = plan("select parts.name, sum(orders.freight)");
        assertThat(grouped.groupsOverlap()).isTrue();
        assertThat(grouped.notes()).singleElement().asString().contains("a row of orders", "through lines");

        QueryPlan filtered = plan("select orders.status, sum(orders.freight) where parts.name = 'tea'");
        assertThat(filtered.explain()).first().asString().endsWith("through lines");
        assertThat(filtered.groupsOverlap()).isFalse();
    }

    @Test
    void fromChoosesAmongBasesButDoesNotNarrowWhatIsReachedUpward() {
        assertThat(plan("select suppliers.name, count(parts.id) from offers").explain())
                .first()
                .asString()
                .endsWith("through offers");
        assertThat(plan("select orders.status, sum(orders.freight) from lines").explain())
                .containsExactly("sum(freight) over rows of orders");
    }

    @Test
    void aChildOfTheBaseIsNoRival() {
        assertThat(plan("select orders.status, sum(customers.credit)").explain())
                .first()
                .asString()
                .endsWith("through orders");
    }

    @Test
    void resultColumnsHaveDistinctNames() {
        assertThat(plan("select parts.name, suppliers.name, lines.amount, lines.amount + 1, 2 as two, 3 as two")
                        .columns())
                .extracting(QueryPlan.ResultColumn::name)
                .containsExactly("parts.name", "suppliers.name", "amount", "lines.amount + 1", "two", "two_2");
    }

    @ParameterizedTest
    @CsvSource({
        "count(orders.id) = 0, 1",
        "1 > count(orders.id), 1",
        "sum(orders.freight) is null, 1",
        "not count(orders.id) > 0, 1",
        "count(orders.id) = 0 or sum(orders.freight) < 5, 1",
        "not count(orders.id) = 0, 0",
        "not (count(orders.id) = 0 or sum(orders.freight) < 5), 0",
        "count(orders.id) < 2, 0"
    })
    void havingAsksForEmptyGroupsOnlyWhenItMeansThem(String having, int universes) {
        Input.Groups groups =
                (Input.Groups) plan("select customers.name having " + having).input();
        assertThat(groups.universe()).hasSize(universes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sum(case when lines.late then lines.amount else 0 end * orders.freight)",
                "sum(lines.amount * case when lines.late then orders.freight else 1 end)",
                "sum(case when orders.status = 'paid' then lines.amount end)",
                "sum(case when lines.late then 1 else 0 end)",
                "count(distinct case when lines.late then orders.id end)",
                "max(case when lines.late then orders.freight end)"
            })
    void conditionsThatMultiplyNothingAreAllowed(String aggregate) {
        assertThat(plan("select " + aggregate).explain()).first().asString().endsWith("over rows of lines");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            select lines.late, sum(payments.paid)                              | only share the parent orders
            select sum(payments.paid) where parts.name = 'tea'                 | no table joins to both
            select islands.id, parts.name                                      | no table joins to both
            select suppliers.name, count(parts.id)                             | connected through offers and lines
            select sum(case when lines.late then orders.freight end)           | put the condition in where
            select sum(orders.freight * case when lines.late then 1 else 0 end) | put the condition in where
            select sum(coalesce(case when late then freight end, amount))      | put the condition in where
            select sum(parts.price * orders.freight) from lines                | no rows of its own
            select orders.status, count(*)                                     | add from TABLE
            select orders.id from customers                                    | from orders
            select sum(lines.amount) / orders.freight                          | orders.freight can have several values
            select distinct orders.status order by orders.id                   | orders.id can have several values
            select orders.id where sum(lines.amount) > 1                       | use having
            select orders.id having orders.id > 1                              | use where
            select orders.id order by 2                                        | a position from 1 to 1
            select lines.id where not exists orders                            | names no table that orders joins to
            select orders.id via parts                                         | no path leads to orders via parts
            select *                                                           | needs a table
            """)
    void refusesWithTheReason(String query, String reason) {
        assertThatThrownBy(() -> plan(query)).isInstanceOf(ModelException.class).hasMessageContaining(reason);
    }

    @Test
    void aPathOfThousandsOfStepsIsRefused() {
        assertThatThrownBy(() -> plan("select customers.name" + " via referred_by".repeat(3_000)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("more than 100 steps");
    }

    @Test
    void exponentiallyManyPathsAreRefused() {
        String ladder = "schema s source f folder '.' table t0 from f csv 'x' { id long key }"
                + IntStream.rangeClosed(1, 60)
                        .mapToObj(step -> """
                                table t%1$d from f csv 'x' { id long key, a long, b long }
                                join t%1$d(a) -> t%2$d(id)
                                join t%1$d(b) -> t%2$d(id)
                                """.formatted(step, step - 1))
                        .collect(Collectors.joining("", " ", ""));
        assertThatThrownBy(() -> plan(ladder, "select t0.id, sum(t60.a)"))
                .isInstanceOf(MortiseException.class)
                .hasMessageContaining("too many paths");
    }

    @Test
    void aGroupOrConditionNamesTheBaseOfADistinctAggregate() {
        String pairs = "count(distinct parts.name || suppliers.name)";

        assertThat(plan("select offers.cost, " + pairs).explain().getFirst()).endsWith("over rows of offers");
        assertThat(plan("select " + pairs + " where lines.late").explain().getFirst())
                .endsWith("over rows of lines");
        assertThatThrownBy(() -> plan("select " + pairs)).hasMessageContaining("connected through offers and lines");
    }

    @Test
    void formulasAndAnalysesFindTheLabelBehindAJoin() {
        String schema = SHOP.replace("name text, nation long, credit", "name text label, nation long, credit")
                        .replace("freight long,", "freight long, buyer = label(customer),")
                + "analysis costs = select label(orders.customer) as who, sum(orders.freight) as total";

        assertThat(plan(schema, "select costs.who").columns()).hasSize(1);
    }
}
