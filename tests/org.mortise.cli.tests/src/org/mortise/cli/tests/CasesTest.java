package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The right answers in the {@code expected.md} of each case, reached by init, load and query. */
class CasesTest extends InFolder {
    private static final String SCHEMA = "sample.schema";

    private Run init(String name) throws URISyntaxException {
        Path source = Path.of(CasesTest.class.getResource("/cases/" + name).toURI());
        return folder.run("init", source.toString(), "--name", "sample").succeeded();
    }

    private void load(String name) throws URISyntaxException {
        init(name);
        folder.loaded();
    }

    @Test
    void rowsOnTheIncrementalBoundaryAreNeitherLostNorDoubled() throws URISyntaxException {
        Folder source = new Folder(Path.of(
                CasesTest.class.getResource("/cases/incremental-boundary").toURI()));
        folder.write(SCHEMA, """
                schema sample source files folder '.'
                table orders from files csv 'orders.csv' incremental from files csv 'orders.csv' since max(changed_at)
                { id long key, status text, changed_at timestamp }
                """);
        folder.write("orders.csv", source.read("source_at_load_1.csv")).loaded();
        assertThat(folder.rows("select count(id), max(changed_at)")).containsExactly("3,2024-02-05T09:00:00");

        for (int load = 2; load <= 3; load++) {
            folder.write("orders.csv", source.read("source_at_load_2.csv"))
                    .run("load", "--incremental")
                    .succeeded();
            assertThat(folder.rows("select id, status")).containsExactly("1,new", "2,new", "3,paid", "4,new", "5,new");
        }
    }

    @Test
    void longNumbersDoNotPassThroughADouble() throws URISyntaxException {
        load("big-decimals");

        assertThat(folder.read(SCHEMA)).containsPattern("entry_id +\\S+ key");
        for (String table : List.of("ledger", "ledger_2")) {
            assertThat(folder.rows("select " + table + ".*"))
                    .containsExactly(
                            "70000000000000000001,123456789012345678.91",
                            "70000000000000000002,0.01",
                            "70000000000000000003,-123456789012345678.90",
                            "9007199254740993,0.10");
            assertThat(folder.rows("select count(distinct %1$s.entry_id), sum(%1$s.amount)".formatted(table)))
                    .containsExactly("4,0.12");
        }
    }

    @Test
    void oneOrderOfDayAndMonthHoldsForAColumn() throws URISyntaxException {
        load("day-month-order");

        assertThat(folder.rows("select id, shipped from day_first"))
                .containsExactly("1,2023-04-03", "2,2023-05-11", "3,2023-06-06", "4,2023-04-27");
        assertThat(folder.rows("select id, shipped from month_first"))
                .containsExactly("1,2023-03-04", "2,2023-11-05", "3,2023-06-06", "4,2023-04-27");
    }

    @Test
    void datesThatFitBothOrdersStayTextAndTheUserIsTold() throws URISyntaxException {
        Run init = init("day-month-order");

        assertThat(init.out() + init.err()).containsPattern("ambiguous\\.shipped.*day.*month");
        assertThat(folder.loaded().rows("select shipped from ambiguous")).containsExactly("03/04/2023", "11/05/2023");
    }

    @Test
    void twoChildrenMultiplyNeitherTheirParentNorEachOther() throws URISyntaxException {
        load("fan-out-sum");

        assertThat(folder.rows("select city, sum(fee), sum(price), sum(paid) order by city"))
                .containsExactly("Lyon,30,320,265", "Oslo,45,240,285");
        assertThat(folder.rows("select sum(fee), sum(price), sum(paid)")).containsExactly("75,560,550");
    }

    @Test
    void aLateValueDecidesTheType() throws URISyntaxException {
        load("late-type-change");

        assertThat(folder.read(SCHEMA)).containsPattern("bin +text");
        assertThat(folder.rows("select count(*), count(bin), sum(qty) from readings"))
                .containsExactly("25000,25000,50002.75");
        assertThat(folder.rows("select qty where id = 24990")).containsExactly("2.75");
        assertThat(folder.rows("select bin where id = 24995")).containsExactly("104B");
    }

    @Test
    void lateValuesThatDoNotFitAnIntegerAreBothReported() throws URISyntaxException {
        init("late-type-change");
        folder.write(SCHEMA, folder.read(SCHEMA).replaceAll("(qty|bin) +(decimal\\(.*?\\)|text)", "$1 int"));
        folder.run("save").succeeded();

        assertThat(folder.run("load").ended(1).err())
                .containsPattern("24,?991\\b.*qty.*2\\.75")
                .containsPattern("24,?996\\b.*bin.*104B");
    }

    @Test
    void codesKeepTheirLeadingZeros() throws URISyntaxException {
        load("leading-zeros");

        assertThat(folder.read(SCHEMA)).containsPattern("table depots[^}]*depot_code +text key");
        assertThat(folder.rows("select parcels.depot_code, depots.depot_code"))
                .containsExactly("0042,0042", "42,42", "0042,0042", "0107,0107", "9000,9000");
        assertThat(folder.rows("select depot, sum(weight_kg)"))
                .containsExactlyInAnyOrder("North,2.00", "South,2.00", "East,0.25", "West,3.00");
    }

    @Test
    void nullInAJoinKeyMatchesNothing() throws URISyntaxException {
        init("null-join-keys");
        folder.loaded();

        assertThat(folder.rows("select stock_id, shelves.label"))
                .containsExactly("1,front", "2,", "3,", "4,back", "5,");
        assertThat(folder.rows("select count(*), sum(units) from stock")).containsExactly("5,150");
        assertThat(folder.rows("select count(*), sum(units) from stock where shelves.label is not null"))
                .containsExactly("2,50");
    }
}
