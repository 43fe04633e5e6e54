package org.mortise.service.tests.databases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mortise.service.databases.DatabaseOptions;
import org.mortise.testing.TestDatabase.Product;

/** Every value arrives as the database has it, whatever the machine's zone and locale. */
class TypesTest extends DatabaseFixture {
    /** The first skipped 30 December 2011, and the second 02:30 on 10 March 2024. */
    private static final List<String> ZONES = List.of("Pacific/Apia", "America/New_York", "Asia/Kolkata");

    /** @param cases for each column its declared type, a literal, the detected type and the value, with bars between */
    private void check(Product product, String cases, String... preparation) throws IOException {
        List<String[]> columns =
                cases.lines().map(line -> line.split(" *\\| *", -1)).toList();
        create(product, preparation);
        String list = IntStream.range(0, columns.size())
                .mapToObj(i -> "c" + i + " " + columns.get(i)[0])
                .collect(Collectors.joining(", "));
        database.execute(
                "create table t (id integer primary key, " + list + ")",
                "insert into t values (1, "
                        + columns.stream().map(each -> each[1]).collect(Collectors.joining(", ")) + ")",
                "insert into t (id) values (2)");
        onMachineIn(ZONES.getFirst());
        init();
        service.extend(
                CALL,
                service.propose(
                        CALL,
                        request(database.urlWithUser())
                                .with(DatabaseOptions.NONE.withQuery("q", "select * from t; -- all")),
                        service.draft(CALL),
                        "shop"));
        service.save(CALL, Optional.empty());
        for (String zone : ZONES) {
            onMachineIn(zone);
            load();
            for (String table : List.of("t", "q")) {
                assertThat(contentOf(table))
                        .as(table + " in " + zone)
                        .containsExactlyElementsOf(columns.stream()
                                .map(each -> each[2] + " " + each[3] + " null")
                                .toList());
            }
        }
    }

    @Test
    void postgreSql() throws IOException {
        check(
                Product.POSTGRESQL,
                """
                boolean | true | boolean | true
                smallint | -32768 | int | -32768
                bigint | 9007199254740993 | long | 9007199254740993
                oid | 4294967295 | long | 4294967295
                numeric(12,2) | -0.05 | decimal(12,2) | -0.05
                numeric(38,10) | 1e27 + 1e-10 | decimal(38,10) | 1000000000000000000000000000.0000000001
                numeric | 12.500 | decimal(38,3) | 12.500
                numeric | 1e40 | text | 10000000000000000000000000000000000000000
                numeric(50,5) | 1.5 | decimal(38,5) | 1.50000
                numeric(3,-2) | 12300 | decimal(38,0) | 12300
                money | 92233720368547758.07 | decimal(38,2) | 92233720368547758.07
                real | 1.1 | double | 1.1
                float8 | 0.30000000000000004 | double | 0.30000000000000004
                text | 'Zoë 😀' | text | Zoë 😀
                varchar(9) | '' | text |
                char(5) | 'ab' | text | ab
                uuid | 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11' | text | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
                bytea | '\\x00ff' | binary | 00ff
                date | '2011-12-30' | date | 2011-12-30
                date | '1582-10-10' | date | 1582-10-10
                date | '0044-03-15 BC' | date | -0043-03-15
                time | '23:59:59.999999' | time | 23:59:59.999999
                timetz | '10:00+05:30' | text | 10:00:00+05:30
                timestamp | '2024-03-10 02:30:00.25' | timestamp | 2024-03-10T02:30:00.25
                timestamptz | '1890-01-01 12:00+05:30' | timestamptz | 1890-01-01T06:30:00Z
                interval | '1 year 2 days' | text | P1Y2D
                jsonb | '{"a": 1.10}' | json | {"a": 1.10}
                int[] | '{{1,2},{3,null}}' | json | [[1,2],[3,null]]
                text[] | array['a"b', 'NULL'] | json | ["a\\"b","NULL"]
                mood | 'glad' | text | glad
                pair | (1, 'x') | json | {"n":1,"s":"x"}
                cents | 7.25 | decimal(6,2) | 7.25
                bit(3) | '101' | text | 101
                inet | '10.0.0.0/8' | text | 10.0.0.0/8
                """,
                "create type mood as enum ('glad')",
                "create type pair as (n int, s text)",
                "create domain cents as numeric(6,2)");
    }

