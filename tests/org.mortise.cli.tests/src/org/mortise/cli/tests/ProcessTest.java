package org.mortise.cli.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.mortise.cli.Main;
import org.mortise.loader.LoadListener;
import org.mortise.loader.Loader;
import org.mortise.model.Cancellation;
import org.sqlite.SQLiteConfig;

/** What only real processes show. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest extends InFolder {
    private static final int MANY = 1_000_000;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    private Process start(List<String> javaOptions, String... command) throws IOException {
        return start(folder, javaOptions, command);
    }

    private Process start(Folder project, List<String> javaOptions, String... command) throws IOException {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        line.addAll(javaOptions);
        line.add(Main.class.getName());
        line.addAll(List.of(project.arguments(command)));
        started.add(new ProcessBuilder(line).start());
        return started.getLast();
    }

    private static Run finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    private void loadManyOrders() {
        folder.withShop()
                .write(
                        "data/orders.csv",
                        IntStream.range(0, MANY)
                                .mapToObj(id -> id + "," + (id % 3 + 1) + ",1.25\n")
                                .collect(Collectors.joining("", "id,customer_id,amount\n", "")));
        folder.loaded();
    }

    private Loader holdWriteLock() {
        return Loader.open(folder.path(), LoadListener.SILENT, Cancellation.NEVER);
    }

    @Test
    void twoFirstLoadsTakeTurnsAndSaveOneVersion() throws IOException, InterruptedException {
        folder.withShop();
        List<Process> loads;
        try (Loader _ = holdWriteLock()) {
            loads = List.of(start(List.of(), "load"), start(List.of(), "load"));
            for (Process load : loads) {
                assertThat(firstMessage(load)).contains("waiting for another job");
            }
        }

        assertThat(finish(loads.get(0)).succeeded().err()
                        + finish(loads.get(1)).succeeded().err())
                .isEqualTo("note: saved shop as version 1\n");
        assertThat(folder.rows("select count(*) from orders")).containsExactly("5");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void twoDraftsRacingToSaveGiveOneVersionAndOneObsoleteDraft() throws IOException, InterruptedException {
        Folder second = folder.withShop().loaded().secondCopy().edit("shop.schema", " measure", "");
        folder.edit("shop.schema", "name text", "name text label");
        List<Process> saves;
        try (Loader _ = holdWriteLock()) {
            saves = List.of(
                    start(List.of("-Duser.name=ann"), "save"), start(second, List.of("-Duser.name=bob"), "save"));
            for (Process save : saves) {
                assertThat(firstMessage(save)).contains("waiting for another job");
            }
        }

        List<Run> runs = List.of(finish(saves.get(0)), finish(saves.get(1)));
        assertThat(runs).extracting(Run::status).containsExactlyInAnyOrder(0, 1);
        boolean annWon = runs.getFirst().status() == 0;
        assertThat(runs.get(annWon ? 1 : 0).refusal()).contains("obsolete");
        assertThat(folder.versions()).hasSize(2);
        assertThat(folder.versions("--search", annWon ? "ann" : "bob")).contains("2 ");
        assertThat(folder.versions("--drafts", "--search", "obsolete " + (annWon ? "bob" : "ann")))
                .hasSize(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalStopsALoadCleanly() throws IOException, InterruptedException {
        folder.withShop().loaded().edit("data/orders.csv", "7.25", "8.25");
        try (Loader _ = holdWriteLock()) {
            Process load = start(List.of(), "load");
            assertThat(firstMessage(load)).contains("waiting");
            load.toHandle().destroy();

            Run run = finish(load);
            assertThat(run.status()).isNotZero();
            assertThat(run.err()).isEqualTo("stopped\n");
        }
        assertThat(folder.rows("select sum(amount)")).containsExactly("20.25");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anotherProcessSeesAndStopsAJobEvenIfThatIsFrozen() throws IOException, InterruptedException {
        folder.withShop().loaded().edit("data/orders.csv", "7.25", "8.25");
        Process frozen;
        try (Loader _ = holdWriteLock()) {
            Process load = start(List.of(), "load");
            assertThat(firstMessage(load)).contains("this is job 2");
            assertThat(folder.run("jobs", "--format", "csv").lines().get(1))
                    .matches("2,full load,,running,.*,In Queue,another program");
            assertThat(folder.run("stop").lines()).containsExactly("Job 2 was interrupted, and published nothing.");
            assertThat(finish(load).ended(1).err()).contains("job 2 was stopped by");

            frozen = start(List.of(), "load");
            assertThat(firstMessage(frozen)).contains("this is job 3");
            // It must not freeze in the middle of a transaction, which would lock the store.
            try (Connection store = new SQLiteConfig()
                            .createConnection("jdbc:sqlite:" + folder.path().resolve(".mortise/store.db"));
                    Statement statement = store.createStatement()) {
                statement.execute("begin exclusive");
                signal("-STOP", frozen);
            } catch (SQLException failure) {
                throw new IOException(failure);
            }
            assertThat(folder.run("stop", "3", "--timeout", "0").lines().getFirst())
                    .contains("was aborted");
        }
        signal("-CONT", frozen);
        finish(frozen).ended(1);
        assertThat(folder.run("jobs", "--format", "csv").lines().subList(1, 3))
                .satisfiesExactly(
                        job -> assertThat(job).contains(",aborted,", ",Aborted,"),
                        job -> assertThat(job).contains(",stopped,", ",Interrupted,"));
        assertThat(folder.rows("select sum(amount)")).containsExactly("20.25");
        assertThat(folder.run("stop").lines()).containsExactly("No job is running or waiting.");
        assertThat(folder.run("stop", "1").ended(1).out()).contains("too late");
    }

    private static void signal(String signal, Process process) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill " + signal + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    @Test
    void theMachinesZoneLocaleAndCharsetChangeNoValue() throws IOException, InterruptedException {
        FormatTest.withEveryType(folder);
        List<String> turkish = List.of("-Duser.timezone=Pacific/Kiritimati", "-Duser.language=tr", "-Duser.country=TR");
        List<String> arabic = List.of(
                "-Duser.timezone=America/St_Johns",
                "-Duser.language=ar",
                "-Duser.country=EG",
                "-Dfile.encoding=ISO-8859-1");
        folder.write("q.txt", "select * from THINGS order by ID; select 'ü日' as word, count(*) as n from things");

        assertThat(finish(start(turkish, "load", "TYPES.THINGS")).succeeded().out())
                .containsPattern("in \\d+\\.\\d\\d s");
        Run query = finish(start(arabic, "query", "-f", "q.txt", "--format", "CSV", "--timing"))
                .succeeded();
        assertThat(query.out()).isEqualTo(FormatTest.EVERY_TYPE + "\nword,n\r\nü日,2\r\n");
        assertThat(query.err()).matches("(Time: [0-9]+\\.[0-9] ms\n){2}");
    }

    @Test
    void aMillionRowsStreamInASmallHeapAndEndQuietlyWhenTheReaderLeaves() throws IOException, InterruptedException {
        loadManyOrders();
        String listing = "select orders.id, name, amount";

        Process table = start(List.of("-Xmx64m"), "query", listing);
        assertThat(table.inputReader()
                        .lines()
                        .filter(line -> line.endsWith(" 1.25"))
                        .count())
                .isEqualTo(MANY);
        assertThat(finish(table).succeeded().err()).isEmpty();

        Process head = start(List.of(), "query", "--format", "csv", listing);
        assertThat(head.inputReader().readLine()).isEqualTo("id,name,amount");
        head.getInputStream().close();
        assertThat(head.getErrorStream()).isEmpty();
        assertThat(head.waitFor()).isZero();
    }

    @Test
    void runningOutOfMemorySaysWhatToDo() throws IOException, InterruptedException {
        loadManyOrders();
        String query = "select concat(orders.id, repeat('x', 200)) as wide, count(orders.id)";

        assertThat(finish(start(List.of("-Xmx48m"), "query", query)).refusal()).contains("out of memory", "-Xmx");
    }

    /** Reads no further than the first line. */
    private static String firstMessage(Process process) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = process.getErrorStream().read();
                next >= 0 && next != '\n';
                next = process.getErrorStream().read()) {
            line.append((char) next);
        }
        return line.toString();
    }
}
