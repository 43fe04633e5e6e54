package org.mortise.store;

import java.time.Duration;
import java.time.Instant;

/**
 * Somebody's wish that a job ends. A job that has one never publishes.
 *
 * @param deadline when the job is aborted, if it has not stopped by then
 */
public record StopRequest(String user, Instant deadline) {
    public static final Duration USUAL_TIME_OUT = Duration.ofSeconds(10);
}
