package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.LoadType;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.JobResult;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.service.jobs.ObjectLine;
import org.mortise.store.Job;
import org.mortise.store.Span;

/** Jobs that wait, are watched and are stopped. Job 1 has loaded edition 1, and the files hold edition 2. */
@Timeout(120)
class QueueTest extends ServiceFixture {
    private static final Duration PATIENT = Duration.ofMinutes(1);
    private static final String EDITION = "select max(orders.edition)";

    private final List<Held> loads = new ArrayList<>();

    /** A load that stands still when it reports some activity, and heeds no stop there. */
    private final class Held implements Monitor {
        final CompletableFuture<Void> reached = new CompletableFuture<>();
        final CompletableFuture<Void> gate = new CompletableFuture<>();
        final CompletableFuture<JobResult> result;
        private final Activity at;

        Held(String target, Activity at) {
            this.at = at;
            int before = service.jobs(CALL, 100).size();
            Call call = new Call(Caller.local(), this, Cancellation.NEVER);
            result = CompletableFuture.supplyAsync(() -> service.load(call, target), Thread.ofPlatform()::start);
            loads.add(this);
            await(() -> service.jobs(CALL, 100).size() > before);
        }

        @Override
        public void progress(Step step) {
            if (step.activity() == at && step.task().startsWith("shop.")) {
                reached.complete(null);
                gate.join();
            }
        }

        Job finish() {
            gate.complete(null);
            return result.join().job();
        }
    }

    @BeforeEach
    void loadFirstEdition() throws IOException {
        service.load(CALL, Service.EVERYTHING);
        writeEdition(2);
    }

    @AfterEach
    void letGo() {
        loads.forEach(load -> load.gate.complete(null));
        loads.forEach(load -> load.result.exceptionally(_ -> null).join());
        await(() -> jobThreads() == 0);
    }

