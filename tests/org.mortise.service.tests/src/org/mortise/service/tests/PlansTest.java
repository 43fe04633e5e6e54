package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.service.Call;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.service.plans.Scheduler;
import org.mortise.store.Job;
import org.mortise.store.PlanRun;

class PlansTest extends ServiceFixture {
    private volatile Instant now = Instant.parse("2027-01-04T00:10:00Z");

    @BeforeEach
    void saveAPlan() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "n\n1\n");
        Files.writeString(folder.resolve("shop.schema"), """
                schema shop
                source files folder '.'
                table a from files csv 'a.csv' { n int }
                load plan hourly (shop, hr FULL), (hr staging) schedule '0 * * * *' zone 'UTC'
                """);
        Files.writeString(
                folder.resolve("hr.schema"),
                "schema hr source files folder '.' table b from files csv 'a.csv' { m int from 'n' }");
        service.save(CALL, Optional.empty());
    }

    private Scheduler scheduler(Service owner) {
        return owner.plans().scheduler(CALL, () -> now);
    }

    /** Closing waits for the runs. */
    private void tickAt(String time) {
        now = Instant.parse("2027-01-04T" + time + ":00Z");
        try (Scheduler scheduler = scheduler(service)) {
            assertThat(scheduler.tick()).isTrue();
        }
    }

    private List<String> history() {
        return service.plans().runs(CALL, "HOURLY", 100).reversed().stream()
                .map(run ->
                        run.due().map(due -> due.toString().substring(11, 16)).orElse("now") + " "
                                + run.outcome().words()
                                + run.remark().map(": "::concat).orElse(""))
                .toList();
    }

    @Test
    void runsEachGroupAsOneJobInOrder() throws IOException {
        PlanRun run = service.plans().run(CALL, "shop.hourly");
        assertThat(run.outcome()).isEqualTo(PlanRun.Outcome.SUCCEEDED);
        List<Job> jobs = service.jobs(CALL, 2).reversed();
        assertThat(jobs).extracting(Job::id).isEqualTo(run.jobs());
        assertThat(jobs)
                .extracting(job -> job.kind().words() + " of " + job.target())
                .containsExactly("full load of shop, hr", "staging load of hr");
        assertThat(rows("select sum(n), sum(m)")).containsExactly("1,1");
    }

    @Test
    void runsATimeOnceAndRecordsThoseThatWereMissed() {
        for (String time : List.of("00:10", "00:59", "01:00", "01:01", "05:02", "06:30", "06:31")) {
            tickAt(time);
        }
        assertThat(history())
                .containsExactly(
                        "01:00 succeeded",
                        "02:00 missed: no scheduler was running, for 3 times in a row",
                        "05:00 succeeded",
                        "06:00 missed: no scheduler was running");
    }

    @Test
    void missesNothingWhileSuspended() {
        tickAt("00:10");
        service.plans().setSuspended(CALL, "hourly", true);
        tickAt("01:00");
        assertThat(service.plans().list(CALL).getFirst().next()).isEmpty();
        service.plans().setSuspended(CALL, "hourly", false);
        tickAt("03:30");
        tickAt("04:00");
        assertThat(history()).containsExactly("04:00 succeeded");
    }

    @Test
    void onlyOneSchedulerIsOnDutyAndTheOtherTakesOver() {
        try (Service other = Service.local(folder);
                Scheduler second = scheduler(other)) {
            try (Scheduler first = scheduler(service)) {
                assertThat(first.tick()).isTrue();
                now = Instant.parse("2027-01-04T01:00:00Z");
                assertThat(second.tick()).isFalse();
                assertThat(history()).isEmpty();
            }
            assertThat(second.tick()).isTrue();
        }
        assertThat(history()).containsExactly("01:00 succeeded");
    }

    @Test
    void runsNeverOverlap() throws InterruptedException {
        tickAt("00:10");
        Semaphore begun = new Semaphore(0);
        Semaphore proceed = new Semaphore(0);
        Monitor gate = new Monitor() {
            @Override
            public void progress(Step step) {
                begun.release();
                proceed.acquireUninterruptibly();
            }
        };
        Thread manual = Thread.ofPlatform()
                .start(() -> service.plans().run(new Call(CALL.caller(), gate, CALL.cancellation()), "hourly"));
        try {
            begun.acquire();
            tickAt("01:00");
            assertThatThrownBy(() -> service.plans().run(CALL, "hourly")).hasMessageContaining("running already");
        } finally {
            proceed.release(Integer.MAX_VALUE);
            manual.join();
        }
        assertThat(history()).containsExactly("now succeeded", "01:00 missed: the run before had not ended");
    }

    @Test
    void anUnattendedRunNeverEmptiesATable() throws IOException {
        service.plans().run(CALL, "hourly");
        Files.writeString(folder.resolve("a.csv"), "n\n");
        tickAt("00:10");
        tickAt("01:00");
        assertThat(history().getLast()).startsWith("01:00 finished with errors");
        assertThat(rows("select count(n)")).containsExactly("1");
    }

    @Test
    void aWrongScheduleIsNotSaved() throws IOException {
        Files.writeString(
                folder.resolve("shop.schema"),
                Files.readString(folder.resolve("shop.schema")).replace("'UTC'", "'Mars'"));
        assertThatThrownBy(() -> service.save(CALL, Optional.empty())).hasMessageContaining("no time zone 'Mars'");
    }
}
