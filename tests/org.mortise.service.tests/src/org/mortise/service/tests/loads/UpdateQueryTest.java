package org.mortise.service.tests.loads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mortise.model.LoadType.FULL;
import static org.mortise.model.LoadType.INCREMENTAL;
import static org.mortise.model.LoadType.PURGE;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mortise.model.RowDelta;
import org.mortise.testing.TestDatabase;
import org.mortise.testing.TestDatabase.Product;

/** Incremental loads from real servers. */
class UpdateQueryTest extends LoadFixture {
    private static final String ALL = "select id, v from t order by id, v";

    private void start(TestDatabase database, String comparison, String clause, String columns) {
        define(database.source("d") + " table t from d table 't' incremental from d query $$ select * from t where "
                + comparison + " $$ " + clause + " { " + columns + " }");
        load(FULL);
    }

    @ParameterizedTest
    @CsvSource({"timestamptz, since max(at)", "timestamptz, ''", "timestamp, since max(at)", "timestamp, ''"})
    void aTransactionThatIsOpenAcrossTheWatermarkIsNotLost(String type, String clause) throws SQLException {
        try (TestDatabase database = TestDatabase.of(Product.POSTGRESQL);
                Connection slow = database.connect();
                Statement statement = slow.createStatement()) {
            database.execute(
                    "create table t (id int primary key, v text, at " + type + ")",
                    "insert into t values (1, 'a', now() - interval '1 hour'), (9, 'z', now() - interval '1 day')");
            start(database, "at >= ?", clause, "id int key, v text, at " + type);
            slow.setAutoCommit(false);
            statement.execute("insert into t values (2, 'slow', now() - interval '1 minute')");
            statement.execute("update t set v = 'changed', at = now() - interval '1 minute' where id = 1");
            database.execute("insert into t values (3, 'quick', now())");
            load(INCREMENTAL);
            assertThat(rows(ALL)).containsExactly("1,a", "3,quick", "9,z");

            slow.commit();
            assertThat(change(INCREMENTAL)).isEqualTo(new RowDelta(1, 2, 0));
            assertThat(rows(ALL)).containsExactly("1,changed", "2,slow", "3,quick", "9,z");
        }
    }

    @ParameterizedTest
    @EnumSource(Product.class)
    void rowsOnTheBoundaryArriveOnceWithEitherComparisonAndWithOrWithoutAKey(Product product) {
        try (TestDatabase database = TestDatabase.of(product)) {
            database.execute("create table t (id int, v varchar(9), at "
                    + (product == Product.MARIADB ? "datetime)" : "timestamp)"));
            agree = true;
            for (String variant : List.of(">=| key", ">| key", ">=|", ">|")) {
                String[] parts = variant.split("\\|", -1);
                database.execute(
                        "delete from t",
                        "insert into t values (1, 'a', '2024-02-05 08:00:00'), (2, 'b', '2024-02-05 09:00:00')");
                start(
                        database,
                        "at " + parts[0] + " ? or at = ? and id < 0",
                        "since max(at)",
                        "id int" + parts[1] + ", v text, at timestamp");
                database.execute(
                        "insert into t values (3, 'c', '2024-02-05 09:00:00'), (4, 'd', '2024-02-05 09:00:07')");
                assertThat(change(INCREMENTAL).added()).as(variant).isEqualTo(2);
                assertThat(change(INCREMENTAL).added()).as(variant).isZero();

                assertThat(rows(ALL)).as(variant).containsExactly("1,a", "2,b", "3,c", "4,d");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, timestamp, now()",
        "POSTGRESQL, date, current_date",
        "MARIADB, datetime, now()",
        "SQLITE, timestamp, current_timestamp"
    })
    void theClockNeitherLosesNorDoublesTheRowsOfATableWithNoKey(Product product, String type, String now) {
        try (TestDatabase database = TestDatabase.of(product)) {
            database.execute("create table t (id int, v varchar(9), at " + type + ")");
            String insert = "insert into t values (1, 'same', " + now + ")";
            database.execute(insert);
            start(database, "at > ?", "", "id int, v text, at " + type.replace("datetime", "timestamp"));
            for (int rows = 2; rows < 5; rows++) {
                database.execute(insert);
                assertThat(change(INCREMENTAL).added()).isOne();
                assertThat(rows(ALL)).hasSize(rows);
            }
        }
    }

    @Test
    void aMaterializedViewGathersWhatItsTableGains() {
        write("src.csv", "id,v", "1,a");
        define("""
                table src from f csv 'src.csv' incremental from f csv 'new/*.csv' retain id > 1 { id int key, v text }
                materialized view t incremental $$ select id, upper(v) as v from s.src where id > ? $$ since max(id)
                  { id int, v text } = $$ select id, upper(v) as v from s.src $$
                """);
        load(FULL);
        write("new/1.csv", "id,v", "2,b", "3,c");
        assertThat(service.load(call, "src", INCREMENTAL)
                        .job()
                        .objects()
                        .getLast()
                        .delta())
                .contains(new RowDelta(2, 0, 0));
        assertThat(rows("select id, v from t")).containsExactly("1,A", "2,B", "3,C");

        load(PURGE);
        assertThat(rows("select t.id, t.v from t order by id")).containsExactly("2,B", "3,C");
    }

    @ParameterizedTest
    @CsvSource({"POSTGRESQL, ' key'", "POSTGRESQL, ''", "MARIADB, ' key'", "SQLITE, ''"})
    void theClockSkipsNothingThatIsNewerThanAnExport(Product product, String key) {
        try (TestDatabase database = TestDatabase.of(product)) {
            database.execute(
                    "create table t (id int, v varchar(9), at timestamp)",
                    "insert into t values (1, 'a', '2024-02-05 08:00:00'), (2, 'b', '2024-03-05 09:00:00')");
            write("export.csv", "id,v,at", "1,a,2024-02-05 08:00:00");
            define(database.source("d") + " table t from f csv 'export.csv'"
                    + " incremental from d query $$ select * from t where at >= ? $$ { id int" + key
                    + ", v text, at " + (product == Product.MARIADB ? "timestamptz }" : "timestamp }"));
            load(FULL);
            load(INCREMENTAL);

            assertThat(rows(ALL)).containsExactly("1,a", "2,b");
        }
    }
}
