package org.mortise.service.plans;

import java.time.Instant;
import java.util.Optional;
import org.mortise.store.PlanRun;

/**
 * A saved plan, and how it stands.
 *
 * @param next absent without a schedule, and while it is suspended
 */
public record PlanStatus(Plan plan, boolean suspended, Optional<Instant> next, Optional<PlanRun> last) {}
