package org.mortise.model.tests.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.model.compare.Change;
import org.mortise.model.compare.Comparison;
import org.mortise.model.compare.Parts;
import org.mortise.model.schema.Schema;

class ComparisonTest {
    private static final String SHOP = """
            schema shop
            source files folder 'data'
            source erp jdbc 'jdbc:postgresql://localhost/erp' user 'etl' password env 'ERP'
            table customers from files csv 'c.csv' (skip 1, trim) { id long key, name text, country text, boss long }
            table orders from erp table 'orders' load filter status <> 'test' {
              id long key, customer long, status text, amount int, gross = ROUND(amount * 2)
            }
            table targets managed { land text key, goal long }
            alias bosses = customers
            join orders(customer) -> customers(id)
            join customers(boss) -> bosses(id)
            join customers(country) -> targets(land) as home
            analysis revenue = select customers.country, sum(orders.gross) as total order by total
            sql table best { place long } = $$ select 1 as place $$
            view top chart bar = select revenue.country, sum(revenue.total) as sold
            dashboard sales { top }
            load order (customers), (orders)
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            schema shop | schema shop description 'd' | shop: description
            schema shop | schema store | shop renamed store
            'data' | 'other' | shop.files: path
            files | disk | shop.files renamed disk
            env 'ERP' | stored 'ERP' | shop.erp: password
            erp jdbc | erp cassandra | shop.erp became cassandra source
            skip 1 | skip 2 | shop.customers: from
            customers | clients | shop.customers renamed clients
            bosses | chiefs | shop.bosses renamed chiefs
            targets | goals | shop.targets renamed goals
            revenue | income | shop.revenue renamed income
            gross | doubled | shop.orders.gross renamed doubled
            total | sum_up | shop.revenue: query; shop.revenue.total renamed sum_up
            name text | title text from 'name' | shop.customers.name renamed title
            name text | name text from 'Title' | shop.customers.name: name in the source
            name text | email text | + shop.customers.email; - shop.customers.name
            name text | name text required index | shop.customers.name: required; shop.customers.name: index
            name text | name = 'x' | shop.customers.name: formula
            amount int | amount decimal(9,2) | shop.orders.amount: type
            * 2 | * 3 | shop.orders.gross: formula
            'test' | 'void' | shop.orders: load filter
            load filter | retain | shop.orders: load filter; shop.orders: retain
            land text key, goal long | goal long, land text key | shop.targets: column order
            managed | from files csv 't.csv' | shop.targets became table; shop.targets: from
            as home | as house | shop.customers(country) -> targets(land) renamed house
            as home | `` | shop.customers(country) -> targets(land): name
            orders(customer) | orders(id) | shop.orders(id) -> customers(id): child columns
            -> bosses(id) | -> customers(id) | shop.customers(boss) -> customers(id): parent
            select 1 | select 2 | shop.best: sql
            sql table | materialized view | shop.best became materialized view
            chart bar | chart pie | shop.top: chart
            top | leaders | shop.top renamed leaders
            { top } | { } | shop.sales: views
            (customers), (orders) | (orders), (customers) | shop: load order
            dashboard sales { top } | alias buyers = customers | + shop.buyers; - shop.sales
            """)
    void namesEachKindOfChangeAndNothingThatMerelyFollows(String old, String fresh, String expected) {
        assertThat(changes(SHOP, SHOP.replace(old, fresh))).containsExactly(expected.split("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            schema shop | schema shop -- a comment
            skip 1, trim | trim, skip 1
            ROUND(amount | round((shop.orders.AMOUNT)
            name text | name text from 'name'
            """)
    void ignoresWhatIsOnlySpelling(String old, String fresh) {
        assertThat(changes(SHOP, SHOP.replace(old, fresh))).isEmpty();
    }

    @Test
    void followsAColumnsDataWhenTwoNamesAreSwapped() {
        String table = "schema s source f folder '.' table t from f csv 't' { %s }";

        assertThat(changes(table.formatted("a int, b int"), table.formatted("b int from 'a', a int from 'b'")))
                .containsExactly("s.t.a renamed b", "s.t.b renamed a");
    }

    @Test
    void followsRenamesThatDependOnEachOther() {
        String after = SHOP.replace("files", "disk")
                .replace("customers", "clients")
                .replace("bosses", "chiefs")
                .replace("gross", "doubled")
                .replace("revenue", "income");

        assertThat(changes(SHOP, after)).hasSize(5).allMatch(change -> change.contains(" renamed "));
    }

    @Test
    void takesATableWithAnotherFileForRenamedOnlyIfItsColumnsTell() {
        String table = "schema s source f folder '.' table %1$s from f csv '%1$s' { %2$s }";

        assertThat(changes(table.formatted("a", "id int, name text"), table.formatted("b", "id int, name text")))
                .containsExactly("+ s.b", "- s.a");
        assertThat(changes(table.formatted("a", "x int, y int, z int"), table.formatted("b", "x int, y int, z int")))
                .containsExactly("s.a renamed b", "s.b: from");
    }

    @Test
    void listsTheDeclarationsOfSchemasThatComeAndGo() {
        assertThat(changes("schema a table t managed { x int }", "schema b table u managed { y int }"))
                .containsExactly("+ b", "+ b.u", "- a", "- a.t");
    }

    @Test
    void aRenameInOneSchemaChangesNothingInAnother() {
        String staff = "schema hr table staff managed { id long key }";
        String pay = "schema pay table slips managed { who long } join slips(who) -> hr.staff(id)";
        List<Schema> after = parse(staff.replace("staff", "people"), pay.replace("staff", "people"));

        assertThat(describe(Comparison.of(parse(staff, pay), after))).containsExactly("hr.staff renamed people");
    }

    @Test
    void comparesADraftWhoseNamesLeadNowhere() {
        String broken = SHOP.replace("amount * 2", "nothing * 2").replace("alias bosses = customers", "");
        List<Schema> draft =
                Language.parse(List.of(new SchemaText("shop.schema", broken))).schemas();

        assertThat(describe(Comparison.of(parse(SHOP), draft))).contains("shop.orders.gross: formula", "- shop.bosses");
    }

    private static List<String> changes(String before, String after) {
        assertThat(after).isNotEqualTo(before);
        return describe(Comparison.of(parse(before), parse(after)));
    }

    private static List<String> describe(Comparison comparison) {
        return comparison.changes().stream().map(ComparisonTest::describe).toList();
    }

    private static String describe(Change change) {
        String name = Parts.nameOf(change.element());
        return switch (change) {
            case Change.Added _ -> "+ " + name;
            case Change.Removed _ -> "- " + name;
            case Change.Renamed(var before, var after) -> Parts.nameOf(before) + " renamed " + after.getName();
            case Change.Retyped _ -> name + " became " + Parts.kindOf(change.element());
            case Change.Changed changed -> name + ": " + Parts.clauseOf(changed.feature());
        };
    }

    private static List<Schema> parse(String... texts) {
        ParsedModel model = Language.parseSaved(Stream.of(texts)
                .map(text -> new SchemaText(text.hashCode() + ".schema", text))
                .toList());
        assertThat(model.problems()).isEmpty();
        return model.schemas();
    }
}
