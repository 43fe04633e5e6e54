package org.mortise.service.tests.impact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.schema.DataObject;
import org.mortise.service.impact.Need;

/** Each kind of change with the loads that it needs, on which the plan, the marks and apply must agree. */
class RequiredLoadTest extends InWorkshop {
    private static final String MORE = """
            table rates from files csv 'rates.csv' load filter rate > 0 not optimized { country text, rate int required
            }
            table targets managed { country text key, goal int required, remark text }
            alias buyers = customers
            analysis revenue = select customers.country, sum(orders.twice) as total
            analysis best = select max(revenue.total) as total
            """;
    private static final String COUNTS =
            "materialized view counts { n long } = $$ select count(*) as n, max(status) as latest from orders $$";
    private static final String ORDERS = "'orders.csv' {";
    private static final String RATE = "rate int required";
    private static final String GOAL = "goal int required";

    private record Case(String change, Consumer<Workshop> edit, List<String> loads) {
        @Override
        public String toString() {
            return change;
        }
    }

    private static Case of(String change, String old, String replacement, String... loads) {
        return new Case(change, shop -> shop.edit(old, replacement), List.of(loads));
    }

    private static Case adding(String change, String declaration, String... loads) {
        return of(change, "alias buyers", declaration + "\nalias buyers", loads);
    }

    private static Case renaming(String element) {
        return new Case("rename " + element, shop -> shop.rename(element, "renamed"), List.of());
    }

    private static Case duplicating(String table) {
        return new Case(
                "duplicate " + table,
                shop -> shop.edit(model -> new SchemaEdits(model)
                        .duplicate((DataObject) Workshop.find(model, table), "twin")
                        .edits()),
                List.of("twin full"));
    }

    static Stream<Case> staging() {
        return Stream.of(
                of("add a load filter", ORDERS, "'orders.csv' load filter id > 10 {", withDerived("orders staging")),
                of("change a load filter", "rate > 0", "rate > 19", "rates staging"),
                of("remove a load filter", "load filter rate > 0", "", "rates staging"),
                of("optimize", "not optimized", "", "rates staging"));
    }

    static Stream<Case> full() {
        return Stream.of(
                adding("add a table", "table later from files csv 'later.csv' { id long }", "later full"),
                of("change a type", RATE, "rate long required", "rates full"),
                of("change a type that is read", "decimal(9,2)", "double", withDerived("orders full")),
                of("change the file", "'orders.csv'", "'later.csv'", withDerived("orders full")),
                of(
                        "add a second file",
                        ORDERS,
                        "'orders.csv' from files csv 'later.csv' {",
                        withDerived("orders full")),
                of(
                        "change the folder",
                        "'data'",
                        "'./data'",
                        withDerived("customers full", "orders full", "rates full")),
                of("change a read option", "'rates.csv'", "'rates.csv' (null 'x')", "rates full"),
                of("change a column's option", RATE, RATE + " (null 'x')", "rates full"),
                of("read another column", "status text", "status text from 'note'", withDerived("orders full")),
                of("add a key", "{ country text, rate", "{ country text key, rate", "rates full"),
                of("make a key plain", "{ id long key,", "{ id long,", withDerived("customers full")),
                of("remove a key column", "  id long key,\n", "", withDerived("orders full")),
                of("add keep last", ORDERS, "'orders.csv' keep last {", withDerived("orders full")),
                of(
                        "add a required column",
                        "status text,",
                        "status text, note text required,",
                        withDerived("orders full")),
                of("make a column required", "{ country text, rate", "{ country text required, rate", "rates full"),
                of("encrypt a column", RATE, RATE + " encrypted", "rates full"),
                of("full wins", "rate > 0 not optimized { country text", "rate > 1 { country text key", "rates full"),
                of("make a table managed", "from files csv 'rates.csv'", "managed", "rates full"),
                of(
                        "make an alias a table",
                        "alias buyers = customers",
                        "table buyers from files csv 'later.csv' { id long }",
                        "buyers full"),
                of(
                        "add a column and a formula on it",
                        "status text,",
                        "status text, note text, loud = upper(note),",
                        withDerived("orders full")),
                duplicating("shop.orders"));
    }

    static Stream<Case> derived() {
        return Stream.of(
                adding("add an analysis", "analysis names = select customers.name", "names full"),
                of("change an analysis", "max(revenue", "min(revenue", "best full"),
                of("change an analysis that is read", "sum(orders", "max(orders", withDerived()),
                of("change a formula that is read", "amount * 2", "amount * 3", withDerived()),
                of("change a join that is followed", "orders(customer_id)", "orders(id)", withDerived()),
                of(
                        "make an analysis a table",
                        "analysis best = select max(revenue.total) as total",
                        "table best from files csv 'later.csv' { id long }",
                        "best full"));
    }

