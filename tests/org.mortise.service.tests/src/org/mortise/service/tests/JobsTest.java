package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.schema.Version;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.store.Job;
import org.mortise.store.Job.Status;
import org.mortise.store.ObjectResult;
import org.mortise.store.Store;

class JobsTest extends ServiceFixture {
    private final List<Monitor.Step> steps = new CopyOnWriteArrayList<>();
    private final Monitor recorder = new Monitor() {
        @Override
        public void progress(Step step) {
            steps.add(step);
        }
    };

    private Store store() {
        return Store.in(folder.resolve(".mortise"));
    }

    private List<Status> statuses() {
        return service.jobs(CALL, 10).stream().map(Job::status).toList();
    }

    @Test
    void recordsWhoLoadedWhatAndReportsProgress() {
        Job job = service.load(new Call(new Caller("etl"), recorder, Cancellation.NEVER), "shop")
                .job();

        assertThat(service.jobs(CALL, 10)).containsExactly(job);
        assertThat(job)
                .extracting(Job::user, Job::target, Job::status)
                .containsExactly("etl", "shop", Status.SUCCEEDED);
        assertThat(job.objects())
                .extracting(ObjectResult::object, ObjectResult::rows)
                .containsExactly(tuple("customers", 1L), tuple("orders", 5000L));
        assertThat(steps)
                .extracting(Monitor.Step::task, Monitor.Step::activity)
                .contains(tuple("shop.orders", Monitor.Activity.READING), tuple("shop.orders", Monitor.Activity.DONE));
    }

    @Test
    void recordsTheAuthorAndNameOfAVersion() {
        service.save(new Call(new Caller("etl"), Monitor.SILENT, Cancellation.NEVER), Optional.of("first"));

        assertThat(store().versions().heads().newest())
                .extracting(version -> version.getAuthor().getName(), Version::getName, Version::getText)
                .containsExactly(tuple("etl", "first", SCHEMA));
    }

    @Test
    void recordsTheErrorOfATable() throws IOException {
        Files.delete(folder.resolve("orders.csv"));
        Job job = service.load(CALL, Service.EVERYTHING).job();

        assertThat(job.status()).isEqualTo(Status.FINISHED_WITH_ERRORS);
        assertThat(job.objects().getLast().error().orElseThrow()).contains("orders.csv");
    }

    @Test
    void aStoppedLoadPublishesNothing() throws IOException {
        service.load(CALL, Service.EVERYTHING);
        writeEdition(2);

        assertThatThrownBy(() -> service.load(new Call(Caller.local(), recorder, () -> !steps.isEmpty()), "shop"))
                .isInstanceOf(CancelledException.class);
        assertThat(statuses()).containsExactly(Status.STOPPED, Status.SUCCEEDED);
        assertThat(rows("select max(orders.edition), max(customers.edition)")).containsExactly("1,1");
    }

    @Test
    void aJobThatDiedBeforeItsCommitIsAborted() {
        service.load(CALL, Service.EVERYTHING);
        store().jobs().start(Job.starting(Job.Kind.FULL_LOAD, "", "etl", Instant.now()), _ -> {});
        assertThat(statuses()).containsExactly(Status.ABORTED, Status.SUCCEEDED);
    }

    @Test
    void aJobThatDiedAfterItsCommitHasFinished() throws IOException {
        Files.writeString(folder.resolve("customers.csv"), "id,edition\none,1\n");
        Job job = service.load(CALL, Service.EVERYTHING).job();
        store().jobs().update(job.withEnd(Status.RUNNING, Optional.empty()));
        writeEdition(2);
        service.load(CALL, Service.EVERYTHING);

        assertThat(statuses()).containsExactly(Status.SUCCEEDED, Status.FINISHED_WITH_ERRORS);
    }

    @Test
    void aStoppedModelUpdateSavesNothing() throws IOException {
        Files.writeString(folder.resolve("shop.schema"), SCHEMA.substring(0, SCHEMA.indexOf("join")));
        service.load(CALL, Service.EVERYTHING);
        Files.writeString(folder.resolve("shop.schema"), SCHEMA);
        Call stopping = new Call(
                Caller.local(), Monitor.SILENT, () -> !store().jobs().running().isEmpty());

        assertThatThrownBy(() -> service.save(stopping, Optional.empty())).isInstanceOf(CancelledException.class);
        assertThat(store().versions().find("shop", 2)).isEmpty();

        assertThat(service.save(CALL, Optional.empty()).update()).isPresent();
        assertThat(rows("select customers.edition, count(orders.id)")).containsExactly("1,5000");
    }
}
