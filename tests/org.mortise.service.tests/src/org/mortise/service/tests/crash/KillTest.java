package org.mortise.service.tests.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.model.Folders;

/** Kills real processes in the middle of their work. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no SIGKILL")
class KillTest {
    private static final int KILLS = Integer.getInteger("mortise.kills", 20);
    private static final long SEED = Long.getLong("mortise.seed", 1);
    private static final Path LOG = Path.of("target", "kills.txt");
    private static final int KILLED = 128 + 9;
    private static final int ATTEMPTS = 20;
    private static final int POLLS = 2000;
    private static final int POLL_NANOS = 200_000;

    private final List<Landing> landings = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    private Life life;
    private Launcher launcher;

    /** @param after the last thing that the victim began */
    private record Landing(Step step, String after, boolean inStore, boolean done) {}

    @Test
    void aKilledProjectReopensInTheOldOrTheNewState() throws IOException, InterruptedException, ExecutionException {
        Files.createDirectories(LOG.getParent());
        Files.writeString(LOG, "");
        life = new Life(folder);
        launcher = new Launcher(folder, life, KILLS > 100);
        SplittableRandom seeds = new SplittableRandom(SEED);
        List<Callable<Landing>> kills = IntStream.range(0, KILLS)
                .<Callable<Landing>>mapToObj(number -> {
                    SplittableRandom random = seeds.split();
                    return () -> killInsideWork(number, random);
                })
                .toList();
        try (ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors() + 1)) {
            for (Future<Landing> kill : pool.invokeAll(kills)) {
                kill.get();
            }
        } finally {
            log(landings.size() + " kills with seed " + SEED + " were survived");
            report("step", landing -> landing.step().name());
            report("after", Landing::after);
            report("in a write of the store", landing -> String.valueOf(landing.inStore()));
            report("state", landing -> landing.done() ? "new" : "old");
        }
        assertThat(landings).hasSize(KILLS);
    }

    private static synchronized void log(String line) throws IOException {
        Files.writeString(LOG, line + "\n", StandardOpenOption.APPEND);
    }

    private void report(String title, Function<Landing, String> group) throws IOException {
        log(title + ": "
                + landings.stream().collect(Collectors.groupingBy(group, TreeMap::new, Collectors.counting())));
    }

    /** A kill that falls between two steps does not count. */
    private Landing killInsideWork(int number, SplittableRandom random) throws IOException, InterruptedException {
        Step aim = Step.values()[number % Step.values().length];
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Path trial = Files.createDirectory(folder.resolve("kill" + number));
            try {
                List<String> said = kill(trial, aim, random);
                if (!said.getLast().equals(Victim.END)) {
                    return verify(number, Launcher.projectIn(trial), said);
                }
            } finally {
                Folders.delete(trial);
            }
        }
        throw new AssertionError("no kill landed inside " + aim);
    }

    /** Each kind of operation is as likely to come just before the kill, since the rare ones are those that commit. */
    private List<String> kill(Path trial, Step aim, SplittableRandom random) throws IOException, InterruptedException {
        List<String> expected = new ArrayList<>(life.operationsOf(aim));
        expected.add(Victim.BEGIN + aim);
        List<String> kinds = expected.stream().distinct().sorted().toList();
        String kind = kinds.get(random.nextInt(kinds.size()));
        int countdown = 1 + random.nextInt(Collections.frequency(expected, kind));
        Runnable delay = delay(Launcher.projectIn(trial), random);

        life.copyBefore(aim, Launcher.projectIn(trial));
        List<String> said = new ArrayList<>();
        boolean killed = false;
        try (Launcher.Started victim = launcher.start(trial, aim)) {
            BufferedReader lines = victim.lines();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                said.add(line);
                if (!killed && (line.equals(Victim.END) || line.equals(kind) && --countdown == 0)) {
                    killed = true;
                    delay.run();
                    victim.process().destroyForcibly();
                }
            }
            assertThat(victim.process().waitFor())
                    .as(Files.readString(Launcher.errorsIn(trial)))
                    .isEqualTo(KILLED);
        }
        return said;
    }

    /** The store's transactions are too short to be met by chance, so a third of the kills wait for one, or its end. */
    private static Runnable delay(Path project, SplittableRandom random) {
        // From 10 microseconds to 100 milliseconds, evenly over the orders of magnitude.
        long nanos = (long) Math.pow(10, random.nextDouble(4, 8));
        return switch (random.nextInt(6)) {
            case 0 -> () -> awaitStore(project, true);
            case 1 ->
                () -> {
                    awaitStore(project, true);
                    awaitStore(project, false);
                };
            default -> () -> LockSupport.parkNanos(nanos);
        };
    }

    private static void awaitStore(Path project, boolean writing) {
        for (int poll = 0; poll < POLLS && isInStore(project) != writing; poll++) {
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    private static boolean isInStore(Path project) {
        return Files.exists(project.resolve(".mortise").resolve(Life.JOURNAL));
    }

    private Landing verify(int number, Path project, List<String> said) throws IOException {
        String begun = said.stream()
                .filter(line -> line.startsWith(Victim.BEGIN))
                .toList()
                .getLast();
        Step step = Step.valueOf(begun.substring(Victim.BEGIN.length()));
        String after = said.getLast().equals(begun) ? "the call" : said.getLast();
        boolean inStore = isInStore(project);
        try {
            Landing landing = new Landing(step, after, inStore, life.verify(step, project));
            landings.add(landing);
            log("kill " + number + ": " + landing);
            return landing;
        } catch (AssertionError | RuntimeException fault) {
            String place = "kill " + number + " of seed " + SEED + ", in " + step + " after " + after;
            log("FAULT at " + place + ": " + fault);
            throw new AssertionError(place, fault);
        }
    }
}