    static Stream<Case> managed() {
        return Stream.of(
                adding("add a managed table", "table notes managed { id int key }", "notes full"),
                of("add an optional column", GOAL, GOAL + ", owner text"),
                of("add a required column", GOAL, GOAL + ", owner text required", "targets full"),
                of("add a key column", GOAL, GOAL + ", year int key", "targets full"),
                of("make a column required", "remark text", "remark text required", "targets full"),
                of("drop required", GOAL, "goal int"),
                of("drop a column", ", remark text", ""),
                of("change a type", GOAL, "goal long required", "targets full"),
                of(
                        "give it a source",
                        "targets managed { country text key, " + GOAL + ", remark text",
                        "targets from files csv 'rates.csv' { country text key",
                        "targets full"),
                renaming("shop.targets"),
                renaming("shop.targets.country"),
                duplicating("shop.targets"));
    }

    static Stream<Case> none() {
        return Stream.of(
                renaming("shop"),
                renaming("shop.files"),
                renaming("shop.orders"),
                renaming("shop.orders.id"),
                renaming("shop.orders.amount"),
                renaming("shop.orders.twice"),
                renaming("shop.rates.rate"),
                renaming("shop.revenue"),
                renaming("shop.revenue.total"),
                of("describe and tag", ORDERS, "'orders.csv' description 'Sales' tags 'daily' not queryable {"),
                of("label, measure and index", "name text", "name text label index"),
                of("add an optional column", "status text,", "status text, note text,"),
                of("drop a plain column", "status text,", ""),
                of("drop required", RATE, "rate int"),
                of("reorder columns", "name text, country text", "country text, name text"),
                of("add a formula", "status text,", "status text, home = customers.country,"),
                of("stop optimizing", ORDERS, "'orders.csv' not optimized {"),
                of(
                        "retain, reject and partition",
                        ORDERS,
                        "'orders.csv' retain id > 0 reject up to 1 partition by status {"),
                of("load increments", ORDERS, "'orders.csv' incremental from files csv 'later.csv' {"),
                of("respell an analysis", "max(revenue.total)", "MAX( shop.revenue.total )  "),
                of("delete an analysis", "analysis best = select max(revenue.total) as total", ""),
                adding("add a join", "join customers(country) -> rates(country)"),
                adding("add an alias", "alias sales = orders"),
                adding("order the loads", "load order (customers), (orders)"));
    }

    static Stream<Case> sql() {
        return Stream.of(
                adding("add a view", "materialized view one { n int } = $$ select 1 as n $$", "one full"),
                of("edit the SQL", "max(status)", "min(status)", "counts full"),
                of("change a type", "n long", "n int", "counts full"),
                of("add a key", "n long", "n long key", "counts full"),
                of("encrypt a column", "n long", "n long encrypted", "counts full"),
                of("add an optional column", "n long", "n long, latest text"),
                of("change the object's type", "materialized view counts", "sql table counts", "counts full"),
                of("change what it reads", "'orders.csv'", "'later.csv'", withDerived("orders full", "counts full")),
                of("drop what it does not read", "name text, ", ""),
                renaming("shop.counts"));
    }

    private static String[] withDerived(String... loads) {
        return Stream.concat(Stream.of(loads), Stream.of("revenue full", "best full"))
                .toArray(String[]::new);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"staging", "full", "derived", "managed", "none"})
    void needs(Case expected) {
        check(SHOP + MORE, expected);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sql")
    void needsWithSql(Case expected) {
        check(SHOP + MORE + COUNTS, expected);
    }

    private void check(String schema, Case expected) {
        shop.write("shop.schema", schema).load();
        expected.edit().accept(shop);

        assertThat(shop.plannedLoads()).containsExactlyInAnyOrderElementsOf(expected.loads());
        assertThat(shop.save().marks().stream()
                        .filter(mark -> mark.load() != Need.NONE)
                        .map(mark -> mark.object().table() + " " + mark.load().word())
                        .filter(mark ->
                                !mark.startsWith("buyers") || expected.loads().contains(mark)))
                .containsExactlyInAnyOrderElementsOf(expected.loads());
        assertThat(shop.apply())
                .containsExactlyInAnyOrderElementsOf(expected.loads().stream()
                        .map(load -> load.substring(0, load.indexOf(' ')))
                        .toList());
        assertThat(shop.marks()).allMatch(mark -> mark.load() == Need.NONE);
    }

    @Test
    void aDerivedTableThatMissedALoadIsMarked() {
        shop.write("shop.schema", SHOP + "sql table total { n long } = $$ select count(*) as n from orders $$")
                .load();
        shop.edit("count(*)", "sum(cast(status as int))::bigint").save();
        shop.write("data/orders.csv", "id,customer_id,status,amount\n13,2,paid,1.00\n");
        assertThat(shop.service().load(Workshop.CALL, "orders").errors()).hasSize(1);

        shop.edit("sum(cast(status as int))::bigint", "count(*)").save();

        assertThat(shop.marks()).singleElement().asString().contains("older than the last load of orders");
        assertThat(shop.apply()).containsExactly("total");
        assertThat(shop.rows("select total.n")).containsExactly("1");
    }
}
