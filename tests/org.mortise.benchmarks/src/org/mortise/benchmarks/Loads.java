package org.mortise.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.mortise.service.SchemaDescription.ObjectDescription;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times a first load as users run it: a process of its own, with the installation's cache. */
@Command(
        name = "load",
        description = "Times `mortise load` from start to end, beside DuckDB and Spark once they run. Linux only.",
        showDefaultValues = true)
final class Loads implements Callable<Integer> {
    @Option(names = "--command", required = true, description = "The start script of the command line's archive.")
    private Path command;

    @Option(names = "--shapes", split = ",", description = "The data: ${COMPLETION-CANDIDATES}.")
    private List<Shape> shapes = List.of(Shape.TPCH, Shape.WIDE, Shape.TINY);

    @Option(names = "--scale", description = "The TPC-H scale factor.")
    private BigDecimal scale = BigDecimal.ONE;

    @Option(names = "--folder", description = "Where the data is generated, and kept for the next run.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"), "mortise-benchmark");

    @Option(names = "--repetitions", description = "Timed loads of each side, of which the median counts.")
    private int repetitions = 3;

    @Override
    public Integer call() throws Exception {
        Path home = Start.homeWithClassCache(command);
        Main.print("%n| Load | `mortise load`, s | Processor seconds | DuckDB, s | Ratio | Spark, s | Ratio |");
        Main.print("|---|--:|--:|--:|--:|--:|--:|");
        for (Shape shape : shapes) {
            compare(shape.prepare(folder.toAbsolutePath(), scale), home, shape == Shape.TPCH);
        }
        Mortise.delete(home);
        return 0;
    }

    /** Mortise and DuckDB take turns. Spark comes last, as its long runs would set their turns far apart. */
    private void compare(Workload workload, Path home, boolean withSpark)
            throws IOException, SQLException, InterruptedException {
        List<ObjectDescription> tables = List.of();
        List<Start> ours = new ArrayList<>();
        double[] duckDbs = new double[repetitions];
        double[] sparks = new double[repetitions];
        for (int i = 0; i < repetitions; i++) {
            Path project = Files.createTempDirectory(workload.folder(), "load");
            Files.writeString(project.resolve("contest.schema"), workload.schema());
            workload.readFiles();
            Start.run(Start.command(home, command.toString(), "-C", project.toString(), "load"), ours);
            try (Mortise mortise = new Mortise(project)) {
                tables = mortise.tables();
            }
            try (DuckDb duckDb = DuckDb.inFile(project.resolve("contest.duckdb"))) {
                duckDbs[i] = duckDb.secondsToLoad(tables, workload);
            }
            Mortise.delete(project);
        }
        for (int i = 0; withSpark && i < repetitions; i++) {
            workload.readFiles();
            sparks[i] = Spark.convert(tables, workload.folder());
        }
        Start mortise = Start.medianOf(ours);
        Main.print(
                "| %s | %.1f | %.1f | %s | %s |",
                workload.name(),
                mortise.seconds(),
                mortise.processorSeconds(),
                cellsOf(duckDbs, mortise),
                withSpark ? cellsOf(sparks, mortise) : "|");
    }

    private String cellsOf(double[] peer, Start mortise) {
        double seconds = new Stopwatch(0, repetitions).medianOf(peer);
        return String.format(Locale.ROOT, "%.1f | %.2f", seconds, seconds / mortise.seconds());
    }
}
