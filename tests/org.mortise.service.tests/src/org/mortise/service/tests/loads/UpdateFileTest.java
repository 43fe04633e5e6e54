package org.mortise.service.tests.loads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mortise.model.LoadType.FULL;
import static org.mortise.model.LoadType.INCREMENTAL;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.RowDelta;
import org.mortise.staging.TableData.StagedColumn;

class UpdateFileTest extends LoadFixture {
    private static final String KEYED =
            "table t from f csv 't.csv' incremental from f csv 'new/*.csv' { id int key, v text }";
    private static final String KEYLESS =
            "table t from f csv 't.csv' incremental from f csv 'new/*.csv' { id int, v text }";
    private static final String ALL = "select id, v from t";

    private void start(String table) {
        write("t.csv", "id,v", "1,a", "2,b");
        define(table);
        load(FULL);
    }

    @Test
    void aChangedRowKeepsItsPlaceAndANewOneFollows() {
        start(KEYED);
        write("new/1.csv", "id,v", "3,c", "1,x", "3,c");

        assertThat(change(INCREMENTAL)).isEqualTo(new RowDelta(1, 1, 0));
        assertThat(rows(ALL)).containsExactly("1,x", "2,b", "3,c");
    }

    @Test
    void theFirstLoadIsFull() {
        write("t.csv", "id,v", "1,a");
        define(KEYED);
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,a");
        assertThat(notes).contains("s.t has no watermark yet, so it loads in full");
        assertThat(change(INCREMENTAL)).isEqualTo(RowDelta.NONE);
    }

    @Test
    void aFileIsAppendedOnceEvenIfItIsTouchedRenamedOrComesBack() throws IOException {
        start(KEYLESS);
        write("new/1.csv", "id,v", "1,a");
        load(INCREMENTAL);
        write("new/1.csv", "id,v", "1,a");
        load(INCREMENTAL);
        write("new/1.csv", "id,v", "7,z");
        load(INCREMENTAL);
        write("new/1.csv", "id,v", "1,a");
        load(INCREMENTAL);
        Files.move(folder.resolve("new/1.csv"), folder.resolve("new/done.csv"));
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,a", "2,b", "1,a", "7,z");
    }

    @Test
    void anotherFileWithTheSameRowsIsNews() {
        start(KEYLESS);
        write("new/monday.csv", "id,v", "5,e");
        load(INCREMENTAL);
        write("new/tuesday.csv", "id,v", "5,e");

        assertThat(change(INCREMENTAL)).isEqualTo(new RowDelta(1, 0, 0));
    }

    @Test
    void aKeyedFileMayGoBackToEarlierValues() {
        start(KEYED);
        for (String value : List.of("x", "y", "x")) {
            write("new/1.csv", "id,v", "1," + value);
            load(INCREMENTAL);
        }
        assertThat(rows(ALL)).containsExactly("1,x", "2,b");
    }

    @Test
    void filesThatGrowGiveOnlyTheirNewLines() {
        write("logs/b.csv", "id,v", "1,a");
        write("logs/d.csv", "id,v", "2,b", "2,b");
        define("table t from f csv 'logs/*.csv' incremental from f csv 'logs/*.csv' { id int, v text }");
        load(FULL);
        write("logs/a.csv", "id,v", "0,o");
        write("logs/b.csv", "id,v", "1,a", "1,a");
        write("logs/d.csv", "id,v", "2,b", "2,b", "3,c");
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,a", "2,b", "2,b", "0,o", "1,a", "3,c");
    }

    @ParameterizedTest
    @ValueSource(strings = {KEYLESS, "table t from f csv 't.csv' { id int, v text }"})
    void anUpdateThatComesToNameTheTablesOwnFileDoublesNothing(String before) {
        start(before);
        define(KEYLESS.replace("new/*.csv", "*.csv"));
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,a", "2,b");
    }

