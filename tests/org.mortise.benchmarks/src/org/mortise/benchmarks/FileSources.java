package org.mortise.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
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

    private record Figures(double seconds, long peakMegabytes, String totals) {}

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
        Figures detection = run(SourceStep.Kind.DETECT, file);
        Figures load = run(SourceStep.Kind.LOAD, file);
        String expected = SourceStep.totalsOf(rows);
        if (!load.totals().equals(expected)) {
            throw new IllegalStateException(format + " gave " + load.totals() + ", not " + expected);
        }
        String theirs = " |";
        if (SourceStep.duckDbReads(format)) {
            Figures duckDb = run(SourceStep.Kind.DUCKDB, file);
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

    private Figures run(SourceStep.Kind kind, Path file) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                SourceStep.class.getName(),
                kind.name(),
                file.toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String[] words = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .strip()
                .split(" ");
        if (process.waitFor() != 0) {
            throw new IllegalStateException(kind + " failed on " + file.getFileName());
        }
        return new Figures(Double.parseDouble(words[0]), Long.parseLong(words[1]), words[2]);
    }
}
