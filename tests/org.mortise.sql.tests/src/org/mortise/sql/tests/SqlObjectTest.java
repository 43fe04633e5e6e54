package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.service.Call;
import org.mortise.service.Service;
import org.mortise.service.Validation;
import org.mortise.service.inspect.Preview;
import org.mortise.service.inspect.TableName;

class SqlObjectTest extends ShopFixture {
    private static final String TOTALS = """
            sql table totals { customer_id int key, total decimal(12,2), half = total * 0.5 } = $$
              select customer_id, sum(doubled) as total from shop.orders where customer_id > 0 group by 1
            $$
            join totals(customer_id) -> customers(id)
            """;

    @Test
    void loadsAfterWhatItReadsAndJoinsLikeAnyTable() throws IOException {
        declare("materialized view best { top decimal(20,3) } = $$ select max(half) as top from totals $$\n" + TOTALS);
        succeed("load");
        assertThat(query("select customers.country, sum(totals.total)")).containsExactly("DK,10.00", "SE,61.50");

        write("orders.csv", ORDERS + "6,2,paid,2025-03-01,100\n");
        succeed("load", "orders");

        assertThat(query("select top from best")).containsExactly("105.000");
    }

    @Test
    void followsTheViewThatItReads() throws IOException {
        String counted = "sql table counted { n long } = $$ select n from some_orders $$\n";
        declare("view some_orders = select count(*) as n from orders where status = 'paid'\n" + counted);
        succeed("load");
        write("orders.csv", ORDERS + "6,2,paid,2025-03-01,100\n");
        succeed("load", "orders");
        assertThat(query("select n from counted")).containsExactly("4");

        declare("view some_orders = select count(*) as n from orders where status = 'open'\n" + counted);
        assertThat(succeed("plan", "--format", "csv")).containsPattern("counted,full");
        succeed("apply");

        assertThat(query("select n from counted")).containsExactly("1");
    }

    @Test
    void appearsInThePlanWhenWhatItReadsChanges() throws IOException {
        declare(TOTALS);
        succeed("load");

        write("shop.schema", SHOP.replace("amount * 2", "amount * 3") + TOTALS);

        assertThat(succeed("plan", "--format", "csv")).containsPattern("totals,full");
        succeed("apply");
        assertThat(query("select sum(total) from totals")).containsExactly("107.25");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            int           | 2.75                                | 2.75 does not fit int
            int           | 2147483648                          | 2147483648 does not fit int
            long          | 0.5::double                         | 0.5 does not fit long
            decimal(12,2) | 1.005                               | 1.005 does not fit decimal(12,2)
            decimal(12,2) | 1 / 3                               | does not fit decimal(12,2)
            decimal(3,2)  | 10                                  | 10 does not fit decimal(3,2)
            decimal(12,2) | 'nan'::double                       | does not fit decimal(12,2)
            double        | 9007199254740993                    | 9007199254740993 does not fit double
            date          | timestamp '2025-01-01 00:00:01'     | does not fit date
            json          | '{no'                               | does not fit json
            int required  | null                                | the value is null, but the column is required
            """)
    void aValueThatDoesNotFitFailsTheLoad(String type, String value, String error) throws IOException {
        declare("sql table t { v " + type + " } = $$ select " + value + " as v $$");

        assertThat(fail("load", "t")).contains("column v", error);
    }

    @Test
    void valuesThatFitAreConverted() throws IOException {
        declare("""
                sql table t { a int, b decimal(38,20), c double, d date, e text, f timestamptz, g long } = $$
                  select 2.00 as a, 0.3::double as b, 0.30000000000000000000 as c, timestamp '2025-01-01' as d,
                    1.50 as e, timestamp '2025-06-01 12:00:00' as f, null as g
                $$""");
        succeed("load", "t");

        assertThat(query("select * from t"))
                .containsExactly("2,0.30000000000000000000,0.3,2025-01-01,1.50,2025-06-01T12:00:00Z,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sql table t { id long } = $$ select id from ordres $$      | 9:45: error: there is no table called ordres
            sql table t { id long } = 'select ''a'', ip from orders'   | 9:42: error: there is no column called ip
            sql table t { id long, idd int } = $$ from orders $$       | 9:24: error: the SQL gives no column called idd
            sql table t { id date } = $$ select id from orders $$      | the SQL gives id as long, not date
            sql table t { id long } = $$ select id, id from orders $$  | several columns called id
            sql table t = $$ select id from orders $$                  | t has no columns yet
            sql table t { id long } = $$ from read_csv('a.csv') $$     | read_csv cannot be used
            sql table t { id long } = $$ select ? as id $$             | write the value
            sql table t { id long } = $$ from u $$ sql table u { id long } = $$ from t $$ | needs itself
            materialized view t on files { id long } = $$ select 1 $$  | files is no Spark source
            sql table t incremental $$ select 1 $$ { id long } = $$ select 1 as id $$ | a materialized view
            materialized view t incremental $$ select ip $$ { id long key } = $$ select 1 as id $$ | 9:43: error
            """)
    void faultsShowBeforeAnyLoad(String declaration, String error) throws IOException {
        declare(declaration);

        assertThat(fail("check")).contains(error);
        assertThat(fail("save")).contains(error);
    }

