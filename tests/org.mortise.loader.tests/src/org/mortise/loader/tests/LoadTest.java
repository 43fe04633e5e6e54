package org.mortise.loader.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.storage.StoredCatalog;
import org.mortise.loader.LoadListener;
import org.mortise.loader.LoadReport;
import org.mortise.loader.Loader;
import org.mortise.loader.Outcome;
import org.mortise.loader.Phase;
import org.mortise.loader.TableResult;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.schema.Table;
import org.mortise.staging.Publication;

class LoadTest {
    private static final String TWO_TABLES =
            "table a from f csv 'a.csv' { id int key } table b from f csv 'b.csv' { id int key } join a(id) -> b(id)";
    /** Enough for several parts. */
    private static final int MANY = 150_000;

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void create() {
        project = new Project(folder);
    }

    @Test
    void identicalRowsWithOneKeyCollapse() {
        project.file("t.csv", "id,v", "2,b", "1,", "2,b", "1,", "3,c", "2,b")
                .define("table t from f csv 't.csv' { id int key, v text }");

        TableResult.Loaded result = (TableResult.Loaded) project.load().tables().getFirst();

        assertThat(List.of(result.read(), result.collapsed(), result.rows())).containsExactly(6L, 3L, 3L);
        assertThat(result.bytes())
                .isEqualTo(project.files().stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum());
        assertThat(project.rows("t")).containsExactly("2|b", "1|null", "3|c");
    }

    @Test
    void aTableWithNoKeyKeepsRepeatedRows() {
        project.file("t.csv", "v", "1", "1").define("table t from f csv 't.csv' { v int }");

        assertThat(project.loaded().rows("t")).containsExactly("1", "1");
    }

    @Test
    void differingRowsWithOneKeyFailTheTableAndNameBothLines() {
        project.file("t.csv", "site,id,v", "north,1,a", "south,1,\"two\nlines\"", "north,1,b")
                .define("table t from f csv 't.csv' { site text key, id int key, v text }");

        assertThat(project.load().errors())
                .singleElement()
                .asString()
                .contains("t.csv:5: the key (site, id) = ('north', 1)", "t.csv:2", "another value in v", "keep last");
        assertThat(project.files()).isEmpty();
    }

    @Test
    void keepLastByTakesTheGreatestThenTheLaterAndNullsLose() {
        project.file("t.csv", "id,at,v", "1,5,a", "1,,b", "1,4,c", "2,1,d", "2,1,e", "3,,f", "3,,g", "4,,h", "4,-1,i")
                .define("table t from f csv 't.csv' keep last by at { id int key, at int, v text }");

        assertThat(project.loaded().rows("t")).containsExactly("1|5|a", "2|1|e", "3|null|g", "4|-1|i");
    }

    @Test
    void keepLastFollowsSourceOrderAcrossParts() throws SQLException {
        many(row -> row % 1000 + "," + row)
                .define("table t from f csv 't.csv' keep last { id int key, n int, pad text }")
                .loaded();

        assertThat(project.rows("t"))
                .map(row -> Integer.valueOf(row.split("\\|")[1]))
                .isEqualTo(IntStream.range(MANY - 1000, MANY).boxed().toList());
        String staging = "read_parquet('" + folder.resolve(".mortise/staging") + "/*', union_by_name = true, "
                + "file_row_number = true)";
        try (Connection duck = new DuckDBDriver().connect("jdbc:duckdb:", new Properties());
                Statement sql = duck.createStatement();
                ResultSet counts = sql.executeQuery(
                        "select count(*) filter (n = file_row_number), count(position) from " + staging)) {
            counts.next();
            assertThat(List.of(counts.getInt(1), counts.getInt(2))).containsExactly(MANY, MANY - 1000);
        }
    }

    @Test
    void aSupersededValueDoesNotWidenItsColumn() {
        project.file("t.csv", "id,v,w", "1," + "9".repeat(30) + ",old", "2,,", "1,5,new")
                .define("table t from f csv 't.csv' keep last { id int key, v decimal(38,0), w text }")
                .loaded();
        Table table = project.table("t");

        try (StoredCatalog catalog = project.open()) {
            assertThat(project.rows(catalog, "t")).containsExactly("2|null|null", "1|5|new");
            assertThat(catalog.column(table, table.getColumns().get(1)))
                    .isInstanceOfSatisfying(
                            StoredColumn.Narrow.class, v -> assertThat(v.max()).isEqualTo(5));
            assertThat(catalog.column(table, table.getColumns().get(2)))
                    .isInstanceOfSatisfying(
                            StoredColumn.Dictionary.class,
                            w -> assertThat(w.codes().targets()).isOne());
        }
    }

    @Test
    void theFirstOfSeveralBadRowsIsReported() {
        many(row -> row + "," + (row >= 60_000 ? "bad" + row : row))
                .define("table t from f csv 't.csv' { id int key, n int, pad text }");

        assertThat(project.load().errors()).singleElement().asString().contains("t.csv:60002", "bad60000");
        assertThat(project.files()).isEmpty();
    }

