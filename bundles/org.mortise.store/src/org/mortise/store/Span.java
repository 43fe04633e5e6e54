package org.mortise.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A stretch of a job's timeline.
 *
 * @param detail what was waited for or computed, or empty text
 * @param ended absent while it lasts, and where the job's process died
 */
public record Span(Activity activity, String detail, Instant started, Optional<Instant> ended) {
    public enum Activity {
        QUEUE("In Queue"),
        DEPENDENCY("Waiting for inputs"),
        LOAD_ORDER("Waiting for load order"),
        /** All that it needs is there, and the cores work on other objects. */
        CORE("Waiting for a core"),
        EXTRACTION("Extraction"),
        ENRICHMENT("Enrichment"),
        LOAD("Load"),
        POST_LOAD("Post-load"),
        COMMIT("Commit");

        private final String title;

        Activity(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public boolean isWait() {
            return compareTo(EXTRACTION) < 0;
        }
    }

    public String words() {
        return activity.title() + (detail.isEmpty() ? "" : " (" + detail + ")");
    }

    public Span endedAt(Instant end) {
        return ended.isPresent() ? this : new Span(activity, detail, started, Optional.of(end));
    }

    /** @param horizon where a span that has not ended counts up to */
    public Duration length(Instant horizon) {
        return Duration.between(started, ended.orElse(horizon));
    }
}
