package org.mortise.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.mortise.model.LoadType;
import org.mortise.model.UserConfiguration;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the same filters on the same rows, which are in no useful order, kept in several ways. */
@Command(
        name = "skipping",
        description = "Times filters with and without indexes and partitions, and fails if any result differs.",
        showDefaultValues = true,
        sortOptions = false)
final class Skipping implements Callable<Integer> {
    private static final String SCHEMA = """
            schema skipping
            source files folder '..'
            table events from files csv 'events.csv' incremental from files csv 'changes.csv' %s
              { id long key %2$s, customer long %2$s, placed date, code text %2$s %3$s, amount int %3$s }
            """;
    private static final String ROWS = """
            select (i * 7919) %% %1$d * 3 as id, hash(i + %3$d) %% 500000 as customer,
              date '2020-01-01' + (hash(-i - %3$d) %% 2000)::int as placed, 'C' || hash(hash(i)) %% 200000 as code,
              (i + %3$d) %% 97 as amount from range(%2$d) t(i)
            """;
    private static final List<Keeping> KEEPINGS = List.of(
            new Keeping("Engine", "", "", ""),
            new Keeping("Engine, skipping", "partition by placed", "index", ""),
            new Keeping("Engine, encrypted", "", "", "encrypted"),
            new Keeping("Staging", "not optimized", "", ""),
            new Keeping("Staging, skipping", "not optimized partition by placed", "index", ""));
    private static final List<String> FILTERS = List.of(
            "id = 30003",
            "customer = 4711",
            "code = 'C4711'",
            "placed = date '2023-03-03'",
            "year(placed) = 2023 and month(placed) = 3",
            "amount > 3");

    @Option(names = "--rows", description = "The rows of the table; an incremental load then changes one in 1,000.")
    private int rows = 4_000_000;

    @Option(names = "--folder", description = "Where the data is kept while the benchmark runs.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"));

    @Option(names = "--repetitions", description = "Timed runs of each query, of which the median counts.")
    private int repetitions = 5;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    private final Map<String, List<Double>> times = new LinkedHashMap<>();
    private final Map<String, Result> results = new HashMap<>();
    private boolean agree = true;

    private record Keeping(String name, String clauses, String index, String encrypted) {}

    @Override
    public Integer call() throws IOException, SQLException {
        Path work = Files.createTempDirectory(folder, "mortise-skipping");
        System.setProperty(
                UserConfiguration.PROPERTY, work.resolve("configuration").toString());
        try {
            write(work.resolve("events.csv"), rows, 0);
            // Otherwise the first column would pay for compiling the code.
            time(KEEPINGS.get(1), work);
            times.clear();
            for (Keeping keeping : KEEPINGS) {
                time(keeping, work);
            }
        } finally {
            Mortise.delete(work);
        }
        Main.print(
                "%,d rows on %d cores; milliseconds, median of %d runs.%n",
                rows, Runtime.getRuntime().availableProcessors(), repetitions);
        Main.print("| Work | %s |", KEEPINGS.stream().map(Keeping::name).collect(Collectors.joining(" | ")));
        Main.print("|---|%s", "--:|".repeat(KEEPINGS.size()));
        times.forEach((name, row) -> Main.print(
                "| %s | %s |",
                name,
                row.stream()
                        .map(time -> String.format(Locale.ROOT, "%.1f", time))
                        .collect(Collectors.joining(" | "))));
        return agree ? 0 : 1;
    }

    private void write(Path file, int count, int edition) throws SQLException {
        try (DuckDb duckDb = DuckDb.inMemory()) {
            duckDb.execute("copy (" + String.format(Locale.ROOT, ROWS, rows, count, edition) + ") to '"
                    + file.toString().replace("'", "''") + "' (header)");
        }
    }

    private void time(Keeping keeping, Path work) throws IOException, SQLException {
        Path project = Files.createDirectory(work.resolve("project"));
        Files.writeString(
                project.resolve("skipping.schema"),
                SCHEMA.formatted(keeping.clauses(), keeping.index(), keeping.encrypted()));
        try (Mortise mortise = new Mortise(project)) {
            note("Full load", Stopwatch.millisecondsOf(mortise::load));
            for (String filter : FILTERS) {
                time(mortise, "`" + filter + "`", filter);
            }
            write(work.resolve("changes.csv"), rows / 1000, 1);
            note(
                    "Incremental load",
                    Stopwatch.millisecondsOf(() -> mortise.load(Service.EVERYTHING, LoadType.INCREMENTAL)));
            for (String filter : List.of(FILTERS.getFirst(), FILTERS.get(3))) {
                time(mortise, "Then `" + filter + "`", filter);
            }
        }
        Mortise.delete(project);
    }

    private void time(Mortise mortise, String name, String filter) throws IOException, SQLException {
        String query = "select count(amount), sum(amount) where " + filter;
        note(name, new Stopwatch(repetitions, repetitions).medianMilliseconds(mortise, query));
        Result result = Result.of(mortise, query, false);
        result.differenceFrom(results.computeIfAbsent(name, _ -> result)).ifPresent(found -> {
            System.err.println("error: " + name + " gave " + found);
            agree = false;
        });
    }

    private void note(String name, double milliseconds) {
        times.computeIfAbsent(name, _ -> new ArrayList<>()).add(milliseconds);
    }
}
