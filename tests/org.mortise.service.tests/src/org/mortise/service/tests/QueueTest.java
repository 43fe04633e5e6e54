package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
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
        Held refused = new Held("nonsense", null);
        running.finish();

        assertThatThrownBy(refused::finish).hasMessageContaining("nonsense");
        assertThat(job(3).state()).isEqualTo("Failed");
        assertThat(job(3).error().orElseThrow()).contains("nonsense");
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
