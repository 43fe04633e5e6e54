package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.cli.Main;

/** A small shop, used through the command line. */
abstract class ShopFixture {
    static final String SHOP = """
            schema shop
            source files folder '.'
            table customers from files csv 'customers.csv' { id int key, name text, country text }
            table orders from files csv 'orders.csv' load filter status <> 'test' {
              id long key, customer_id int, status text, placed date, amount decimal(12,2),
              doubled = amount * 2, land = customers.country
            }
            join orders(customer_id) -> customers(id)
            """;

    static final String ORDERS = """
            id,customer_id,status,placed,amount
            1,1,paid,2025-01-05,10.50
            2,1,open,2025-01-20,20.25
            3,2,paid,2025-02-01,5.00
            4,2,test,2025-02-02,999.00
            5,,paid,2025-02-03,
            """;

    Path folder;

    record Run(int status, String out, String err) {}

    @BeforeEach
    void writeShop(@TempDir Path empty) throws IOException {
        folder = Files.createDirectory(empty.resolve("it's a shop"));
        write("customers.csv", "id,name,country\n1,Zoë of the long name,SE\n2,Bo,DK\n3,Cy,\n");
        write("orders.csv", ORDERS);
        declare("");
    }

    void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
    }

    void declare(String more) throws IOException {
        write("shop.schema", SHOP + more);
    }

    String declared() throws IOException {
        return Files.readString(folder.resolve("shop.schema")).substring(SHOP.length());
    }

    Run run(String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        String[] all = Stream.concat(Stream.of("-C", folder.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        int status = Main.run(all, InputStream.nullInputStream(), out, err);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    String succeed(String... arguments) {
        Run run = run(arguments);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        return run.out();
    }

    /** All that the command printed. */
    String fail(String... arguments) {
        Run run = run(arguments);
        assertThat(run.status()).as(run.out() + run.err()).isOne();
        assertThat(run.err()).doesNotContain("\tat ");
        return run.out() + run.err();
    }

    /** The rows as CSV, without the header. */
    List<String> sql(String statement) {
        return succeed("sql", "--format", "csv", "--", statement)
                .lines()
                .skip(1)
                .toList();
    }

    List<String> query(String query) {
        return succeed("query", "--format", "csv", query).lines().skip(1).toList();
    }

    /** A table with a column of each type: the extremes, some common values, and nulls. */
    String allTypes() throws IOException {
        write("kinds.csv", """
                id,b,i,l,d,tiny,small,medium,wide,t,day,clock,wall,instant,bytes,j
                1,true,-2147483648,-9223372036854775808,-1.5E300,-99.99,-9999999.99,-9999999999999999.99,\
                -999999999999999999999999999999999999.99,"",0001-01-01,00:00:00,0001-01-01T00:00:00,\
                1500-03-01T00:00:00Z,00,[]
                2,false,2147483647,9223372036854775807,0.1,99.99,9999999.99,9999999999999999.99,\
                999999999999999999999999999999999999.99,twelve bytes,9999-12-31,23:59:59.999999,\
                9999-12-31T23:59:59.999999,2025-03-30T01:30:00.000001Z,ff00ff00ff00ff00ff00ff00ff00,"{""a"":1}"
                3,,,,,,,,,,,,,,,
                4,true,0,0,0,0,0,0,0.01,thirteen byté 🙂,1582-10-10,12:00:00.5,2025-03-30T02:30:00,\
                1969-12-31T23:59:59.999999Z,7f,1
                """);
        return "table kinds from files csv 'kinds.csv' " + ALL_TYPES + "\n";
    }

    static final String ALL_TYPES = """
            { id int key, b boolean, i int, l long, d double, tiny decimal(4,2), small decimal(9,2),
              medium decimal(18,2), wide decimal(38,2), t text, day date, clock time, wall timestamp,
              instant timestamptz, bytes binary, j json }""";
}
