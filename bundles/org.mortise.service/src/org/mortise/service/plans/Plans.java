package org.mortise.service.plans;

import java.time.InstantSource;
import java.util.List;
import org.mortise.service.Call;
import org.mortise.store.PlanRun;

/** The load plans of the saved version. A plan's name needs its schema in front only where several have it. */
public interface Plans {
    List<PlanStatus> list(Call call);

    /** Newest first. */
    List<PlanRun> runs(Call call, String plan, int limit);

    /**
     * Runs a plan to its end, suspended or not.
     *
     * @throws org.mortise.model.MortiseException if it is running already
     */
    PlanRun run(Call call, String plan);

    void setSuspended(Call call, String plan, boolean suspended);

    /**
     * A scheduler for the project, which the caller drives and closes. It reports to the call's monitor, and stopping
     * the call stops its runs.
     */
    Scheduler scheduler(Call call, InstantSource clock);
}
