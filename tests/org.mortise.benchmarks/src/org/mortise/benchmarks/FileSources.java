package org.mortise.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.mortise.benchmarks.SourceStep.Figures;
import org.mortise.testing.files.SampleFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Detects and loads the same rows in every file format. Each step has a process of its own, for its peak memory. */
@Command(
        name = "sources",
        description = "Detects and loads every file format, beside DuckDB's reader where it has one.",
        showDefaultValues = true,
        sortOptions = false)
final class FileSources implements Callable<Integer> {
    private static final long SHEET_ROWS = 1_048_575;

    @Option(
            names = "--rows",
            split = ",",
            description = "The sizes, such as 1000000,10000000. A workbook holds at most 1,048,575.")
    private List<Long> sizes = List.of(1_000_000L);

    @Option(names = "--formats", split = ",", description = "Any of the default ones.")
    private List<SampleFormat> formats = List.of(SampleFormat.values());

    @Option(names = "--heap", description = "The most heap that Java may take.")
    private String heap = "1g";

    @Option(names = "--folder", description = "Where each file is written, and deleted again.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"), "mortise-benchmark");

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Main.print(
                "Seven columns with a key, on %d cores with a heap of %s; cold runs,"
                        + " with memory as the peak of the process.%n",
                Runtime.getRuntime().availableProcessors(), heap);
        Main.print("| Format | Rows | File, MB | Detection, s | Load, s | Rows/s | Memory, MB | DuckDB,"
                + " rows/s | DuckDB, MB |%n|---|--:|--:|--:|--:|--:|--:|--:|--:|");
        for (long size : sizes) {
            for (SampleFormat format : formats) {
                Path project = Files.createTempDirectory(Files.createDirectories(folder), "sources");
                try {
                    measure(format, format == SampleFormat.XLSX ? Math.min(size, SHEET_ROWS) : size, project);
                } finally {
                    Mortise.delete(project);
                }
            }
        }
        return 0;
    }

    private void measure(SampleFormat format, long rows, Path project) throws IOException, InterruptedException {
        Path file = format.write(project, rows);
        Figures detection = SourceStep.run(SourceStep.Kind.DETECT, heap, file, file.toString());
        Figures load = SourceStep.run(SourceStep.Kind.LOAD, heap, file, file.toString());
        String expected = SourceStep.totalsOf(rows);
        if (!load.totals().equals(expected)) {
            throw new IllegalStateException(format + " gave " + load.totals() + ", not " + expected);
        }
        String theirs = " |";
        if (SourceStep.duckDbReads(format)) {
            Figures duckDb = SourceStep.run(SourceStep.Kind.DUCKDB, heap, file, file.toString());
            theirs = String.format(Locale.ROOT, "%,.0f | %,d", rows / duckDb.seconds(), duckDb.peakMegabytes());
        }
        Main.print(
                "| %s | %,d | %,d | %.1f | %.1f | %,.0f | %,d | %s |",
                format.extension(),
                rows,
                Files.size(file) / 1_000_000,
                detection.seconds(),
                load.seconds(),
                rows / load.seconds(),
                Math.max(detection.peakMegabytes(), load.peakMegabytes()),
                theirs);
    }
}
