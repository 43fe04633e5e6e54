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
 * @param ended absent while the job runs, and where its process died
 * @param error what went wrong beyond single objects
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
        List<ObjectResult> objects) {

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
        RUNNING,
        SUCCEEDED,
        /** Some objects or joins failed, and the others were published. */
        FINISHED_WITH_ERRORS,
        /** Nothing was published. */
        FAILED,
        /** Its caller stopped it, and nothing was published. */
        STOPPED,
        /** Its process died, and nothing was published. */
        ABORTED;

        public String words() {
            return wordsOf(this);
        }
    }

    public Job {
        objects = List.copyOf(objects);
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
        return new Job(id, kind, target, user, started, status, ended, newError, results);
    }

    public Job withEnd(Status outcome, Optional<Instant> end) {
        return new Job(id, kind, target, user, started, outcome, end, error, objects);
    }
}
