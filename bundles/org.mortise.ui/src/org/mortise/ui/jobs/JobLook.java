package org.mortise.ui.jobs;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.mortise.store.Job;
import org.mortise.ui.look.Icons;

/** How a job is put to the user. */
public final class JobLook {
    private JobLook() {}

    static String title(Job job) {
        String target = job.target().isEmpty() ? "everything" : job.target();
        return job.id() + "  "
                + switch (job.kind()) {
                    case FULL_LOAD -> "Load " + target;
                    case INCREMENTAL_LOAD -> "Incremental load of " + target;
                    case STAGING_LOAD -> "Staging load of " + target;
                    case PURGE -> "Purge of " + target;
                    case FILL -> "Fill " + target;
                    case MODEL_UPDATE -> "Model update";
                };
    }

    static Icons icon(Job job) {
        return switch (job.status()) {
            case RUNNING -> Icons.RUN;
            case SUCCEEDED -> Icons.OK;
            case FINISHED_WITH_ERRORS -> Icons.WARNING;
            case FAILED, ABORTED -> Icons.ERROR;
            case STOPPED -> Icons.STOP;
        };
    }

    /** How long it took, or has taken so far. */
    public static Optional<Duration> time(Job job) {
        return job.isUnfinished() ? Optional.of(Duration.between(job.started(), Instant.now())) : job.time();
    }

    /** What the figures do not say. */
    static Optional<String> explanation(Job job) {
        String unchanged = " It published nothing, so the data stayed as it was.";
        String by = job.stop().map(stop -> " by " + stop.user()).orElse("");
        return switch (job.status()) {
            case RUNNING ->
                job.stop()
                        .map(_ -> "This job is being stopped" + by + ", and will publish nothing.")
                        .or(() -> job.waitsFor()
                                .map(ahead -> "This job, started by " + job.user() + ", waits for " + ahead + "."));
            case STOPPED -> Optional.of("This job was stopped" + by + "." + unchanged);
            case ABORTED ->
                Optional.of((job.ended().isPresent()
                                ? "This job did not stop in time, and was aborted."
                                : "The program that ran this job ended before it did.")
                        + unchanged);
            case FAILED -> Optional.of("This job failed." + unchanged);
            case SUCCEEDED, FINISHED_WITH_ERRORS ->
                Optional.of("This job fitted the stored data to a newly saved version. It read no source, and "
                                + (job.objects().isEmpty()
                                        ? "had nothing to compute."
                                        : "computed what is listed here."))
                        .filter(_ -> job.kind() == Job.Kind.MODEL_UPDATE);
        };
    }
}