    @Test
    void mariaDb() throws IOException {
        check(Product.MARIADB, """
                boolean | 1 | boolean | true
                tinyint(1) | 2 | long | 2
                tinyint unsigned | 255 | int | 255
                mediumint unsigned | 16777215 | int | 16777215
                int unsigned | 4294967295 | long | 4294967295
                int(8) zerofill | 42 | long | 42
                bigint | -9223372036854775808 | long | -9223372036854775808
                bigint unsigned | 18446744073709551615 | decimal(20,0) | 18446744073709551615
                decimal(12,2) | -0.05 | decimal(12,2) | -0.05
                decimal(5,2) unsigned | 999.99 | decimal(5,2) | 999.99
                decimal(65,30) | 1.25 | decimal(38,2) | 1.25
                float | 1.2345678 | double | 1.2345678
                double | 0.30000000000000004 | double | 0.30000000000000004
                bit(1) | 1 | boolean | true
                bit(12) | 4095 | long | 4095
                bit(64) | 18446744073709551615 | decimal(20,0) | 18446744073709551615
                year | 2024 | int | 2024
                varchar(9) | 'Zoë 😀' | text | Zoë 😀
                text character set latin1 | 'é' | text | é
                varchar(9) collate utf8mb4_bin | 'Ab' | text | Ab
                enum('a','b') | 'b' | text | b
                uuid | 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11' | text | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
                json | '{"a": 1.10}' | json | {"a": 1.10}
                blob | x'00ff' | binary | 00ff
                date | '2011-12-30' | date | 2011-12-30
                date | '1582-10-10' | date | 1582-10-10
                date | '0000-00-00' | date | null
                time(6) | '23:59:59.999999' | time | 23:59:59.999999
                time | '-30:00:00' | text | -30:00:00
                datetime(3) | '2024-03-10 02:30:00.25' | timestamp | 2024-03-10T02:30:00.25
                datetime | '2011-12-30 12:00:00' | timestamp | 2011-12-30T12:00:00
                datetime | '1000-01-01 00:00:00' | timestamp | 1000-01-01T00:00:00
                datetime | '0000-00-00 00:00:00' | timestamp | null
                timestamp null | '2024-03-10 08:15:00' | timestamptz | 2024-03-10T02:30:00Z
                """);
    }

    @Test
    void sqlite() throws IOException {
        check(Product.SQLITE, """
                boolean | 1 | boolean | true
                integer | 9007199254740993 | long | 9007199254740993
                integer | 2.75 | double | 2.75
                integer | 'n/a' | text | n/a
                integer | '' | long | null
                real | 0.30000000000000004 | double | 0.30000000000000004
                numeric(10,2) | 0.99 | decimal(10,2) | 0.99
                decimal(10, 2) | 5 | decimal(10,2) | 5.00
                numeric(10,2) | 0.995 | decimal(38,3) | 0.995
                numeric(10,2) | 0.1 + 0.2 | double | 0.30000000000000004
                nvarchar(3) | 'Zoë 😀 and more' | text | Zoë 😀 and more
                text | '0042' | text | 0042
                text | x'ff' | binary | ff
                 | 42 | long | 42
                 | 'x' | text | x
                blob | x'00ff' | binary | 00ff
                json | '{"a": 1.10}' | json | {"a": 1.10}
                date | '2011-12-30' | date | 2011-12-30
                date | '2011-12-30 10:00:00' | timestamp | 2011-12-30T10:00:00
                date | '30/12/2011' | text | 30/12/2011
                datetime | '2024-03-10T02:30:00.250' | timestamp | 2024-03-10T02:30:00.25
                datetime | '2024-03-10 08:00:00+05:30' | timestamptz | 2024-03-10T02:30:00Z
                datetime | 1710037800 | long | 1710037800
                time | '10:00:00' | time | 10:00:00
                """);
    }

    @Test
    void whatNoTypeHoldsIsABadRowUntilTheSchemaSaysWhatItMeans() throws IOException {
        create(
                Product.POSTGRESQL,
                "create table t (id int primary key, until date, amount numeric(5,2))",
                "insert into t values (1, '2024-01-01', 1), (2, 'infinity', 'NaN')");
        assertThat(init().doubts()).singleElement().asString().contains("will not load", "infinity");
        assertThat(errorsOfLoad()).contains("public.t:2: column until: 'infinity'", "column amount: 'NaN'");

        declare("table t from db table 't' { id int key, until date (null 'infinity'), amount text }");
        load();
        assertThat(rows("select * from t order by id")).containsExactly("1|2024-01-01|1.00", "2|null|NaN");
    }

    @Test
    void aDateWithAZeroPartStaysText() throws IOException {
        create(Product.MARIADB, "create table t (born date)", "insert into t values ('1950-00-00'), ('1951-02-03')");
        assertThat(init().doubts()).containsExactly("t.born is text, since it holds '1950-00-00', which is no date");
        load();
        assertThat(rows("select born from t")).containsExactly("1950-00-00", "1951-02-03");

        declare("table t from db query $$ select born from t $$ { born date }");
        assertThat(errorsOfLoad()).containsAnyOf("'1950-00-00'", "a date that does not exist");
    }

    @Test
    void datesOfMixedSpellingsStayAsTheyAreWritten() {
        create(
                Product.SQLITE,
                "create table t (at datetime)",
                "insert into t values ('2024-01-02 03:04:05'), ('soon')");
        init();
        load();
        assertThat(rows("select * from t")).containsExactly("2024-01-02 03:04:05", "soon");
    }

    @ParameterizedTest
    @EnumSource(Product.class)
    void aValueIsNeverRoundedToFitItsColumn(Product product) throws IOException {
        create(product, "create table t (amount decimal(6,3))", "insert into t values (1.5), (2.755)");
        declare("table t from db table 't' { amount decimal(12,2) }");
        assertThat(errorsOfLoad()).contains("t:2: column amount: '2.755'");
    }

    @Test
    void aQueryOfAnySessionSeesUtc() throws IOException {
        create(Product.POSTGRESQL);
        database.execute("alter database " + database.name() + " set timezone = 'Asia/Tokyo'");
        declare("""
                table t from db query $$
                  select timestamptz '2024-01-01 23:00Z'::date as day, '{"a": 1}'::jsonb ? 'a' as has, ';' as s
                $$ { day date, has boolean }""");
        onMachineIn("Pacific/Apia");
        load();
        assertThat(rows("select * from t")).containsExactly("2024-01-01|true");
    }
}
