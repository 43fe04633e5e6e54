package org.mortise.benchmarks;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.mortise.benchmarks.SourceStep.Figures;
import org.mortise.testing.TestDatabase;
import org.mortise.testing.TestDatabase.Product;
import org.postgresql.PGConnection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Detects and loads the same rows from each database. The servers run on this machine, and share its cores. */
@Command(
        name = "databases",
        description = "Detects and loads a table of each database, beside COPY for PostgreSQL.",
        showDefaultValues = true,
        sortOptions = false)
final class DatabaseSources implements Callable<Integer> {
    @Option(names = "--rows", split = ",", description = "The sizes, such as 1000000,10000000.")
    private List<Long> sizes = List.of(1_000_000L);

    @Option(names = "--databases", split = ",", description = "Any of the default ones.")
    private List<Product> products = List.of(Product.values());

    @Option(names = "--heap", description = "The most heap that Java may take.")
    private String heap = "1g";

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        Main.print(
                "Seven columns with a key, on %d cores with a heap of %s; cold runs, with memory as the peak of the"
                        + " process. COPY only writes the table to a CSV file.%n",
                Runtime.getRuntime().availableProcessors(), heap);
        Main.print("| Database | Rows | Detection, s | Load, s | Rows/s | Memory, MB | COPY, rows/s |"
                + "%n|---|--:|--:|--:|--:|--:|--:|");
        for (long size : sizes) {
            for (Product product : products) {
                Path project = Files.createTempDirectory("mortise-benchmark");
                try (TestDatabase database = TestDatabase.of(product)) {
                    fill(database, size);
                    measure(database, size, project.resolve("orders.csv"));
                    database.execute("drop table orders");
                } finally {
                    Mortise.delete(project);
                }
            }
        }
        return 0;
    }

    private static void fill(TestDatabase database, long rows) {
        Product product = database.product();
        database.execute("create table orders (id bigint primary key, customer_id bigint, placed date, changed "
                + (product == Product.POSTGRESQL ? "timestamp" : "datetime")
                + ", amount decimal(12,2), status varchar(10), note varchar(40))");
        String values = switch (product) {
            case POSTGRESQL -> """
                    date '2020-01-01' + (n %% 2000)::int, timestamp '2020-01-01' + n * interval '7 second', md5(n::text)
                    from generate_series(1, %d::bigint) n""";
            case MARIADB -> """
                    '2020-01-01' + interval n %% 2000 day, '2020-01-01' + interval n * 7 second, md5(n)
                    from (select seq as n from seq_1_to_%d) s""";
            case SQLITE -> """
                    date('2020-01-01', n %% 2000 || ' day'), datetime('2020-01-01', n * 7 || ' second'),
                    lower(hex(randomblob(16)))
                    from (with recursive s(n) as (select 1 union all select n + 1 from s limit %d) select n from s)""";
        };
        database.execute("insert into orders (id, customer_id, amount, status, placed, changed, note)"
                + " select n, n * 7919 % 100000, n % 99991 / 100.0, case when n % 3 = 0 then 'open' else 'paid' end, "
                + String.format(Locale.ROOT, values, rows));
        if (product == Product.POSTGRESQL) {
            // Otherwise the first to read the table would have to write it again.
            database.execute("vacuum analyze orders");
        }
    }

    private void measure(TestDatabase database, long rows, Path file)
            throws IOException, InterruptedException, SQLException {
        Figures detection = SourceStep.run(SourceStep.Kind.DETECT, heap, file, database.urlWithUser());
        Figures load = SourceStep.run(SourceStep.Kind.LOAD, heap, file, database.urlWithUser());
        String cents =
                database.rows("select sum(round(amount * 100)) from orders").getFirst();
        String expected = rows + "," + new BigDecimal(cents).setScale(0).movePointLeft(2);
        if (!load.totals().equals(expected)) {
            throw new IllegalStateException(database.product() + " gave " + load.totals() + ", not " + expected);
        }
        Main.print(
                "| %s | %,d | %.1f | %.1f | %,.0f | %,d | %s |",
                database.product(),
                rows,
                detection.seconds(),
                load.seconds(),
                rows / load.seconds(),
                Math.max(detection.peakMegabytes(), load.peakMegabytes()),
                database.product() == Product.POSTGRESQL
                        ? String.format(Locale.ROOT, "%,.0f", rows / secondsOfCopy(database, file))
                        : "");
    }

    private static double secondsOfCopy(TestDatabase database, Path file) throws IOException, SQLException {
        try (Connection connection = database.connect();
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            return Stopwatch.millisecondsOf(() -> connection
                            .unwrap(PGConnection.class)
                            .getCopyAPI()
                            .copyOut("copy orders to stdout (format csv)", out))
                    / 1000;
        }
    }
}
