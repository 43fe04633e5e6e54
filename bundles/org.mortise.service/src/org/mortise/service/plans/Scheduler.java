package org.mortise.service.plans;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.mortise.model.Cancellation;

/** Starts a project's plans on time. Of all that any processes have on one project, one is on duty. */
public interface Scheduler extends AutoCloseable {
    /**
     * Goes on duty if no other is, starts what is due, and records what was missed. It does not wait for the runs.
     *
     * @return whether it is on duty
     */
    boolean tick();

    /** Ticks every second until it is stopped. */
    default void runUntil(Cancellation stop) {
        while (!stop.requested()) {
            tick();
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }
    }

    /** Waits for its runs, and goes off duty. */
    @Override
    void close();
}