    @Test
    void aFormulaMayReadAnObjectMadeOfItsTablesOtherColumns() throws IOException {
        write(
                "shop.schema",
                SHOP.replace("country text }", "country text, place = ranks.place }")
                                .replace(", land = customers.country", "")
                        + """
                sql table ranks { id int key, place long } = $$
                  with ranked as (select id, rank() over (order by name) as place_ from customers)
                  select id, place_ as "place" from (select * from ranked)
                $$
                join customers(id) -> ranks(id)
                """);
        succeed("load");

        assertThat(query("select customers.id, customers.place from customers")).containsExactly("1,3", "2,1", "3,2");
    }

    @Test
    void writesColumnBlocksInTheOrderOfReadingWithNoLoad() throws IOException {
        declare("""
                sql table second = $$ select n + 1 as "next one" from first $$
                sql table first = $$ select land, count(*) as n, sum(amount) as total from orders group by 1 $$
                """);

        succeed("columns");

        assertThat(declared()).isEqualTo("""
                sql table second {
                  "next one" long
                } = $$ select n + 1 as "next one" from first $$
                sql table first {
                  land  text,
                  n     long,
                  total decimal(38,2)
                } = $$ select land, count(*) as n, sum(amount) as total from orders group by 1 $$
                """);
        assertThat(succeed("columns")).contains("No column block differs");
        succeed("load");
    }

    @Test
    void rewritingKeepsHandEdits() throws IOException {
        String sql = " = $$ select id, placed, amount, status from orders $$\n";
        declare("""
                sql table t {
                  number long key from 'id', -- renamed
                  old    text,
                  amount decimal(6,2) measure description 'Narrowed',
                  status int required,
                  twice  = amount * 2
                }""" + sql);
        String expected = """
                sql table t {
                  number long key from 'id', -- renamed
                  placed date,
                  amount decimal(6,2) measure description 'Narrowed',
                  status text required,
                  twice  = amount * 2
                }""" + sql;

        String before = SHOP + declared();
        Problem problem = Validation.parse(List.of(new SchemaText("shop.schema", before)))
                .problems()
                .getFirst();
        succeed("columns", "t");

        assertThat(declared()).isEqualTo(expected);
        assertThat(TextEdit.apply(before, problem.fixes().getLast().edits())).isEqualTo(SHOP + expected);
    }

    @Test
    void aColumnThatTheBlockLeavesOutIsOnlyAWarning() throws IOException {
        declare("sql table t { id long } = $$ select id, status from orders $$");

        Run check = run("check");

        assertThat(check.status()).isZero();
        assertThat(check.out() + check.err()).contains("warning: the SQL also gives status");
    }

    @Test
    void previewsADraftOnTheLoadedData() throws IOException {
        succeed("load");
        declare("sql table t { half int } = $$ select id / 2 as half from orders where id > 1 order by id $$");

        try (Service service = Service.local(folder)) {
            Call call = Call.unattended();
            Preview preview = service.preview(call, service.draft(call), new TableName("shop", "t"), 10);

            assertThat(preview.rowCount()).isOne();
            assertThat(preview.problem().orElseThrow()).contains("1.5 does not fit int");
        }
    }
}
