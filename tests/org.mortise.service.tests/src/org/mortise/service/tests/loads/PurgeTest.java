package org.mortise.service.tests.loads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mortise.model.LoadType.FULL;
import static org.mortise.model.LoadType.INCREMENTAL;
import static org.mortise.model.LoadType.PURGE;
import static org.mortise.model.LoadType.STAGING;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import org.duckdb.DuckDBDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.model.RowDelta;
import org.mortise.service.PurgePreview;
import org.mortise.service.Service;
import org.mortise.service.inspect.TableName;

class PurgeTest extends LoadFixture {
    private static final String SCHEMA = """
            table t from f csv 't.csv' incremental from f csv 'new/*.csv' keep last
              retain year >= 2020 exclude name in erased.name
              { id int key, name text, year int, shout = upper(name) }
            table erased from f csv 'erased.csv' { name text }
            analysis names = select t.name, count(t.id) as n
            """;
    private static final String IDS = "select id from t";

    @BeforeEach
    void start() {
        write(
                "t.csv",
                "id,name,year",
                "1,zzold,2019",
                "2,zzsecret,2021",
                "3,unknown,",
                "4,zzearlier,2010",
                "4,kept,2022");
        write("erased.csv", "name", "nobody");
        define(SCHEMA);
        load(FULL);
    }

    private void erase(String name) {
        write("erased.csv", "name", name);
        service.load(call, "erased");
    }

    /** What the engine's files hold, and what a standard reader finds in staging. */
    private String everythingOnDisk() throws IOException, SQLException {
        StringBuilder all = new StringBuilder();
        for (Path file : files("engine", "retired")) {
            all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
        }
        try (Connection duckdb = new DuckDBDriver().connect("jdbc:duckdb:", new Properties());
                Statement statement = duckdb.createStatement();
                ResultSet rows = statement.executeQuery("select name from read_parquet('"
                        + folder.resolve(".mortise/staging") + "/*.parquet', union_by_name = true)")) {
            while (rows.next()) {
                all.append(rows.getString(1));
            }
        }
        return all.toString().toLowerCase(Locale.ROOT);
    }

    @Test
    void retainActsOnlyInAPurgeAndKeepsRowsWhoseConditionIsNull() {
        assertThat(rows(IDS)).containsExactly("1", "2", "3", "4");
        assertThat(change(PURGE)).isEqualTo(new RowDelta(0, 0, 1));
        assertThat(rows(IDS)).containsExactly("2", "3", "4");
    }

    @Test
    void aPreviewCountsAndChangesNothing() {
        erase("zzsecret");

        assertThat(service.previewPurge(call, Service.EVERYTHING))
                .containsExactly(
                        new PurgePreview(new TableName("s", "t"), 4, 1, 1, 2, List.of("1", "2"), Optional.empty()));
        assertThat(rows(IDS)).hasSize(4);
    }

    @Test
    void purgedRowsAreGoneFromTheDiskThoughAnotherServiceHadThemOpen() throws IOException, SQLException {
        write("new/1.csv", "id,name,year", "5,zzreplaced,2001");
        load(INCREMENTAL);
        write("new/2.csv", "id,name,year", "5,fresh,2024");
        load(INCREMENTAL);
        erase("zzsecret");
        try (Service other = Service.local(folder)) {
            assertThat(rows(other, IDS)).hasSize(5);
            assertThat(everythingOnDisk()).contains("zzsecret", "zzold");
            write("erased.csv", "name", "nobody");
            service.load(call, "t", PURGE);
            service.load(call, "erased");

            assertThat(everythingOnDisk()).doesNotContain("zz").contains("fresh");
            assertThat(rows(other, "select name from names order by name")).containsExactly("fresh", "kept", "unknown");
        }
    }

    @Test
    void erasedRowsDoNotComeBack() throws IOException, SQLException {
        write("erased.csv", "name", "zzsecret");
        load(FULL);
        assertThat(rows(IDS)).containsExactly("1", "3", "4");

        write("new/1.csv", "id,name,year", "2,zzsecret,2021", "6,new,2021", "3,zzsecret,2021");
        assertThat(change(INCREMENTAL)).isEqualTo(new RowDelta(1, 0, 1));
        assertThat(rows(IDS)).containsExactly("1", "4", "6");

        write("erased.csv", "name", "nobody");
        service.load(call, "erased");
        assertThat(everythingOnDisk()).doesNotContain("zzsecret");
    }

    @Test
    void aPurgeSeesRowsThatTheLoadFilterHides() {
        define(SCHEMA.replace("keep last", "keep last load filter year > 2020"));
        load(STAGING);

        assertThat(change(PURGE).removed()).isOne();
    }

    @Test
    void aListMayHaveSeveralColumnsOfOtherScalesAndNulls() {
        write("erased.csv", "name,number", "kept,4.0", "zzold,1.5", "unknown,", ",2");
        define(SCHEMA.replace("name in erased.name", "(id, name) in (erased.number, erased.name)")
                .replace("{ name text }", "{ name text, number decimal(4,1) }"));
        load(FULL);

        assertThat(rows(IDS)).containsExactly("1", "2", "3");
    }

    @Test
    void aTableDoesNotLoadWithoutItsList() {
        define(SCHEMA.replace("erased.csv", "elsewhere.csv"));

        assertThat(service.load(call, "t").errors()).first().asString().contains("exclude needs its list");
    }

    @Test
    void aConditionThatFailsPurgesNothing() {
        define(SCHEMA.replace("year >= 2020", "cast(name as int) > 0"));

        assertThat(attempt(PURGE).errors()).first().asString().contains("retain fails on row 1");
        assertThat(service.previewPurge(call, "t").getFirst().error()).isPresent();
        assertThat(rows(IDS)).hasSize(4);
    }
}
