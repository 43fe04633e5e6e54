package org.mortise.service.local;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.mortise.loader.JoinResult;
import org.mortise.loader.LoadReport;
import org.mortise.loader.Loader;
import org.mortise.loader.TableResult;
import org.mortise.loader.Work;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.service.Call;
import org.mortise.service.JobResult;
import org.mortise.service.JoinDescription;
import org.mortise.service.Monitor;
import org.mortise.service.mail.JobWatch;
import org.mortise.store.Job;
import org.mortise.store.JobStore;
import org.mortise.store.ObjectResult;

/** Holds a project's write lock, runs jobs under it and keeps their records true. */
final class JobSession implements AutoCloseable {
    private final LoadProgress progress;
    private final Loader loader;
    private final JobStore records;
    private final List<JobWatch> watches = new ArrayList<>();

    private JobSession(Project project, Monitor monitor, Cancellation cancellation) {
        progress = new LoadProgress(monitor);
        loader = Loader.open(project.folder(), progress, cancellation);
        records = project.store().jobs();
        try {
            // Jobs run only under the lock, so these belong to processes that died.
            records.running().forEach(job -> records.update(reconciled(job, Job.Status.ABORTED, Optional.empty())));
        } catch (MortiseException failure) {
            loader.close();
            throw failure;
        }
    }

    /** Waits for any other job of the project. */
    static JobSession open(Project project, Call call) {
        return new JobSession(project, call.monitor(), call.cancellation());
    }

    /** Corrects the records of dead jobs without waiting. */
    static void reconcile(Project project) {
        AtomicBoolean busy = new AtomicBoolean();
        Monitor waitingNote = new Monitor() {
            @Override
            public void note(String message) {
                busy.set(true);
            }
        };
        try {
            new JobSession(project, waitingNote, busy::get).close();
        } catch (CancelledException _) {
            // The lock's holder is alive, and corrected them when it started.
        }
    }

    JobResult load(Call call, Job.Kind kind, String target, List<Schema> model, Map<Table, Work> work) {
        progress.start(work.keySet());
        return run(
                kind,
                call,
                target,
                id -> loader.load(id, model, work),
                job -> new JobWatch(job, model, work.keySet(), call.monitor()::note));
    }

    /** @param saving stores the model, just as the job publishes. A job that changes nothing does not run it. */
    JobResult updateModel(Call call, List<Schema> model, Map<Table, Work> work, Runnable saving) {
        progress.start(work.keySet());
        return run(
                Job.Kind.MODEL_UPDATE,
                call,
                "",
                id -> loader.load(id, model, work, Optional.of(saving)),
                job -> new JobWatch(job, List.of(), List.of(), call.monitor()::note));
    }

    /** Adds to the record of a job that has ended. */
    JobResult withResults(JobResult result, List<ObjectResult> more) {
        Job job = result.job();
        Job fuller = job.withResults(
                Stream.concat(job.objects().stream(), more.stream()).toList(), job.error());
        records.update(fuller);
        return new JobResult(fuller, result.joins(), result.errors(), result.time());
    }

    boolean hasData() {
        return loader.lastPublication().isPresent();
    }

    private JobResult run(
            Job.Kind kind, Call call, String target, LongFunction<LoadReport> work, Function<Job, JobWatch> watching) {
        Job job = records.start(kind, target, call.caller().name(), Instant.now());
        JobWatch watch = watching.apply(job);
        watches.add(watch);
        LoadReport report;
        try {
            report = work.apply(job.id());
        } catch (RuntimeException | Error failure) {
            watch.ended(recordFailure(job, failure));
            if (failure instanceof CancelledException) {
                call.monitor()
                        .note(
                                kind == Job.Kind.MODEL_UPDATE
                                        ? "the model update was stopped, so nothing was saved"
                                        : "the load published nothing, so the data is as it was");
            }
            throw failure;
        }
        List<ObjectResult> objects =
                report.tables().stream().map(JobSession::resultOf).toList();
        List<String> errors = report.errors();
        Job ended = job.withResults(
                        objects, errors.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", errors)))
                .withEnd(finished(!errors.isEmpty()), Optional.of(Instant.now()));
        watch.ended(ended);
        records.update(ended);
        return new JobResult(
                ended, report.joins().stream().map(JobSession::resultOf).toList(), errors, report.time());
    }

    private Job recordFailure(Job job, Throwable failure) {
        boolean stopped = failure instanceof CancelledException;
        Job.Status status = stopped ? Job.Status.STOPPED : Job.Status.FAILED;
        Job explained = stopped ? job : job.withResults(List.of(), Optional.ofNullable(failure.getMessage()));
        Job ended = explained.withEnd(status, Optional.of(Instant.now()));
        try {
            ended = reconciled(explained, status, ended.ended());
            records.update(ended);
        } catch (MortiseException alsoFailed) {
            failure.addSuppressed(alsoFailed);
        }
        return ended;
    }

    /** The snapshot manifest is the only commit point: a job that it names has finished, whatever came after. */
    private Job reconciled(Job job, Job.Status otherwise, Optional<Instant> end) {
        return loader.lastPublication()
                .filter(published -> published.job() == job.id())
                .map(published ->
                        job.withEnd(finished(published.withErrors()), Optional.of(Instant.parse(published.at()))))
                .orElse(job.withEnd(otherwise, end));
    }

    private static Job.Status finished(boolean withErrors) {
        return withErrors ? Job.Status.FINISHED_WITH_ERRORS : Job.Status.SUCCEEDED;
    }

    private static ObjectResult resultOf(TableResult result) {
        String schema = Schemas.schemaOf(result.table()).getName();
        String table = result.table().getName();
        return switch (result) {
            case TableResult.Loaded loaded ->
                new ObjectResult(
                        schema,
                        table,
                        loaded.rows(),
                        loaded.collapsed(),
                        loaded.time(),
                        Optional.empty(),
                        loaded.delta());
            case TableResult.Failed failed ->
                new ObjectResult(schema, table, 0, 0, Duration.ZERO, Optional.of(failed.error()));
        };
    }

    private static JoinDescription resultOf(JoinResult result) {
        return switch (result) {
            case JoinResult.Indexed indexed -> Descriptions.of(indexed.join(), Optional.of(indexed.figures()));
            case JoinResult.Failed failed -> Descriptions.of(failed.join(), Optional.empty());
        };
    }

    @Override
    public void close() {
        try {
            loader.close();
        } finally {
            // After the lock is given back, so that a slow mail server holds up no other job.
            watches.forEach(JobWatch::finish);
        }
    }
}
