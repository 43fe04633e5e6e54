package org.mortise.benchmarks;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.model.LoadType;
import org.mortise.service.SchemaDescription.ObjectDescription;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Upserts 1% of {@code lineitem} again and again, beside DuckDB, and times the queries before and after. */
@Command(
        name = "upsert",
        description = "Upserts 1%% of TPC-H's lineitem many times beside DuckDB, and fails if the tables then differ.",
        showDefaultValues = true,
        sortOptions = false)
final class Upsert implements Callable<Integer> {
    private static final String TOTALS =
            "select l_shipmode, count(*), sum(l_quantity * l_linenumber), sum(length(l_comment)) from lineitem";

    @Option(names = "--scale", description = "The TPC-H scale factor.")
    private BigDecimal scale = BigDecimal.ONE;

    @Option(names = "--folder", description = "Where the data is generated, and kept for the next run.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"), "mortise-benchmark");

    @Option(names = "--loads", description = "How many upserts Mortise makes.")
    private int loads = 100;

    @Option(names = "--duckdb-loads", description = "How many of them DuckDB makes too, in each of its two ways.")
    private int duckDbLoads = 8;

    @Option(names = "--new-share", description = "The share of each update's rows that have new keys.")
    private double newShare = 0.1;

    @Option(names = "--old-orders", description = "Adds the new lines to orders that are there, and not to new ones.")
    private boolean oldOrders;

    @Option(names = "--only", paramLabel = "REGEX", description = "Runs only the queries whose name has a match.")
    private Pattern only = Pattern.compile(".*");

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    private final Stopwatch stopwatch = new Stopwatch(8, 15);
    private final List<String> footprints = new ArrayList<>();
    private TpchFiles files;
    private Path project;
    private Path update;
    private Path newOrders;
    private Result afterSharedLoads;

    @Override
    public Integer call() throws IOException, SQLException {
        files = new TpchFiles(
                folder.toAbsolutePath()
                        .resolve("scale-" + scale.stripTrailingZeros().toPlainString()),
                scale.doubleValue());
        files.writeMissing();
        project = Files.createTempDirectory(files.folder(), "upsert");
        update = project.resolve("lineitem.csv");
        newOrders = project.resolve("orders.csv");
        Files.writeString(
                project.resolve("tpch.schema"),
                Resources.text("tpch.schema")
                        .replaceAll(
                                "from files csv '(lineitem|orders).csv'",
                                "$0 incremental from files csv '" + project.getFileName() + "/$1.csv'"));
        try (Mortise mortise = new Mortise(project);
                LineitemUpdates updates = new LineitemUpdates(files, newShare, oldOrders)) {
            return run(mortise, updates);
        } finally {
            Mortise.delete(project);
        }
    }

    private int run(Mortise mortise, LineitemUpdates updates) throws IOException, SQLException {
        mortise.load();
        List<Question> questions = Stream.concat(
                        Question.readAll("joined.sql").stream(), Question.readAll("one-table.sql").stream())
                .filter(question -> question.query().contains("l_")
                        && only.matcher(question.name()).find())
                .toList();
        Path untouched = copyOfProject();
        Main.print(
                "Each upsert has %,d rows, %.0f%% of them new, and is synced. Mortise also patches four joins."
                        + " New orders are loaded first, untimed.",
                updates.rowsEach(), 100 * newShare);
        boolean same = upsertAll(mortise, updates);
        try (Mortise fresh = new Mortise(untouched)) {
            printQueries(questions, fresh, mortise);
        }
        Main.print("%n| After loads | Disk, MB | Heap, MB | Open files |%n|--:|--:|--:|--:|");
        footprints.forEach(System.out::println);
        return same ? 0 : 1;
    }

    /** DuckDB's loads are spread among ours, so that both meet the same machine. Says whether the tables agree. */
    private boolean upsertAll(Mortise mortise, LineitemUpdates updates) throws IOException, SQLException {
        ObjectDescription lineitem = mortise.tables().stream()
                .filter(table -> "lineitem".equals(table.name()))
                .findFirst()
                .orElseThrow();
        Laps ours = new Laps("Mortise, compactions included");
        int shared = Math.clamp(duckDbLoads, 1, loads);
        try (DuckDbUpserts keyed = new DuckDbUpserts(lineitem, files, project, true);
                DuckDbUpserts plain = new DuckDbUpserts(lineitem, files, project, false)) {
            noteFootprint(0);
            for (int round = 1; round <= loads; round++) {
                updates.write(round, update, newOrders);
                mortise.load("orders", LoadType.INCREMENTAL);
                ours.time(() -> mortise.load("lineitem", LoadType.INCREMENTAL));
                if (round == shared) {
                    afterSharedLoads = Result.of(mortise, TOTALS, false);
                }
                if (keyed.laps().count() < round * shared / loads) {
                    updates.write(keyed.laps().count() + 1, update, newOrders);
                    keyed.upsert(update);
                    plain.upsert(update);
                }
                if (round % 25 == 0) {
                    noteFootprint(round);
                }
            }
            Laps.printHeader();
            List.of(ours, keyed.laps(), plain.laps()).forEach(Laps::print);
            return agrees(keyed) && agrees(plain);
        }
    }

    private boolean agrees(DuckDbUpserts duckDb) throws IOException, SQLException {
        Optional<String> difference = afterSharedLoads.differenceFrom(duckDb.ask(TOTALS + " group by 1"));
        difference.ifPresent(found -> System.err.println("error: Mortise gave " + found));
        return difference.isEmpty();
    }

    private void noteFootprint(int round) throws IOException {
        System.gc();
        try (Stream<Path> stored = Files.walk(project.resolve(".mortise"))) {
            footprints.add(String.format(
                    Locale.ROOT,
                    "| %d | %d | %d | %d |",
                    round,
                    stored.mapToLong(file -> file.toFile().length()).sum() >> 20,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                    ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
                            ? system.getOpenFileDescriptorCount()
                            : 0));
        }
    }

    /** Stored files never change, so links to them are a copy. */
    private Path copyOfProject() throws IOException {
        Path copy = project.resolve("fresh");
        try (Stream<Path> all = Files.walk(project)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(project.relativize(file));
                Files.createDirectories(target.getParent());
                if (file.toString().endsWith(".arrow") || file.toString().endsWith(".parquet")) {
                    Files.createLink(target, file);
                } else {
                    Files.copy(file, target);
                }
            }
        }
        return copy;
    }

    /** The two take turns, so that whatever else the machine does slows both. */
    private void printQueries(List<Question> questions, Mortise fresh, Mortise updated)
            throws IOException, SQLException {
        Main.print(
                "%n| Query | Fresh, ms | After %d loads and %.0f%% more rows, ms | Ratio | First run, ms |%n"
                        + "|---|--:|--:|--:|--:|",
                loads, loads * newShare);
        double logarithms = 0;
        for (Question question : questions) {
            double[] before = new double[stopwatch.warmUps() + stopwatch.repetitions()];
            double[] after = new double[before.length];
            updated.close();
            for (int i = 0; i < before.length; i++) {
                before[i] = Stopwatch.millisecondsOf(() -> fresh.ask(question.query(), _ -> {}));
                after[i] = Stopwatch.millisecondsOf(() -> updated.ask(question.query(), _ -> {}));
            }
            double ratio = stopwatch.medianOf(after) / stopwatch.medianOf(before);
            Main.print(
                    "| %s | %.1f | %.1f | %.2f | %.0f |",
                    question.name(), stopwatch.medianOf(before), stopwatch.medianOf(after), ratio, after[0]);
            logarithms += Math.log(ratio);
        }
        Main.print("| **Geometric mean** | | | **%.2f** | |", Math.exp(logarithms / questions.size()));
    }
}