    @Test
    void rowsOnTheBoundaryOfATableWithNoKeyAreNeitherLostNorDoubled() {
        write("t.csv", "at,v", "1,a", "2,b", "2,b", "2,", ",n");
        define("table t from f csv 't.csv' incremental from f csv 't.csv' since max(at) { at int, v text }");
        load(FULL);
        write("t.csv", "at,v", "1,a", "2,b", "2,b", "2,", ",n", "2,b", "2,c", "3,d", ",m");
        load(INCREMENTAL);

        assertThat(rows("select at, v from t"))
                .containsExactly("1,a", "2,b", "2,b", "2,null", "null,n", "2,b", "2,c", "3,d", "null,m");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            timestamp    |                            | 2024-02-05 09:00:00 | 2024-02-05 08:55:00 | 2024-02-05 08:54:59
            timestamp    | look back interval 1 month | 2024-03-31 09:00:00 | 2024-02-29 09:00:00 | 2024-02-29 08:59:59
            date         |                            | 2024-02-05          | 2024-02-04          | 2024-02-03
            date         | look back interval 36 hours| 2024-02-05          | 2024-02-03          | 2024-02-02
            long         |                            | 1000                | 900                 | 899
            decimal(6,2) | look back 0.5              | 10.00               | 9.50                | 9.49
            double       | look back 0                | 1.5                 | 1.5                 | 1.25
            text         |                            | m                   | m                   | l
            """)
    void anUpdateLooksBack(String type, String clause, String highest, String within, String beyond) {
        write("t.csv", "id,at", "1," + highest);
        define("table t from f csv 't.csv' incremental from f csv 't.csv' since max(at) " + Objects.toString(clause, "")
                + " { id int key, at " + type + " }");
        load(FULL);
        write("t.csv", "id,at", "2," + within, "3," + beyond);
        load(INCREMENTAL);

        assertThat(rows("select id from t")).containsExactly("1", "2");
    }

    @Test
    void aFailedUpdateKeepsTheRowsAndIsTriedAgain() {
        start(KEYED);
        write("new/1.csv", "id,v", "3,c", "3,d");

        assertThat(attempt(INCREMENTAL).errors())
                .singleElement()
                .asString()
                .contains("new/1.csv:3: the key id = 3 is also at new/1.csv:2");
        assertThat(rows(ALL)).hasSize(2);
        assertThat(attempt(INCREMENTAL).errors()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {KEYED, KEYLESS})
    void aFullLoadAsksBeforeItDropsGatheredRows(String table) {
        start(table);
        write("new/1.csv", "id,v", "3,c", "4,d");
        load(INCREMENTAL);
        write("t.csv", "id,v", "2,b", "3,c");

        assertThat(attempt(FULL).errors()).singleElement().asString().contains("no longer has 1 of the rows", "--yes");
        assertThat(rows(ALL)).hasSize(4);
        agree = true;
        load(FULL);
        assertThat(rows(ALL)).containsExactly("2,b", "3,c");
    }

    @Test
    void aFullLoadThatHasTheUpdatesNeitherAsksNorAppliesThemAgain() {
        start(KEYLESS);
        write("new/1.csv", "id,v", "3,c");
        load(INCREMENTAL);
        write("t.csv", "id,v", "2,b", "3,c");
        load(FULL);
        load(INCREMENTAL);

        assertThat(questions).isEmpty();
        assertThat(rows(ALL)).containsExactly("2,b", "3,c");
    }

    @Test
    void anUpdateThatAFullLoadUndidIsAppliedAgain() {
        start(KEYED);
        write("new/1.csv", "id,v", "1,x");
        load(INCREMENTAL);
        load(FULL);
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,x", "2,b");
    }

    @Test
    void incrementalOnlyKeepsAFullLoadAway() {
        start(KEYED.replace("incremental", "incremental only"));
        write("new/1.csv", "id,v", "3,c");
        load(INCREMENTAL);
        agree = true;
        load(FULL);

        assertThat(rows(ALL)).hasSize(3);
        assertThat(notes).contains("s.t says incremental only, so a full load leaves it as it is");
        define(KEYED.replace("incremental", "incremental only").replace("id int", "id long"));
        assertThat(attempt(INCREMENTAL).errors()).singleElement().asString().contains("incremental only forbids");
    }

    @Test
    void columnsMayComeAndGoBetweenUpdates() {
        start(KEYED);
        define(KEYED.replace("id int key, v text", "w double, id int key"));
        write("new/1.csv", "id,w", "2,0.5", "3,1.5");
        load(INCREMENTAL);
        loseEngineFiles();

        assertThat(rows("select id, w from t")).containsExactly("1,null", "2,0.5", "3,1.5");
        assertThat(stored("t").columns()).extracting(StagedColumn::partial).containsExactly(true, false);
    }

    @Test
    void aColumnWithAnotherTypeMakesTheLoadFull() {
        start(KEYED);
        write("t.csv", "id,v", "1,5");
        define(KEYED.replace("v text", "v int"));
        load(INCREMENTAL);

        assertThat(rows("select sum(v)")).containsExactly("5");
        assertThat(notes).contains("s.t has changed since it was loaded, so it loads in full");
    }

    @Test
    void aNewParentGetsItsOldChildren() {
        write("t.csv", "id,v", 100, id -> id + ",p" + id);
        write("c.csv", "parent", "1", "100");
        write("none.csv", "parent");
        define(KEYED + " table c from f csv 'c.csv' incremental from f csv 'none.csv'"
                + " { parent int, shout = upper(t.v) } join c(parent) -> t(id)");
        load(FULL);
        write("new/1.csv", "id,v", "100,late", "1,first");
        load(INCREMENTAL);

        assertThat(rows("select parent, t.v, shout from c")).containsExactly("1,first,FIRST", "100,late,LATE");
    }

    @Test
    void aRotatedFileIsNotAppendedAgain() throws IOException {
        start(KEYLESS);
        write("new/log.csv", "id,v", "5,e");
        load(INCREMENTAL);
        Files.move(folder.resolve("new/log.csv"), folder.resolve("new/log-1.csv"));
        write("new/log.csv", "id,v", "6,f");
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,a", "2,b", "5,e", "6,f");

        Files.move(folder.resolve("new/log-1.csv"), folder.resolve("new/log-2.csv"));
        write("new/log-1.csv", "id,v", "6,f", "7,g");
        write("new/log.csv", "id,v", "8,h");
        load(INCREMENTAL);

        assertThat(rows(ALL)).containsExactly("1,a", "2,b", "5,e", "6,f", "7,g", "8,h");
    }

    @Test
    void aSaveAsksBeforeItDropsGatheredRows() {
        start(KEYLESS);
        write("new/1.csv", "id,v", "5,e");
        load(INCREMENTAL);

        assertThatThrownBy(() -> define("table renamed from f csv 'moved.csv' { id long, v text }"))
                .hasMessageContainingAll("s.t", "gathered 1 of 3 rows", "--yes");
        assertThat(rows(ALL)).containsExactly("1,a", "2,b", "5,e");
    }
}
