package org.mortise.service.tests.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mortise.model.Folders;
import org.mortise.model.MortiseException;
import org.mortise.service.Service;
import org.mortise.staging.Disk;
import org.mortise.staging.ProjectWriter;
import org.mortise.staging.Snapshot;
import org.sqlite.SQLiteConfig;

/** Fails each operation on the disk in turn. */
class FailingDiskTest {
    private static final String FULL = "No space left on device";

    /** Without it, a disk that stays bad is tried at some operations only. */
    private static final int STRIDE = Boolean.getBoolean("mortise.everyFailure") ? 1 : 25;

    private static Life life;

    @TempDir
    Path folder;

    private final List<String> failures = new ArrayList<>();
    private volatile boolean couldDelete;

    @BeforeAll
    static void runUndisturbed(@TempDir Path reference) throws IOException {
        life = new Life(reference);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FIRST_SAVE")
    void oneOperationFails(Step step) throws IOException {
        for (int index = 0; index < life.operationsOf(step).size(); index++) {
            int chosen = index;
            trial(step, index, failing(number -> number == chosen), () -> {});
        }
        assertThat(failures).isNotEmpty().allMatch(FailingDiskTest::namesTheCause);
    }

    /** This also fails what is done about the first failure. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FIRST_SAVE")
    void allOperationsFailFromOneOn(Step step) throws IOException {
        for (int index : someOperationsOf(step)) {
            trial(step, index, failing(number -> number >= index), () -> {});
        }
        assertThat(failures).isNotEmpty().allMatch(FailingDiskTest::namesTheCause);
    }

    @ParameterizedTest
    @EnumSource(names = {"INCREMENTAL_LOAD", "SAVE_THAT_ADDS", "PURGE"})
    void aRealFileSystemFillsUp(Step step) throws IOException {
        try (SmallDisk disk = SmallDisk.mount(folder)) {
            for (int index : someOperationsOf(step)) {
                AtomicInteger count = new AtomicInteger();
                Disk.Observer filling = (_, _) -> {
                    if (count.getAndIncrement() >= index) {
                        disk.fill();
                    }
                };
                trial(step, index, filling, disk::free);
            }
        }
        assertThat(failures)
                .anyMatch(message -> message.contains("SQLITE_FULL"))
                .allMatch(message -> message.startsWith("cannot "));
    }

    @Test
    void theFileOfAKilledRebuildGoesOnceNobodyReads() throws IOException {
        Path project = folder.resolve("project");
        life.copyBefore(Step.PURGE, project);
        Path scratch;
        try (Snapshot reader = Snapshot.open(project)) {
            scratch = Files.createFile(reader.folder()
                    .scratchFile(reader.manifest().tables().getFirst().id()));
            ProjectWriter.tryOpen(project).orElseThrow().close();
            assertThat(scratch).exists();
        }
        ProjectWriter.tryOpen(project).orElseThrow().close();
        assertThat(scratch).doesNotExist();
    }

    /** SQLite does not write through {@link Disk}, so a trigger fails its statements. */
    @ParameterizedTest
    @CsvSource({
        "INCREMENTAL_LOAD, insert on jobs, false",
        "INCREMENTAL_LOAD, update of status on jobs when new.status <> 'RUNNING', true",
        "INCREMENTAL_LOAD, insert on job_objects, true",
        "SAVE_THAT_ADDS, insert on jobs, false",
        "SAVE_THAT_ADDS, insert on versions, false",
        "SAVE_THAT_ADDS, update on working_copies, false",
        "SAVE_THAT_ADDS, update on drafts, false",
        "SAVE_THAT_ADDS, update of status on jobs when new.status <> 'RUNNING', true",
        "SAVE_THAT_ADDS, insert on job_objects, true"
    })
    void aWriteOfTheStoreFails(Step step, String write, boolean counts) throws IOException, SQLException {
        Path project = folder.resolve("project");
        life.copyBefore(step, project);
        execute(project, "create trigger refuse before " + write + " begin select raise(fail, '" + FULL + "'); end");
        attempt(step, project);
        execute(project, "drop trigger refuse");

        assertThat(failures).singleElement().asString().contains(Life.STORE, FULL);
        assertThat(life.verify(step, project)).isEqualTo(counts);
    }

    /** A file that could not be deleted is in the way of its successor. */
    private static boolean namesTheCause(String message) {
        return message.startsWith("cannot ") && (message.endsWith(FULL) || message.endsWith("a file is in the way"));
    }

    private static void execute(Path project, String sql) throws SQLException {
        String address = "jdbc:sqlite:" + project.resolve(".mortise").resolve(Life.STORE);
        try (Connection connection = new SQLiteConfig().createConnection(address);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** All renames, and a part of the rest. */
    private static List<Integer> someOperationsOf(Step step) {
        List<String> all = life.operationsOf(step);
        return IntStream.range(0, all.size())
                .filter(index -> index % STRIDE == 0 || all.get(index).startsWith(Disk.Operation.RENAME.name()))
                .boxed()
                .toList();
    }

    private Disk.Observer failing(IntPredicate numbers) {
        AtomicInteger count = new AtomicInteger();
        return (operation, _) -> {
            int number = count.getAndIncrement();
            if (numbers.test(number)) {
                if (operation == Disk.Operation.DELETE || numbers.test(number + 1)) {
                    couldDelete = false;
                }
                throw new IOException(FULL);
            }
        };
    }

    private interface Repair {
        void run() throws IOException;
    }

    private void trial(Step step, int index, Disk.Observer fault, Repair repair) throws IOException {
        Path project = folder.resolve("project");
        life.copyBefore(step, project);
        int earlier = failures.size();
        couldDelete = true;
        Disk.observe(fault, () -> attempt(step, project));
        repair.run();
        try {
            assertThat(life.verify(step, project, couldDelete) || failures.size() > earlier)
                    .as("a step that reports no failure has been done")
                    .isTrue();
        } catch (AssertionError | RuntimeException broken) {
            String operation = life.operationsOf(step).get(index);
            throw new AssertionError(step + " at operation " + index + ", about " + operation, broken);
        }
        Folders.delete(project);
    }

    private void attempt(Step step, Path project) {
        try (Service service = Service.local(project)) {
            failures.addAll(step.run(service));
        } catch (MortiseException failure) {
            failures.add(failure.getMessage());
        }
    }
}
