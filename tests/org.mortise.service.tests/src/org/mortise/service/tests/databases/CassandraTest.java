package org.mortise.service.tests.databases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.mortise.model.Cancellation;
import org.mortise.model.LoadType;
import org.mortise.model.schema.Keeper;
import org.mortise.service.AddOns;
import org.mortise.service.NewSchema;
import org.mortise.service.NewSchema.FoundTable;
import org.mortise.service.Service;
import org.mortise.service.databases.DatabaseOptions;
import org.mortise.service.databases.Databases;
import org.mortise.sources.Access.Login;
import org.mortise.sources.cassandra.CqlClient;
import org.mortise.testing.TestServer;

class CassandraTest extends DatabaseFixture {
    private static final int ORDERS = 1100;

    private static String url;
    private static CqlClient client;

    @BeforeAll
    static void startServer() {
        AddOns.CASSANDRA.install(Cancellation.NEVER);
        url = "cassandra://127.0.0.1:" + TestServer.of(TestServer.CASSANDRA).port();
        Optional<String> cassandra = Optional.of("cassandra");
        client = new CqlClient(new Login("test", url, cassandra, cassandra, Optional.empty()), Cancellation.NEVER);
        for (String keyspace : List.of("shop", "kinds")) {
            client.run("create keyspace " + keyspace
                    + " with replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
        }
        client.run("create table shop.customers (id int primary key, \"Name\" text)");
        client.run("create table shop.orders (customer_id int, nr int, amount decimal, placed timestamp,"
                + " primary key (customer_id, nr))");
        client.run("insert into shop.customers (id, \"Name\") values (1, 'Ada')");
        client.run(IntStream.range(0, ORDERS)
                .mapToObj(nr ->
                        "insert into shop.orders (customer_id, nr, amount, placed) values (1, " + nr + ", 0.10, 0);")
                .collect(Collectors.joining("", "begin unlogged batch ", " apply batch")));
        Databases.useStoredPasswords(_ -> cassandra);
    }

    @AfterAll
    static void disconnect() {
        client.close();
        Databases.useStoredPasswords(_ -> Optional.empty());
    }

    private NewSchema init(String keyspace) {
        return service.init(
                CALL,
                request(url + "/" + keyspace)
                        .with(new DatabaseOptions(
                                Optional.of("cassandra"),
                                Optional.of(new DatabaseOptions.PasswordPlace(Keeper.STORED, "cluster")),
                                Optional.empty(),
                                Optional.empty(),
                                List.of(),
                                Optional.empty())));
    }

    private void declareShop(String tables) throws IOException {
        declare("source db cassandra '" + url + "/shop' user 'cassandra' password stored 'cluster'", tables);
    }

    @Test
    void typesComeFromTheCatalog() {
        List<String[]> cases = """
                boolean | true | boolean | true
                tinyint | -128 | int | -128
                bigint | 9007199254740993 | long | 9007199254740993
                varint | 123456789012345678901234567890 | decimal(38,0) | 123456789012345678901234567890
                decimal | -0.050 | decimal(38,3) | -0.050
                float | 1.1 | double | 1.1
                text | 'Zoë 😀' | text | Zoë 😀
                uuid | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 | text | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
                inet | '10.0.0.1' | text | 10.0.0.1
                duration | 1y2d | text | 1y2d
                blob | 0x00ff | binary | 00ff
                date | '2011-12-30' | date | 2011-12-30
                time | '23:59:59.999999' | time | 23:59:59.999999
                timestamp | '2024-03-10 08:00:00.25+0530' | timestamptz | 2024-03-10T02:30:00.25Z
                list<decimal> | [1.10, 2] | json | [1.10,2]
                map<int, text> | {1: 'a"b'} | json | {"1":"a\\"b"}
                tuple<int, blob> | (1, 0x0a) | json | [1,"0a"]
                pair | {n: 1} | json | {"n":1,"s":null}
                vector<float, 2> | [0.5, 1] | json | [0.5,1.0]
                """.lines().map(line -> line.split(" \\| ")).toList();
        List<Integer> places = IntStream.range(0, cases.size()).boxed().toList();
        client.run("create type kinds.pair (n int, s text)");
        client.run(places.stream()
                .map(i -> "c" + (char) ('a' + i) + " " + cases.get(i)[0])
                .collect(Collectors.joining(", ", "create table kinds.t (id int primary key, ", ")")));
        client.run("insert into kinds.t (id) values (2)");
        client.run(places.stream()
                .map(i -> "c" + (char) ('a' + i) + " = " + cases.get(i)[1])
                .collect(Collectors.joining(", ", "update kinds.t set ", " where id = 1")));
        onMachineIn("Pacific/Apia");
        init("kinds");
        load();

        assertThat(contentOf("t"))
                .containsExactlyElementsOf(cases.stream()
                        .map(each -> each[2] + " " + each[3] + " null")
                        .toList());
    }

    @Test
    void keysComeFromTheCatalogAndJoinsFromValues() {
        NewSchema schema = init("shop");
        load();
        assertThat(schema.tables())
                .extracting(FoundTable::key)
                .containsExactly(List.of("id"), List.of("customer_id", "nr"));
        assertThat(rows("select customers.name, sum(orders.amount)")).containsExactly("Ada|110.00");
    }

    @Test
    void anIncrementalQueryGetsTheClustersTime() throws IOException {
        declareShop("""
                table orders from db table 'orders'
                  incremental from db query $$ select * from orders where placed >= ? allow filtering $$
                { customer_id int key, nr int key }""");
        load();
        client.run("insert into shop.orders (customer_id, nr, placed) values (1, -1, toTimestamp(now()))");
        client.run("insert into shop.orders (customer_id, nr, placed) values (1, -2, 0)");
        List<String> errors =
                service.load(CALL, Service.EVERYTHING, LoadType.INCREMENTAL).errors();
        client.run("delete from shop.orders where customer_id = 1 and nr < 0");

        assertThat(errors).isEmpty();
        assertThat(rows("select count(*), min(nr) from orders")).containsExactly((ORDERS + 1) + "|-1");
    }

    @Test
    void saysWhatIsWrongAndWritesNothing() throws IOException {
        declareShop("""
                table a from db query $$ truncate customers $$ { id int }
                table b from db table 'ordres' { id int }""");
        assertThat(errorsOfLoad()).contains("only ever read", "did you mean orders");
        assertThat(client.run("select id from shop.customers")).hasSize(1);
        assertThatThrownBy(() -> service.databases()
                        .tables(CALL, url.replace("//", "//cassandra:Tr0ub4dor@"), DatabaseOptions.NONE))
                .hasMessageContainingAll("cannot connect", "password are incorrect")
                .hasMessageNotContaining("Tr0ub4dor");
    }
}