    private static long jobThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("mortise-job"))
                .count();
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            assertThat(Thread.interrupted()).as("timed out").isFalse();
        }
    }

    private Job job(long number) {
        return service.job(CALL, number);
    }

    @Test
    void jobsWaitInViewAndStartInOrderAndOneCanLeave() {
        Held running = new Held("orders", Monitor.Activity.READING);
        List<Held> waiting = List.of(
                new Held("customers", null), new Held("shop", null), new Held("orders", null), new Held("shop", null));
        assertThat(job(2).state()).isEqualTo("Extraction");
        assertThat(job(3))
                .extracting(Job::state, Job::target, Job::waitsFor)
                .containsExactly("In Queue", "customers", Optional.of("job 2"));

        assertThat(service.stop(CALL, Optional.of(4L), PATIENT))
                .extracting(Job::state)
                .containsExactly("Interrupted");
        assertThatThrownBy(waiting.get(1).result::join).hasCauseInstanceOf(CancelledException.class);

        List<Job> done = List.of(
                running.finish(),
                waiting.get(0).finish(),
                waiting.get(2).finish(),
                waiting.get(3).finish());
        assertThat(done).extracting(Job::id).containsExactly(2L, 3L, 5L, 6L);
        assertThat(done).extracting(Job::started).isSorted();
        assertThat(job(3).course().spans().getFirst().words()).isEqualTo("In Queue (job 2)");
    }

    @Test
    void aJobThatIsRefusedAfterItsWaitHasFailed() {
        Held running = new Held("orders", Monitor.Activity.READING);
        new Held("orders", null);
        Held refused = new Held("nonsense", null);
        running.finish();

        assertThatThrownBy(refused::finish).hasMessageContaining("nonsense");
        assertThat(job(4).state()).isEqualTo("Failed");
        assertThat(job(4).error().orElseThrow()).contains("nonsense");
    }

    @Test
    void theRecordFollowsAJobWhileItRuns() {
        Held load = new Held("orders", Monitor.Activity.BUILDING);
        await(() -> job(2).state().equals("Load"));
        assertThat(ObjectLine.of(job(2)))
                .extracting(ObjectLine::name, ObjectLine::state, ObjectLine::read)
                .containsExactly(tuple("shop.orders", ObjectLine.State.WORKING, Optional.of((long) ORDERS)));

        load.finish();
        ObjectLine orders = ObjectLine.of(job(2)).getFirst();
        assertThat(orders.bytes().orElseThrow()).isPositive();
        assertThat(orders.track().spans())
                .map(Span::activity)
                .filteredOn(activity -> !activity.isWait())
                .containsExactly(Span.Activity.EXTRACTION, Span.Activity.LOAD, Span.Activity.POST_LOAD);
    }

    @Test
    void theTimelineSaysWhatEachTableWaitedFor() throws IOException {
        Files.writeString(folder.resolve("shop.schema"), SCHEMA + """
                analysis totals = select customers.id, count(orders.id) as n
                load order (customers), (orders)
                """);
        service.save(CALL, Optional.empty());

        List<ObjectLine> lines = ObjectLine.of(service.load(CALL, "shop").job());
        assertThat(lines.get(1).track().spans().getFirst().words()).isEqualTo("Waiting for load order (customers)");
        assertThat(lines.get(2).track().spans().getFirst().words()).contains("Waiting for inputs", "orders");
        assertThat(lines.get(2).track().spans()).map(Span::activity).contains(Span.Activity.ENRICHMENT);
    }

    @Test
    void aJobThatDoesNotReactIsAbortedAndHarmsNoLaterJobWhenItWakes() throws IOException {
        Held stuck = new Held("orders", Monitor.Activity.DONE);
        stuck.reached.join();
        assertThat(service.stop(CALL, Optional.empty(), Duration.ZERO))
                .extracting(Job::state)
                .containsExactly("Aborted");
        assertThatThrownBy(stuck.result::join).hasCauseInstanceOf(CancelledException.class);

        writeEdition(3);
        Held next = new Held("orders", Monitor.Activity.DONE);
        next.reached.join();
        stuck.gate.complete(null);
        await(() -> jobThreads() == 1);
        assertThat(rows(EDITION)).containsExactly("1");

        assertThat(next.finish().state()).isEqualTo("Success");
        assertThat(rows(EDITION)).containsExactly("3");
        assertThat(job(2).state()).isEqualTo("Aborted");
    }

    /** Adds items, which shares only its parent with orders, and notes, which stands alone. */
    private void addIndependentTables() throws IOException {
        Files.writeString(folder.resolve("shop.schema"), SCHEMA + """
                table items from files csv 'items.csv' { id int key, customer_id int, twice = id * 2 }
                table notes from files csv 'notes.csv' { id int }
                join items(customer_id) -> customers(id)
                """);
        Files.writeString(folder.resolve("items.csv"), "id,customer_id\n7,1\n");
        Files.writeString(folder.resolve("notes.csv"), "id\n9\n");
        service.save(CALL, Optional.empty());
    }

    private long storedFiles() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(".mortise"))) {
            return files.filter(file -> file.toString().endsWith(".parquet")).count();
        }
    }

    @Test
    void independentLoadsOverlapAndEachKeepsWhatTheOthersPublished() throws IOException {
        addIndependentTables();
        Held slow = new Held("orders", Monitor.Activity.DONE);
        slow.reached.join();
        Held stopped = new Held("notes", Monitor.Activity.DONE);
        stopped.reached.join();

        assertThat(service.load(CALL, "items").job().state()).isEqualTo("Success");
        assertThat(rows("select customers.edition, sum(items.twice)")).containsExactly("1,14");
        assertThat(rows(EDITION)).containsExactly("1");
        service.stop(CALL, Optional.of(4L), Duration.ZERO);

        assertThat(slow.finish().state()).isEqualTo("Success");
        assertThat(rows("select customers.edition, sum(items.twice)")).containsExactly("1,14");
        assertThat(rows("select customers.edition, count(orders.id)")).contains("null,5000");
        assertThatThrownBy(() -> rows("select max(notes.id)")).hasMessageContaining("not been loaded");
        service.close();
        assertThat(storedFiles()).isEqualTo(3);
    }

    @Test
    void whatDependsOnARunningLoadOrErasesOrSavesWaitsForIt() throws IOException {
        addIndependentTables();
        List<Runnable> dependent = List.of(
                () -> service.load(CALL, "customers"),
                () -> service.load(CALL, "notes", LoadType.PURGE),
                () -> service.save(CALL, Optional.empty()));
        for (Runnable other : dependent) {
            Held running = new Held("orders", Monitor.Activity.DONE);
            running.reached.join();
            CompletableFuture<Void> waiting = CompletableFuture.runAsync(other, Thread.ofPlatform()::start);
            await(() -> waiting.isDone() || service.jobs(CALL, 1).getFirst().isQueued());
            assertThat(waiting).isNotDone();
            running.finish();
            waiting.join();
        }
    }

    @Test
    void racingIncrementalLoadsLoseNoRow() throws IOException {
        List<String> tables = List.of("a", "b", "c");
        StringBuilder schema = new StringBuilder(SCHEMA);
        for (String table : tables) {
            schema.append("""
                    table T from files csv 'T.csv' incremental from files csv 'T-*.csv' {
                      id int key, customer_id int, twice = id * 2
                    }
                    join T(customer_id) -> customers(id)
                    """.replace("T", table));
            Files.writeString(
                    folder.resolve(table + ".csv"),
                    IntStream.range(0, 1000)
                            .mapToObj(id -> -id + ",1\n")
                            .collect(Collectors.joining("", "id,customer_id\n", "")));
        }
        Files.writeString(folder.resolve("shop.schema"), schema);
        service.save(CALL, Optional.empty());

        tables.stream()
                .map(table -> CompletableFuture.runAsync(() -> gather(table), Thread.ofPlatform()::start))
                .toList()
                .forEach(CompletableFuture::join);

        for (String table : tables) {
            assertThat(rows("select customers.edition, count(T.id), max(T.twice)".replace("T", table)))
                    .containsExactly("1,1008,16");
        }
    }

    private void gather(String table) {
        assertThat(service.load(CALL, table).errors()).isEmpty();
        for (int id = 1; id <= 8; id++) {
            try {
                Files.writeString(folder.resolve(table + "-" + id + ".csv"), "id,customer_id\n" + id + ",1\n");
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            assertThat(service.load(CALL, table, LoadType.INCREMENTAL).errors()).isEmpty();
        }
    }

    @Test
    void aJobThatHasAStopRequestNeverPublishes() throws IOException {
        Held load = new Held("customers", Monitor.Activity.DONE);
        load.reached.join();
        CompletableFuture<List<Job>> stopped = CompletableFuture.supplyAsync(
                () -> service.stop(CALL, Optional.of(2L), PATIENT), Thread.ofPlatform()::start);
        await(() -> job(2).state().equals("Stopping"));

        assertThatThrownBy(load::finish).hasCauseInstanceOf(CancelledException.class);
        assertThat(stopped.join()).extracting(Job::state).containsExactly("Interrupted");
        assertThat(ObjectLine.of(job(2))).extracting(ObjectLine::state).containsExactly(ObjectLine.State.NOT_PUBLISHED);
        assertThat(rows("select max(customers.edition)")).containsExactly("1");
    }
}
