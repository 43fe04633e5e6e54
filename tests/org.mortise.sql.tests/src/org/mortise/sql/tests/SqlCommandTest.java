package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SqlCommandTest extends ShopFixture {
    @Test
    void seesWhatQuerySees() throws IOException {
        declare("""
                alias buyers = customers
                analysis revenue = select customers.country, sum(orders.amount) as total
                view paid = select customers.name, count(orders.id) as n, sum(orders.amount) where status = 'paid'
                """);
        succeed("load");

        assertThat(sql("select * from orders")).hasSize(4).isEqualTo(query("select * from orders"));
        assertThat(sql("select id, doubled, land from Shop.ORDERS where id = 2"))
                .containsExactly("2,40.50,SE");
        assertThat(sql("select name from buyers where id = 1")).containsExactly("Zoë of the long name");
        assertThat(sql("select * from revenue order by 1")).containsExactly("DK,5.00", "SE,30.75", ",");
        assertThat(sql("select a.name, b.n, a.column3 from paid a join paid b using (name) order by 1"))
                .containsExactly("Bo,1,5.00", "Zoë of the long name,1,10.50");
    }

    @Test
    void everyTypeComesBackUnchanged() throws IOException {
        declare(allTypes() + "view all_kinds = select * from kinds\nsql table again " + ALL_TYPES
                + " = $$ select * from kinds $$");
        succeed("load");

        List<String> expected = query("select * from kinds");
        assertThat(sql("from kinds")).hasSize(4).isEqualTo(expected);
        assertThat(sql("from all_kinds")).isEqualTo(expected);
        assertThat(query("select * from again")).isEqualTo(expected);
        assertThat(sql("select id from kinds where t = 'twelve bytes' or t = 'thirteen byté 🙂' or j->>'a' = '1'"))
                .containsExactly("2", "4");
    }

    @Test
    void scansALargeTableSeveralTimesAndKeepsItsOrder() throws IOException {
        int rows = 150_001;
        write(
                "many.csv",
                IntStream.range(0, rows)
                        .mapToObj(i -> i + "," + (i % 7 == 0 ? "" : i % 300) + ","
                                + (i % 5 == 0 ? "" : "group number " + i % 11) + ","
                                + (i % 3 == 0 ? "" : "x".repeat(i % 14) + i) + "\n")
                        .collect(Collectors.joining("", "id,n,grp,note\n", "")));
        declare("""
                table many from files csv 'many.csv' { id long key, n long, grp text, note text }
                sql table backwards { id long key, n int, grp text, note text } = $$ from many order by id desc $$
                """);
        succeed("load");

        List<String> all = query("select * from many");
        assertThat(sql("from many")).isEqualTo(all);
        assertThat(query("select * from backwards")).isEqualTo(all.reversed());
        assertThat(sql("select count(*) from many a join many b on a.id = b.id + 1"
                        + " where a.id in (select id from many)"))
                .containsExactly("150000");
        assertThat(sql("select grp, sum(n), count(note) from many group by 1 order by 1"))
                .isEqualTo(query("select grp, sum(n), count(note) from many order by grp"));
    }

    @Test
    void namesNeedASchemaOnlyWhereSeveralHaveThem() throws IOException {
        write("main.schema", """
                schema main
                source files folder '.'
                table customers from files csv 'customers.csv' load filter id = 1 { id int key }
                sql table own { n long } = $$ select count(*) as n from customers $$
                """);
        succeed("load");

        assertThat(sql("select (select count(*) from main.customers),"
                        + " (select count(*) from shop.customers), n from own"))
                .containsExactly("1,3,1");
        assertThat(fail("sql", "from customers")).contains("write main.customers or shop.customers");
        assertThat(sql("with orders as (from orders where id < 3) select count(*) from orders"))
                .containsExactly("2");
        assertThat(sql("with recursive n(i) as (select 1 union all select i + 1 from n where i < 3) from n; -- end"))
                .containsExactly("1", "2", "3");
    }

    @Test
    void aSchemaWithANameOfDuckDbsIsReadWithoutIt() throws IOException {
        write("temp.schema", "schema temp sql table seven { n int } = $$ select 7 as n $$");
        succeed("load", "temp");

        assertThat(fail("sql", "from temp.seven")).contains("DuckDB keeps it for itself");
        assertThat(sql("from seven")).containsExactly("7");
    }

    @Test
    void oneStatementLeavesNothingToTheNext() throws IOException {
        succeed("load");
        assertThat(sql("select count(*) from shop.orders")).containsExactly("4");

        write("orders.csv", ORDERS + "6,2,paid,2025-03-01,100\n");
        succeed("load");

        assertThat(sql("select count(*) from shop.orders")).containsExactly("5");
    }

    @Test
    void typesThatMortiseLacksAreShownExactlyOrRefused() {
        assertThat(sql("select [1, 2], {a: 'x'}, interval 2 day, null, 200::utinyint, sum(9223372036854775807)"
                        + " from range(2)"))
                .containsExactly("\"[1,2]\",\"{\"\"a\"\":\"\"x\"\"}\",2 days,,200,18446744073709551614");
        assertThat(fail("sql", "select 'infinity'::date as d")).contains("column d: infinity does not fit date");
        assertThat(fail("sql", "select '24:00:00'::time")).contains("does not fit time");
        assertThat(fail("sql", "select '2025-01-01 00:00:00.000000001'::timestamp_ns"))
                .contains("does not fit");
        assertThat(fail("sql", "select 170141183460469231731687303715884105727"))
                .contains("does not fit");
    }

    @Test
    void instantsAreTakenInUtcAndTheGregorianCalendar() {
        assertThat(sql("select year(t), hour(t), t::date from (select timestamptz '2025-01-01 00:30:00+01' as t)"))
                .containsExactly("2024,23,2024-12-31");
    }

    @Test
    void errorsNameTheirPlace() {
        assertThat(fail("sql", "from orders")).contains("orders has not been loaded");
        succeed("load");

        assertThat(fail("sql", "select 'é',\n  amont from orders")).contains("sql:2:3: error:", "amont", "amount");
        assertThat(fail("sql", "from order")).contains("sql:1:6: error: syntax error");
        assertThat(fail("sql", "from ordes"))
                .contains("sql:1:6: error: there is no table called ordes; did you mean orders?");
        assertThat(fail("sql", "select name::int from customers")).contains("could not convert string");
        assertThat(fail("sql", "select ?")).contains("write the value");
        assertThat(fail("sql", " -- nothing")).contains("is empty");
    }

    @Test
    void readsAFileAndExports() throws IOException {
        succeed("load");
        write("ask.sql", "select id from orders order by id desc limit 1;\n");

        succeed("sql", "-f", "ask.sql", "-o", folder.resolve("out.csv").toString());

        assertThat(Files.readAllLines(folder.resolve("out.csv"))).hasSize(2).endsWith("5");
        assertThat(sql("describe customers")).hasSize(3).first().asString().startsWith("id,INTEGER");
    }
}
