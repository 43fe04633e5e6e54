package org.mortise.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.mortise.model.LoadType;

/**
 * The record of one piece of work on a project's data.
 *
 * @param target the schema or object that was asked for, or empty text for the whole project
 * @param started when it left the queue, or when it joined it while it waits there
 * @param ended absent while the job runs, and where its process died
 * @param error what went wrong beyond single objects
 * @param objects while it runs, those that have ended so far; afterwards none unless it published
 */
public record Job(
        long id,
        Kind kind,
        String target,
        String user,
        Instant started,
        Status status,
        Optional<Instant> ended,
        Optional<String> error,
        List<ObjectResult> objects,
        Course course,
        Optional<StopRequest> stop) {

    public enum Kind {
        FULL_LOAD,
        INCREMENTAL_LOAD,
        STAGING_LOAD,
        PURGE,
        /** Adds the rows of a file to a managed table. */
        FILL,
        /** Fits the stored data to a newly saved version, and reads no source. */
        MODEL_UPDATE;

        public static Kind of(LoadType type) {
            return switch (type) {
                case FULL -> FULL_LOAD;
                case INCREMENTAL -> INCREMENTAL_LOAD;
                case STAGING -> STAGING_LOAD;
                case PURGE -> PURGE;
            };
        }

        public String words() {
            return wordsOf(this);
        }
    }

    public enum Status {
        /** It waits in the queue, or works. */
        RUNNING,
        SUCCEEDED,
        /** Some objects or joins failed, and the others were published. */
        FINISHED_WITH_ERRORS,
        /** Nothing was published. */
        FAILED,
        /** It was asked to stop and did, and nothing was published. */
        STOPPED,
        /** Its process died, or it did not stop in time. Nothing was published. */
        ABORTED;

        public static Status finished(boolean withErrors) {
            return withErrors ? FINISHED_WITH_ERRORS : SUCCEEDED;
        }

        public boolean hasPublished() {
            return this == SUCCEEDED || this == FINISHED_WITH_ERRORS;
        }

        /** What programs read. People are shown {@link Job#state()}. */
        public String words() {
            return wordsOf(this);
        }
    }

    public Job {
        objects = List.copyOf(objects);
    }

    /** A job that has no number yet. */
    public static Job starting(Kind kind, String target, String user, Instant started) {
        return new Job(
                0,
                kind,
                target,
                user,
                started,
                Status.RUNNING,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Course.UNKNOWN,
                Optional.empty());
    }

    public boolean isUnfinished() {
        return status == Status.RUNNING;
    }

    public boolean isQueued() {
        return isUnfinished() && course.phase().equals(Optional.of(Course.Phase.IN_QUEUE));
    }

    /** What it waits for, while it is in the queue. */
    public Optional<String> waitsFor() {
        return course.spans().reversed().stream()
                .findFirst()
                .filter(_ -> isQueued())
                .map(Span::detail);
    }

    /** The phase of a job that has not ended, and the outcome of one that has. */
    public String state() {
        return switch (status) {
            case RUNNING ->
                stop.isPresent()
                        ? "Stopping"
                        : course.phase().map(Course.Phase::title).orElse("Running");
            case SUCCEEDED -> "Success";
            case FINISHED_WITH_ERRORS -> "Finished With Errors";
            case FAILED -> "Failed";
            case STOPPED -> "Interrupted";
            case ABORTED -> "Aborted";
        };
    }

    private static String wordsOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public Optional<Duration> time() {
        return ended.map(end -> Duration.between(started, end));
    }

    /** The rows that it stored. */
    public long rows() {
        return objects.stream().mapToLong(ObjectResult::stored).sum();
    }

    /** The messages in {@link #error}. A line that is indented continues the one before. */
    public List<String> errors() {
        return error.map(all -> List.of(all.split("\n(?! )"))).orElse(List.of());
    }

    public Job withResults(List<ObjectResult> results, Optional<String> newError) {
        return new Job(id, kind, target, user, started, status, ended, newError, results, course, stop);
    }

    public Job withEnd(Status outcome, Optional<Instant> end) {
        return new Job(id, kind, target, user, started, outcome, end, error, objects, course, stop);
    }

    public Job withCourse(Course newCourse) {
        return new Job(id, kind, target, user, started, status, ended, error, objects, newCourse, stop);
    }

    public Job begunAs(Kind newKind, String newTarget, Instant begun) {
        return new Job(id, newKind, newTarget, user, begun, status, ended, error, objects, course, stop);
    }
}
