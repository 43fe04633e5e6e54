package org.mortise.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.service.Service;
import org.mortise.staging.parquet.SnappyLibrary;
import org.mortise.store.sqlite.NativeLibrary;

/**
 * The usual commands, on made-up data in the current folder. The start script has Java record which classes they load
 * and how their methods run, for its cache. The argument is the cache's folder.
 */
public final class Rehearsal {
    private static final int CUSTOMERS = 1_000;
    private static final int ORDERS = 20_000;
    private static final int LINES_PER_ORDER = 4;

    private static final List<String> QUERIES = List.of(
            "select city, year(placed), sum(price * (1 - discount)) as total where city <> '' order by total limit 5",
            "select status, sum(price), avg(quantity), count(lines.line_id)",
            "select count(*), min(placed), max(placed) from orders where placed >= date '2024-03-01'",
            "select city, count(distinct orders.order_id) where quantity between 2 and 9 and status in ('s1', 's2')",
            "select * from orders where status like 's%' order by placed desc limit 10");

    /** Enough for Java to compile the loops of a load, and so to record them. */
    private static final int SALES = 600_000;

    private static final int SMALL_TABLES = 100;

    private static final String LARGE_SCHEMA = """
        schema large
        source files folder '.'
        table items from files csv 'items.csv' {
              id int key, name text, price decimal(12,2), weight double, stocked boolean
            }
        table stock from files csv 'stock.csv' { id int, shop int key, item int key, counted timestamp }
        table receipts from files csv 'receipts.csv' { id long key, shop int, paid decimal(15,2), code text }
        table sales from files csv 'sales.csv' {
          id int, receipt long key, place int key, item int, shop int, amount decimal(9,2),
              sold date, way text, note text
        }
        join stock(item) -> items(id)
        join sales(receipt) -> receipts(id)
        join sales(item) -> items(id)
        join sales(item, shop) -> stock(item, shop)
        """;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Service.warmUp();
        NativeLibrary.unpackInto(Path.of(arguments[0]));
        SnappyLibrary.unpackInto(Path.of(arguments[0]));
        write("data/customers", "customer_id,city", CUSTOMERS, row -> "city " + row % 20);
        write(
                "data/orders",
                "order_id,customer_id,placed,status",
                ORDERS,
                row -> row % CUSTOMERS + "," + day(row) + ",s" + row % 3);
        write(
                "data/lines",
                "line_id,order_id,quantity,price,discount",
                ORDERS * LINES_PER_ORDER,
                row -> row / LINES_PER_ORDER + "," + row % 50 + "," + row % 9_000 + ".25,0.0" + row % 10);
        run("init", "data");
        run("load");
        for (String query : QUERIES) {
            run("query", query);
        }
        run("query", "--format", "csv", QUERIES.getFirst());
        run("sql", "select city, count(*) from orders join customers using (customer_id) group by all");
        loadManyRows();
    }

    /** The values are of many forms, since Java compiles again wherever a load meets what the record lacks. */
    private static void loadManyRows() throws IOException {
        int items = SALES / 12;
        write(
                "large/items",
                "id,name,price,weight,stocked",
                items,
                row -> "Stück " + row + "," + amount(row) + "," + row / 8.0 + "," + (row % 3 == 0));
        write(
                "large/stock",
                "id,shop,item,counted",
                4 * items,
                row -> row % 4 * 997 + "," + row / 4 + "," + day(row) + " 12:30:00");
        write(
                "large/receipts",
                "id,shop,paid,code",
                SALES / 4,
                row -> row % 1000 + "," + amount(row) + ",code " + row % 900);
        write(
                "large/sales",
                "id,receipt,place,item,shop,amount,sold,way,note",
                SALES,
                row -> String.join(
                        ",",
                        row / 4 + "," + row % 4,
                        row * 31 % items + "," + row / 7 % 4 * 997,
                        amount(row),
                        row % 500 == 0 ? "" : day(row),
                        "way ".repeat(row % 6) + row % 2,
                        note(row)));
        StringBuilder schema = new StringBuilder(LARGE_SCHEMA);
        for (int table = 0; table < SMALL_TABLES; table++) {
            write("large/t" + table, "id,item,name", 200, row -> row + ",name " + row % 9);
            schema.append(
                    "table t%1$s from files csv 't%1$s.csv' { id int key, item int, name text }\n".formatted(table));
            schema.append("join t%s(item) -> items(id)\n".formatted(table));
        }
        Files.writeString(Path.of("large", "large.schema"), schema);
        run("-C", "large", "load");
    }

    private static String amount(int row) {
        return row % 300 == 0
                ? ""
                : BigDecimal.valueOf(row * 7919L % 9_999_991 * (row % 50 == 0 ? -1 : 1) / (1 + row % 97), 2)
                        .toString();
    }

    private static String day(int row) {
        return LocalDate.of(2024, 1, 1).plusDays(row % 700).toString();
    }

    private static String note(int row) {
        String words = Integer.toHexString(row * 7919) + " and some more words".repeat(row % 4);
        return row % 9 == 0 ? '"' + words + ", too\"" : words;
    }

    private static void write(String table, String header, int rows, IntFunction<String> afterKey) throws IOException {
        Path file = Path.of(table + ".csv");
        Files.createDirectories(file.getParent());
        Files.write(
                file,
                Stream.concat(
                                Stream.of(header),
                                IntStream.range(0, rows).mapToObj(row -> row + "," + afterKey.apply(row)))
                        .toList());
    }

    private static void run(String... arguments) {
        if (Main.runInProcessOfItsOwn(arguments, OutputStream.nullOutputStream()) != 0) {
            throw new IllegalStateException("the command failed: " + List.of(arguments));
        }
    }
}
