package org.mortise.store;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One run of a load plan, or a stretch of runs that did not take place.
 *
 * @param plan as {@code SCHEMA.NAME}
 * @param due when its schedule wanted it; absent if someone started it
 * @param jobs one for each group that was begun
 * @param remark why it failed or was missed
 */
public record PlanRun(
        long id,
        String plan,
        Optional<Instant> due,
        Instant started,
        Optional<Instant> ended,
        Outcome outcome,
        List<Long> jobs,
        Optional<String> remark) {
    public enum Outcome {
        RUNNING,
        SUCCEEDED,
        FINISHED_WITH_ERRORS,
        /** A group published nothing, so the later ones were left out. */
        FAILED,
        INTERRUPTED,
        /** Its process died. */
        ABORTED,
        MISSED;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public PlanRun {
        jobs = List.copyOf(jobs);
    }

    public PlanRun withJobs(List<Long> all) {
        return new PlanRun(id, plan, due, started, ended, outcome, all, remark);
    }

    public PlanRun withEnd(Outcome result, Optional<Instant> end, Optional<String> reason) {
        return new PlanRun(id, plan, due, started, end, result, jobs, reason);
    }
}
