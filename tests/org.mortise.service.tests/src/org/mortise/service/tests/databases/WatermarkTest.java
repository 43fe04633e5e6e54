package org.mortise.service.tests.databases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.model.LoadType;
import org.mortise.service.Service;
import org.mortise.testing.TestDatabase.Product;

/** An incremental query finds just the new rows, in whatever zones the machine and the server are. */
class WatermarkTest extends DatabaseFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            POSTGRESQL | timestamptz | now() - interval '%s minute' | America/Los_Angeles
            POSTGRESQL | timestamp | now() - interval '%s minute' | America/Los_Angeles
            POSTGRESQL | timestamp | now() - interval '%s minute' | Asia/Tokyo
            MARIADB | timestamp(6) | now(6) - interval %s minute |
            MARIADB | datetime | now() - interval %s minute |
            SQLITE | datetime | datetime('now', '-%s minute') |
            SQLITE | text | strftime('%%FT%%TZ', 'now', '-%s minute') |
            """)
    void byTheServersClock(Product product, String type, String minutesAgo, String serverZone) throws IOException {
        create(product, "create table events (id integer, edition integer, made " + type + ", changed " + type + ")");
        if (serverZone != null) {
            database.execute(
                    "alter database " + database.name() + " set timezone = '" + serverZone + "'",
                    "set time zone '" + serverZone + "'");
        }
        String before = minutesAgo.formatted(10);
        database.execute("insert into events values (1, 1, " + before + ", " + before + ")");
        declare("""
                table events from db table 'events'
                  incremental from db query $$ select * from events e where made >= ? /* ? */ or ? <= e.changed $$
                { id long key, edition int }""");
        onMachineIn("Pacific/Kiritimati");
        load();
        database.execute(
                "update events set edition = 2",
                "insert into events values (2, 2, " + before + ", " + minutesAgo.formatted(0) + ")");
        onMachineIn("America/Adak");
        update();

        assertThat(rows("select * from events order by id")).containsExactly("1|1", "2|2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            POSTGRESQL | timestamp | timestamp | '2024-03-10 02:30:00.5' | '2024-03-10 02:30:00.500001'
            POSTGRESQL | timestamptz | timestamptz | '2024-11-03 05:30Z' | '2024-11-03 05:30:01Z'
            POSTGRESQL | text | text | 'a''); --' | 'b'
            POSTGRESQL | numeric(20,1) | decimal(20,1) | 9007199254740993.1 | 9007199254740993.2
            MARIADB | datetime(6) | timestamp | '2024-03-10 02:30:00.5' | '2024-03-10 02:30:00.500001'
            MARIADB | timestamp | timestamptz | '2024-03-10 08:15:00' | '2024-03-10 08:15:01'
            MARIADB | date | date | '2011-12-30' | '2011-12-31'
            MARIADB | bigint | long | 9007199254740993 | 9007199254740994
            SQLITE | datetime | timestamp | '2024-03-10T02:30:00' | '2024-03-10T02:30:01'
            SQLITE | integer | long | 9007199254740995 | 9007199254740996
            """)
    void byTheGreatestValue(Product product, String declared, String type, String first, String second)
            throws IOException {
        create(
                product,
                "create table events (id integer, mark " + declared + ")",
                "insert into events values (1, " + first + ")");
        declare("table events from db table 'events'"
                + " incremental from db query $$ select * from events where mark >= ? $$ since max(mark)"
                + " { id long, mark " + type + " }");
        onMachineIn("America/New_York");
        load();
        database.execute("insert into events values (2, " + second + ")");
        update();
        update();

        assertThat(rows("select id from events order by id")).containsExactly("1", "2");
    }

    @Test
    void eachParameterTakesTheFormOfItsOwnColumn() throws IOException {
        create(
                Product.MARIADB,
                "create table heads (id int, changed datetime)",
                "create table parts (id int, changed timestamp null)",
                "insert into heads values (1, now() - interval 1 hour), (2, now() - interval 1 hour)",
                "insert into parts select * from heads");
        declare("""
                table t from db query $$ select id, 1 as edition from heads $$
                  incremental from db query $$ select id, 2 as edition from heads h join parts as p using (id)
                    where h.changed >= ? or p.changed >= ? $$
                { id int key, edition int }""");
        load();
        database.execute("update parts set changed = now() where id = 2");
        update();

        assertThat(rows("select * from t order by id")).containsExactly("1|1", "2|2");
    }

    @Test
    void aClockIsNotComparedWithNumbers() throws IOException {
        create(Product.SQLITE, "create table events (made integer)", "insert into events values (unixepoch())");
        declare("table events from db table 'events'"
                + " incremental from db query $$ select * from events where made >= ? $$ { made long }");
        load();
        assertThat(service.load(CALL, Service.EVERYTHING, LoadType.INCREMENTAL).errors())
                .singleElement()
                .asString()
                .contains("add since max(made)");
    }

    private void update() {
        assertThat(service.load(CALL, Service.EVERYTHING, LoadType.INCREMENTAL).errors())
                .isEmpty();
    }
}
