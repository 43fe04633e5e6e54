package org.mortise.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The state and the runs of a project's load plans, by names whose case does not count. */
public interface PlanStore {
    /** Up to when the times of a schedule have been run or recorded as missed. */
    record Progress(String schedule, Instant until) {}

    boolean isSuspended(String plan);

    /** Also forgets the plan's progress, since no time is missed while it is suspended. */
    void setSuspended(String plan, boolean suspended);

    Optional<Progress> progressOf(String plan);

    void setProgress(String plan, Progress progress);

    PlanRun start(String plan, Optional<Instant> due, Instant started);

    void update(PlanRun run);

    /** Those of a plan whose record says that they run. */
    List<PlanRun> running(String plan);

    /** Newest first. */
    List<PlanRun> latest(String plan, int limit);
}
