package org.mortise.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.schema.DraftFate;
import org.mortise.model.schema.Revision;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.WorkingCopy;
import org.mortise.service.Call;
import org.mortise.service.Service;
import org.mortise.service.versions.RevisionId;
import org.mortise.service.versions.Versions;
import org.mortise.store.Authors;
import org.mortise.store.Store;
import org.mortise.store.VersionStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the work on drafts and versions in a large loaded schema with a long history. */
@Command(
        name = "versions",
        description = "Times history, compare and save, and fails if one takes a second.",
        showDefaultValues = true,
        sortOptions = false)
final class History implements Callable<Integer> {
    private static final int COLUMNS = 20;
    private static final int ROWS = 10;
    private static final double LIMIT_MILLISECONDS = 1000;
    private static final Call CALL = Call.unattended();

    @Option(names = "--tables", description = "The schema's tables, each with 20 columns and a join.")
    private int tables = 500;

    @Option(names = "--versions", description = "The saved versions, each with a draft revision.")
    private int versions = 1000;

    @Option(names = "--folder", description = "Where the project is kept while the benchmark runs.")
    private Path folder = Path.of(System.getProperty("java.io.tmpdir"));

    @Option(names = "--repetitions", description = "Timed runs, of which the first and the median are shown.")
    private int repetitions = 7;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    private boolean help;

    private int edits;
    private boolean fast = true;

    @Override
    public Integer call() throws IOException, SQLException {
        Path project = Files.createTempDirectory(folder, "mortise-versions");
        try (Service service = Service.local(project)) {
            writeData(project);
            edit(project);
            if (!service.load(CALL, Service.EVERYTHING).errors().isEmpty()) {
                throw new IllegalStateException("the load had errors");
            }
            addHistory(project);
            Main.print(
                    "%,d versions and as many draft revisions of %,d loaded tables (%,d kB of text) in a store of"
                            + " %,d kB; %d cores; median of %d runs.%n",
                    versions,
                    tables,
                    Files.size(project.resolve("big.schema")) / 1000,
                    Files.size(project.resolve(".mortise/store.db")) / 1000,
                    Runtime.getRuntime().availableProcessors(),
                    repetitions);
            timeAll(service, project);
            return fast ? 0 : 1;
        } finally {
            Mortise.delete(project);
        }
    }

    private void timeAll(Service service, Path project) throws IOException, SQLException {
        Versions history = service.versions();
        Stopwatch.Work nothing = () -> {};
        Stopwatch.Work edit = () -> edit(project);
        Main.print("| Work | First, ms | Median, ms | Median on the processor, ms |");
        Main.print("|---|--:|--:|--:|");
        time(
                "List the history",
                nothing,
                () -> require(history.history(CALL, "").size() == 2 * versions));
        time("Record a new draft, validate it and list the history", edit, () -> history.history(CALL, ""));
        time(
                "Compare the first version with the newest",
                nothing,
                () -> require(!history.compare(CALL, "", RevisionId.version(1), RevisionId.SAVED)
                        .changes()
                        .isEmpty()));
        time(
                "Compare a new draft with the saved version",
                edit,
                () -> require(!history.compare(CALL, "", RevisionId.SAVED, RevisionId.DRAFT)
                        .changes()
                        .isEmpty()));
        time(
                "Save, with the model update",
                edit,
                () -> require(service.save(CALL, Optional.empty()).versions().size() == 1));
        time("Discard", edit, () -> require(history.discard(CALL, "").size() == 1));
    }

    private static void require(boolean expected) {
        if (!expected) {
            throw new IllegalStateException("the work gave a wrong result");
        }
    }

    private void time(String name, Stopwatch.Work before, Stopwatch.Work work) throws IOException, SQLException {
        double[] times = new double[repetitions];
        double[] busy = new double[repetitions];
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (int run = 0; run < repetitions; run++) {
            before.run();
            long start = threads.getCurrentThreadCpuTime();
            times[run] = Stopwatch.millisecondsOf(work);
            busy[run] = (threads.getCurrentThreadCpuTime() - start) / 1e6;
        }
        double first = times[0];
        Stopwatch stopwatch = new Stopwatch(0, repetitions);
        double median = stopwatch.medianOf(times);
        fast &= median < LIMIT_MILLISECONDS;
        Main.print("| %s | %.0f | %.0f | %.0f |", name, first, median, stopwatch.medianOf(busy));
    }

    private void writeData(Path project) throws IOException {
        String header = IntStream.range(2, COLUMNS)
                .mapToObj(column -> ",field_" + column)
                .collect(Collectors.joining("", "id,parent", "\n"));
        for (int table = 0; table < tables; table++) {
            String values = ("," + table).repeat(COLUMNS - 2);
            Files.writeString(
                    project.resolve("table_" + table + ".csv"),
                    IntStream.range(0, ROWS)
                            .mapToObj(row -> row + "," + row + values + "\n")
                            .collect(Collectors.joining("", header, "")));
        }
    }

    private void edit(Path project) throws IOException {
        Files.writeString(project.resolve("big.schema"), text(++edits));
    }

    /** Each edit renames a column of the next table. */
    private String text(int edit) {
        StringBuilder text = new StringBuilder("schema big\nsource files folder '.'\n");
        for (int table = 0; table < tables; table++) {
            text.append("\ntable table_" + table + " from files csv 'table_" + table
                    + ".csv' {\n  id long key,\n  parent long,\n");
            text.append("  name_" + (edit + table) / tables + " text from 'field_2'");
            for (int column = 3; column < COLUMNS; column++) {
                text.append(",\n  field_" + column + (column % 2 == 0 ? " decimal(12,2) measure" : " text"));
            }
            text.append("\n}\n");
            text.append(table == 0 ? "" : "join table_" + table + "(parent) -> table_" + table / 10 + "(id)\n");
        }
        return text.toString();
    }

    /** Goes straight to the store, since a thousand saves would take minutes. */
    private void addHistory(Path project) throws IOException {
        VersionStore store = Store.in(project.resolve(".mortise")).versions();
        while (edits < versions) {
            WorkingCopy copy = SchemaFactory.eINSTANCE.createWorkingCopy();
            copy.setOwner("");
            copy.setSchemaName("big");
            copy.setBase(edits);
            edit(project);
            copy.setDraft(revision(SchemaFactory.eINSTANCE.createDraftRevision()));
            store.record(copy, copy.getBase(), DraftFate.EDITED);
            store.save("", List.of(revision(SchemaFactory.eINSTANCE.createVersion())));
        }
    }

    private <T extends Revision> T revision(T revision) {
        revision.setSchemaName("big");
        revision.setNumber(edits);
        revision.setAuthor(Authors.named("benchmark"));
        revision.setSaved(Instant.now());
        revision.setText(text(edits));
        return revision;
    }
}
