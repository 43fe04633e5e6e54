package org.mortise.store;

import java.util.List;
import java.util.Optional;

/**
 * How far a job has come, and where its time went.
 *
 * @param phase the latest that it reached; absent in the records of format 1
 * @param spans what belongs to no single object of the job
 */
public record Course(Optional<Phase> phase, List<Span> spans, List<Track> tracks) {
    public static final Course UNKNOWN = new Course(Optional.empty(), List.of(), List.of());

    /** A load goes from the queue to post-load, and a model update from the queue through the last three. */
    public enum Phase {
        IN_QUEUE("In Queue"),
        EXTRACTION("Extraction"),
        ENRICHMENT("Enrichment"),
        LOAD("Load"),
        POST_LOAD("Post-load"),
        UPDATING("Updating"),
        POST_UPDATE("Post Update"),
        COMMIT("Commit");

        private final String title;

        Phase(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public Course {
        spans = List.copyOf(spans);
        tracks = List.copyOf(tracks);
    }
}
