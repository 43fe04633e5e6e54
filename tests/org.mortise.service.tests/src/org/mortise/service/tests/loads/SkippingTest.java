package org.mortise.service.tests.loads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.LoadType;
import org.mortise.service.Service;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;

/** Tables that are not optimized, partitioned or indexed, beside a twin that is none of these. */
class SkippingTest extends LoadFixture {
    private static final int ROWS = 70_000;
    private static final String HEADER = "id,day,kind,price,weight";
    private static final String TABLE = """
            table t from f csv 't.csv' incremental from f csv 'new.csv' %s
              { id long key index, day date, kind text index, price decimal(9,2) index, weight double index,
                twice = id * 2 index }
            """;
    private static final List<String> FILTERS = List.of(
            "id = 17",
            "id = 2.5",
            "id in (3, 69999, 70001, -4)",
            "id < 9",
            "9 >= id",
            "id between 40 and 50",
            "id > 69990.5",
            "id > 5 and id < 3",
            "id <> 3 and id < 6",
            "day = date '2020-02-03'",
            "day < timestamp '2020-01-02 10:00:00'",
            "month(day) = 3 and day(day) = 1",
            "day is null",
            "kind = 'k7'",
            "kind like 'k19%'",
            "kind > 'k98'",
            "kind = 'new' or kind is null",
            "price <= 0.3",
            "price = 12",
            "weight = 0",
            "weight >= 498.5",
            "twice = 34",
            "id = 17 or kind = 'k7'");

    private static String row(int id, int seed) {
        int mixed = (int) (seed * 2_654_435_761L % 1_000_003);
        return id + "," + (mixed % 101 == 0 ? "" : LocalDate.of(2020, 1, 1).plusDays(mixed % 300)) + ","
                + (mixed % 211 == 0 ? "" : "k" + mixed % 997) + "," + mixed % 5000 / 10.0 + "," + mixed % 1000 / 2.0;
    }

    private void writeRows(int count) {
        write("t.csv", HEADER, count, row -> row((int) (row * 7919L % count), row));
        write("new.csv", HEADER);
    }

    private void expectSameAnswers() {
        for (String filter : FILTERS) {
            String query = "select id, day, kind, price, weight from %s where " + filter.replace("%", "%%");
            assertThat(rows(qualified(query, "t"))).as(filter).isEqualTo(rows(qualified(query, "twin")));
        }
    }

    private static String qualified(String query, String table) {
        return query.formatted(table).replaceAll("\\b(id|day|kind|price|weight|twice)\\b(?!\\()", table + ".$1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "partition by day",
                "not optimized partition by day, kind",
                "not optimized load filter price > 0.1"
            })
    void answersAreThoseOfAnOrdinaryTableAndInItsOrder(String clauses) {
        writeRows(ROWS);
        String twin = TABLE.formatted(clauses.contains("filter") ? "load filter price > 0.1" : "")
                .replace(" index", "")
                .replace("table t ", "table twin ");
        define(TABLE.formatted(clauses) + twin);
        load(LoadType.FULL);
        expectSameAnswers();
        for (int round = 1; round <= 2; round++) {
            int shift = round;
            write("new.csv", HEADER, 300, row -> row(row % 2 == 0 ? row + 1 : ROWS + row * shift, row + 999 * shift));
            load(LoadType.INCREMENTAL);
        }
        expectSameAnswers();
        loseEngineFiles();
        expectSameAnswers();
    }

    @Test
    void aTableThatIsNotOptimizedHasNoEngineFile() {
        writeRows(100);
        String model = "table t from f csv 't.csv' incremental from f csv 'new.csv' %s { id long key, kind text }";
        define(model.formatted(""));
        load(LoadType.FULL);
        assertThat(files("engine")).hasSize(1);

        define(model.formatted("not optimized"));
        write("new.csv", HEADER, "5,,five,,");
        load(LoadType.INCREMENTAL);
        assertThat(rows("select t.kind where t.id = 5")).containsExactly("five");
        load(LoadType.STAGING);
        assertThat(files("engine")).isEmpty();

        define(model.formatted(""));
        write("new.csv", HEADER, "100,,more,,");
        load(LoadType.INCREMENTAL);
        assertThat(files("engine")).isNotEmpty();
        assertThat(rows("select count(t.id)")).containsExactly("101");
    }

    @Test
    void anIncrementalLoadLeavesTheIndexAlone() {
        writeRows(1000);
        define(TABLE.formatted(""));
        load(LoadType.FULL);
        List<Path> indexes = indexFiles();
        assertThat(indexes).hasSize(5);
        write("new.csv", HEADER, "5,,five,,");
        load(LoadType.INCREMENTAL);
        assertThat(rows("select t.id where t.kind = 'five'")).containsExactly("5");
        assertThat(indexFiles()).isEqualTo(indexes);
    }

    private List<Path> indexFiles() {
        return files("engine").stream()
                .filter(file -> file.toString().contains("-index"))
                .toList();
    }

    /** A file that is gone shows what a query does not read. */
    @Test
    void aLookUpReadsOnlyWhereItsRowsLie() {
        writeRows(100);
        define(TABLE.formatted("not optimized"));
        load(LoadType.FULL);
        write("new.csv", HEADER, "100,,more,,");
        load(LoadType.INCREMENTAL);
        service.close();
        Disk.discard(DataFolder.of(folder)
                .stagedFile(stored("t").segments().getFirst().file().id()));
        service = Service.local(folder);
        assertThat(rows("select t.kind where t.id = 100")).containsExactly("more");
        assertThatThrownBy(() -> rows("select t.kind where t.id + t.weight = 100"))
                .hasMessageContaining("is missing");
    }

    @Test
    void aStagingLoadSortsStagingAsTheTableNowSays() {
        writeRows(100);
        define(TABLE.formatted(""));
        load(LoadType.FULL);
        List<String> before = rows("select t.id, t.day");
        define(TABLE.formatted("partition by day"));
        load(LoadType.STAGING);
        assertThat(stored("t").partitionFields()).containsExactly("day");
        loseEngineFiles();
        assertThat(rows("select t.id, t.day")).isEqualTo(before);
    }
}
