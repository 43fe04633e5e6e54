package org.mortise.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.service.SchemaDescription.ObjectDescription;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Loads and queries a shape of data beside DuckDB, and prints the times as Markdown. */
@Command(
        name = "benchmark",
        description = "Loads and queries a shape of data beside DuckDB, and fails if any result differs.",
        subcommands = {
            DatabaseSources.class,
            Sql.class,
            FileSources.class,
            Filters.class,
            Ranges.class,
            Skipping.class,
            Upsert.class,
            Views.class,
            ServerLoad.class,
            Seats.class,
            Processes.class,
            Loads.class,
            Launches.class,
            History.class
        },
        showDefaultValues = true,
        sortOptions = false)
public final class Main implements Callable<Integer> {
    @Option(names = "--shape", description = "The data: ${COMPLETION-CANDIDATES}.")
    private Shape shape = Shape.TPCH;

    @Option(names = "--scale", description = "The TPC-H scale factor; 1 is about 1 GB of CSV.")
    private BigDecimal scale = BigDecimal.ONE;

    @Option(names = "--folder", description = "Where the data is generated, and kept for the next run.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"), "mortise-benchmark");

    @Option(names = "--only", paramLabel = "REGEX", description = "Runs only the queries whose name has a match.")
    private Pattern only = Pattern.compile(".*");

    @Option(names = "--generate", description = "Only writes the data, which would add to a timed run's memory.")
    private boolean generate;

    @Option(names = "--skip-load", description = "Reuses what an earlier run loaded, and times no load.")
    private boolean skipLoad;

    @Option(names = "--skip-duckdb", description = "Runs Mortise alone, for profiling; nothing is compared.")
    private boolean skipDuckDb;

    @Option(names = "--duckdb-file", description = "Lets DuckDB answer from a file, where memory is too small.")
    private boolean duckDbFile;

    @Option(names = "--chart", paramLabel = "FILE", description = "Draws the ratios of the joined queries as SVG.")
    private Path chart;

    @Option(names = "--first-runs", description = "Untimed runs, of all queries in turn, before any is timed.")
    private int firstRuns = 360;

    @Option(names = "--warm-ups", description = "Untimed runs of each query, just before its timed ones.")
    private int warmUps = 5;

    @Option(names = "--repetitions", description = "Timed runs of each query, of which the median counts.")
    private int repetitions = 7;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException {
        Workload workload = shape.prepare(folder.toAbsolutePath(), scale);
        if (generate) {
            return 0;
        }
        Path project = workload.folder().resolve("contest");
        print(
                "%n%s on %d cores; Java %s; median of %d runs after %d warm-ups.",
                workload.name(),
                Runtime.getRuntime().availableProcessors(),
                Runtime.version().feature(),
                repetitions,
                warmUps);
        PeakMemory memory = new PeakMemory();
        Optional<Load> load =
                skipLoad && Files.exists(project) ? Optional.empty() : Optional.of(load(workload, project, memory));
        Path database = workload.folder().resolve("contest.duckdb");
        Files.deleteIfExists(database);
        try (Mortise mortise = new Mortise(project)) {
            QueryTimes times = new QueryTimes(mortise, new Stopwatch(warmUps, repetitions));
            times.warmUp(
                    chosen(Stream.concat(workload.joined().stream(), workload.oneTable().stream())
                            .toList()),
                    firstRuns);
            // From here on DuckDB shares the process.
            print("%nPeak anonymous memory, once each query has run: %,d MB.", memory.megabytes());
            if (load.isPresent()) {
                printLoads(load.get(), workload, database);
            }
            try (DuckDb duckDb = skipDuckDb ? null : duckDbFile ? DuckDb.inFile(database) : DuckDb.inMemory()) {
                if (duckDb != null) {
                    int held =
                            duckDbFile ? load.map(done -> done.tables().size()).orElse(0) : 0;
                    duckDb.load(mortise.tables().stream().skip(held).toList(), workload.folder());
                }
                printQueries(times, workload, Optional.ofNullable(duckDb));
            }
            times.differences().forEach(System.err::println);
            return times.differences().isEmpty() ? 0 : 1;
        } finally {
            Files.deleteIfExists(database);
        }
    }

    private void printQueries(QueryTimes times, Workload workload, Optional<DuckDb> duckDb)
            throws IOException, SQLException {
        List<QueryTimes.Ratio> ratios = times.print("Joined query", chosen(workload.joined()), duckDb);
        times.print("One-table query", chosen(workload.oneTable()), duckDb);
        if (chart != null && duckDb.isPresent()) {
            Files.writeString(chart, Chart.of(ratios));
        }
    }

    private List<Question> chosen(List<Question> questions) {
        return questions.stream()
                .filter(question -> only.matcher(question.name()).find())
                .toList();
    }

    /** @param tables those of the timed load, which the workload's further ones follow */
    private record Load(double seconds, long megabytes, List<ObjectDescription> tables) {}

    private static Load load(Workload workload, Path project, PeakMemory memory) throws IOException, SQLException {
        if (Files.exists(project)) {
            Mortise.delete(project);
        }
        Path file = Files.writeString(Files.createDirectories(project).resolve("contest.schema"), workload.schema());
        workload.readFiles();
        try (Mortise mortise = new Mortise(project)) {
            Load load = new Load(Stopwatch.millisecondsOf(mortise::load) / 1000, memory.megabytes(), mortise.tables());
            Files.writeString(file, workload.more(), StandardOpenOption.APPEND);
            mortise.apply();
            return load;
        }
    }

    private void printLoads(Load ours, Workload workload, Path database) throws IOException, SQLException {
        print("%n| Load from CSV to disk | Seconds |%n|---|--:|");
        print("| Mortise, with keys and joins, in %,d MB | %.1f |", ours.megabytes(), ours.seconds());
        if (!skipDuckDb) {
            try (DuckDb duckDb = DuckDb.inFile(database)) {
                print(
                        "| DuckDB %s, with keys | %.1f |",
                        duckDb.version(), duckDb.secondsToLoad(ours.tables(), workload));
            }
        }
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
