package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.service.plans.PlanStatus;
import org.mortise.store.PlanRun;

/** Load plans and their runs. */
public record PlansReport(Format format, Terminal terminal) {
    public void printPlans(List<PlanStatus> plans) throws IOException {
        new Columns<PlanStatus>()
                .text("plan", status -> status.plan().fullName())
                .text("groups", status -> status.plan().groupsText())
                .text(
                        "schedule",
                        status -> status.plan().schedule().map(Object::toString).orElse(null))
                .text("state", status -> status.suspended() ? "suspended" : "active")
                .text("next", status -> status.next().map(Words::instant).orElse(null))
                .text(
                        "last",
                        status ->
                                status.last().map(run -> run.outcome().words()).orElse(null))
                .print(plans, format, terminal);
    }

    public void printRuns(List<PlanRun> runs) throws IOException {
        new Columns<PlanRun>()
                .text("due", run -> run.due().map(Words::instant).orElse(null))
                .text("started", run -> run.outcome() == PlanRun.Outcome.MISSED ? null : Words.instant(run.started()))
                .text("outcome", run -> run.outcome().words())
                .text("jobs", run -> run.jobs().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .text("remark", run -> run.remark().orElse(null))
                .print(runs, format, terminal);
    }
}
