package org.mortise.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the save that adds a range join to loaded tables, up to its publication on disk, beside one ASOF join. */
@Command(
        name = "ranges",
        description = "Builds range joins beside DuckDB's ASOF join, and fails if any result differs.",
        showDefaultValues = true,
        sortOptions = false)
final class Ranges implements Callable<Integer> {
    private static final int CURRENCIES = 100;
    private static final int PERIOD_LENGTH = 1000;
    private static final String TABLES = """
            schema ranges
            source files folder '.'
            table events from files csv 'events.csv' { currency int, moment long, amount int }
            table periods from files csv 'periods.csv' { currency int, start long, stop long, rate int }
            """;
    private static final String TOTALS =
            "select count(events.amount + periods.rate), sum(events.amount * periods.rate)";
    private static final String AS_OF = "events.moment >= periods.start";
    private static final String BY_KEY = "events.currency = periods.currency and " + AS_OF;
    private static final List<Shape> SHAPES = List.of(
            new Shape("Latest period", AS_OF + " pick last by periods.start", AS_OF),
            new Shape("Between start and stop", "events.moment between periods.start and periods.stop", AS_OF),
            new Shape("Latest period of a currency", BY_KEY + " pick last by periods.start", BY_KEY));

    @Option(names = "--children", description = "The rows of the child, in no order.")
    private int children = 10_000_000;

    @Option(names = "--periods", description = "The rows of the parent.")
    private int periods = 100_000;

    @Option(names = "--folder", description = "Where the data is kept while the benchmark runs.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"));

    @Option(
            names = "--repetitions",
            description = "Timed runs of each join, of which the first and the median are shown.")
    private int repetitions = 3;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    private record Shape(String name, String condition, String asOf) {
        String sql() {
            return TOTALS + " from events asof left join periods on " + asOf;
        }
    }

    @Override
    public Integer call() throws IOException, SQLException {
        Path project = Files.createTempDirectory(folder, "mortise-ranges");
        try (DuckDb duckDb = DuckDb.inMemory()) {
            generate(duckDb, project);
            Files.writeString(project.resolve("ranges.schema"), TABLES);
            try (Mortise mortise = new Mortise(project)) {
                mortise.load();
                Main.print(
                        "%,d children and %,d periods on %d cores; DuckDB %s; median of %d runs.%n",
                        children, periods, Runtime.getRuntime().availableProcessors(), duckDb.version(), repetitions);
                Main.print("| Join | First build, ms | Build, ms | Query, ms | DuckDB, ms | Ratio to build |");
                Main.print("|---|--:|--:|--:|--:|--:|");
                boolean agree = true;
                for (Shape shape : SHAPES) {
                    agree &= time(shape, mortise, duckDb, project.resolve("ranges.schema"));
                }
                return agree ? 0 : 1;
            }
        } finally {
            Mortise.delete(project);
        }
    }

    private void generate(DuckDb duckDb, Path project) throws SQLException {
        duckDb.execute(String.format(Locale.ROOT, """
                create table periods as select (i %% %1$d)::int as currency, i * %2$d as start,
                  (i + 1) * %2$d - 1 as stop, (hash(i) %% 1000)::int as rate from range(%3$d) t(i) order by hash(-i);
                create table events as select (hash(i) %% %1$d)::int as currency,
                  (hash(hash(i)) %% (%2$d::long * %3$d))::long as moment, (i %% 97)::int as amount from range(%4$d) t(i)
                """, CURRENCIES, PERIOD_LENGTH, periods, children));
        for (String table : List.of("events", "periods")) {
            String file = project.resolve(table + ".csv").toString().replace("'", "''");
            duckDb.execute("copy " + table + " to '" + file + "' (header)");
        }
    }

    private boolean time(Shape shape, Mortise mortise, DuckDb duckDb, Path schema) throws IOException, SQLException {
        double[] builds = new double[repetitions];
        for (int i = 0; i < repetitions; i++) {
            // Saving without the join drops its index, so that each run builds it anew.
            Files.writeString(schema, TABLES);
            mortise.save();
            Files.writeString(schema, TABLES + "join events -> periods on " + shape.condition());
            builds[i] = Stopwatch.millisecondsOf(mortise::save);
        }
        double first = builds[0];
        Stopwatch stopwatch = new Stopwatch(0, repetitions);
        double build = stopwatch.medianOf(builds);
        double query = stopwatch.medianMilliseconds(mortise, TOTALS);
        double theirs = stopwatch.medianMilliseconds(duckDb, shape.sql());
        Main.print(
                "| %s | %.0f | %.0f | %.0f | %.0f | %.1f |", shape.name(), first, build, query, theirs, theirs / build);
        Optional<String> difference =
                Result.of(mortise, TOTALS, false).differenceFrom(Result.of(duckDb, shape.sql(), false));
        difference.ifPresent(found -> System.err.println("error: " + shape.name() + ": Mortise gave " + found));
        return difference.isEmpty();
    }
}