    @Test
    void aNullKeyIsABadRow() {
        project.file("t.csv", "id,v", "1,a", ",b").define("table t from f csv 't.csv' { id int key, v text }");

        assertThat(project.load().errors()).singleElement().asString().contains("t.csv:3", "id");
    }

    @Test
    void aFailedTableKeepsItsDataWhileTheRestPublish() {
        project.file("a.csv", "id", "1", "2")
                .file("b.csv", "id", "1")
                .define(TWO_TABLES)
                .loaded();
        project.file("a.csv", "id", "x").file("b.csv", "id", "3", "2");

        LoadReport report = project.load();

        assertThat(report.outcome()).isEqualTo(Outcome.FINISHED_WITH_ERRORS);
        assertThat(project.rows("a")).containsExactly("1", "2");
        assertThat(project.rows("b")).containsExactly("3", "2");
        assertThat(project.parents(0)).containsExactly(-1, 1);
        try (Loader loader = Loader.open(folder, LoadListener.SILENT, Cancellation.NEVER)) {
            assertThat(loader.lastPublication().map(Publication::job)).hasValue(2L);
            assertThat(loader.lastPublication().map(Publication::withErrors)).hasValue(true);
        }
    }

    @Test
    void emptyingATableNeedsConfirmation() {
        project.file("a.csv", "id", "1", "2")
                .file("b.csv", "id")
                .define(TWO_TABLES)
                .loaded();
        project.file("a.csv", "id");

        assertThat(project.load().errors()).singleElement().asString().contains("a: ", "remove the 2", "--yes");
        assertThat(project.rows("a")).hasSize(2);

        LoadListener yes = new LoadListener() {
            @Override
            public boolean confirmEmptying(Table table, long rowsNow) {
                return rowsNow == 2;
            }
        };
        assertThat(project.load(yes, Cancellation.NEVER).outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(project.rows("a")).isEmpty();
        assertThat(project.parents(0)).isEmpty();
    }

    @Test
    void aJobStoppedAtAnyMomentPublishesNothingAndLeavesNoFiles() {
        project.file("a.csv", "id", "1")
                .file("b.csv", "id", "1")
                .define(TWO_TABLES)
                .loaded();
        project.file("a.csv", "id", "3", "2", "2").file("b.csv", "id", "2");
        List<Path> before = project.files();
        int stops = 0;
        for (; ; stops++) {
            AtomicInteger checksLeft = new AtomicInteger(stops);
            try {
                project.load(LoadListener.SILENT, () -> checksLeft.decrementAndGet() < 0);
                break;
            } catch (CancelledException _) {
                assertThat(project.files()).isEqualTo(before);
                assertThat(project.rows("a")).containsExactly("1");
            }
        }
        assertThat(stops).isGreaterThan(10);
        assertThat(project.parents(0)).containsExactly(-1, 0);
    }

    @Test
    void progressRisesThroughThePhases() {
        record Step(Phase phase, double fraction, long rows) {}
        List<Step> steps = new CopyOnWriteArrayList<>();
        LoadListener listener = new LoadListener() {
            @Override
            public void progress(Table table, Phase phase, double fraction, long rows) {
                steps.add(new Step(phase, fraction, rows));
            }
        };

        many(row -> row + ",1")
                .define("table t from f csv 't.csv' { id int key }")
                .load(listener, Cancellation.NEVER);

        assertThat(steps).map(Step::phase).isSorted();
        assertThat(steps).map(Step::fraction).isSorted().anyMatch(fraction -> fraction > 0 && fraction < 1);
        assertThat(steps).endsWith(new Step(Phase.BUILDING, 1, MANY), new Step(Phase.DONE, 1, MANY));
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() {
        project.file("a.csv", "id", "1").file("b.csv", "id", "1").define(TWO_TABLES);
        Path staging = folder.resolve(".mortise/staging");
        LoadListener removingTheFolder = new LoadListener() {
            @Override
            public void progress(Table table, Phase phase, double fraction, long rows) {
                assertThat(staging.toFile().delete() || Files.notExists(staging))
                        .isTrue();
            }
        };

        assertThatThrownBy(() -> project.load(removingTheFolder, Cancellation.NEVER, "a"))
                .hasMessageContainingAll("cannot write " + staging, "no such file or folder");
        assertThatThrownBy(() -> project.rows("a")).hasMessage("a has not been loaded; run mortise load s.a");
    }

    @Test
    void reloadingLeavesOnlyTheNewFiles() throws IOException {
        project.file("a.csv", "id", "1")
                .file("b.csv", "id", "1")
                .define(TWO_TABLES)
                .loaded();
        List<Path> before = project.files();
        Files.writeString(folder.resolve(".mortise/staging/left-by-a-killed-job.parquet"), "PAR1");

        assertThat(project.loaded().files()).hasSameSizeAs(before).doesNotContainAnyElementsOf(before);
    }

    private Project many(IntFunction<String> idAndN) {
        String pad = "," + "x".repeat(100);
        return project.file(
                "t.csv",
                "id,n,pad",
                IntStream.range(0, MANY)
                        .mapToObj(row -> idAndN.apply(row) + pad)
                        .collect(Collectors.joining("\n")));
    }
}
