package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.report.PlansReport;
import org.mortise.service.Service;
import org.mortise.service.plans.Plans;
import org.mortise.store.PlanRun;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "plans", header = "List load plans, or run, suspend or resume one.", description = """
        Lists the load plans of the saved version with their next and last run. Name one \
        to see its runs, missed ones too. `mortise scheduler` runs them on time.""", footer = """
        Examples:
          mortise plans
          mortise plans nightly
          mortise plans nightly --run""")
final class PlansCommand extends ProjectCommand {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "PLAN", description = "A load plan.")
    private String name;

    @ArgGroup
    private Action action;

    @Option(names = "--limit", paramLabel = "N", description = "How many runs to list (default: 20).")
    private int limit = 20;

    @Mixin
    private FormatOption format;

    static final class Action {
        @Option(names = "--run", description = "Run it now.")
        private boolean run;

        @Option(names = "--suspend", description = "Leave out its scheduled runs.")
        private boolean suspend;

        @Option(names = "--resume", description = "Follow its schedule again.")
        private boolean resume;
    }

    @Override
    int run(Service service) throws IOException {
        Plans plans = service.plans();
        PlansReport report = new PlansReport(format.get(), terminal());
        if (name == null) {
            if (action != null) {
                throw new ParameterException(spec.commandLine(), "name a plan");
            }
            report.printPlans(ask(plans::list));
        } else if (action == null) {
            report.printRuns(ask(call -> plans.runs(call, name, Math.max(0, limit))));
        } else if (action.run) {
            PlanRun run = ask(call -> plans.run(call, name));
            report.printRuns(List.of(run));
            return run.outcome() == PlanRun.Outcome.SUCCEEDED ? ExitCode.OK : ExitCode.SOFTWARE;
        } else {
            ask(call -> {
                plans.setSuspended(call, name, action.suspend);
                return name;
            });
            terminal().tell((action.resume ? "Resumed " : "Suspended ") + name + ".");
        }
        return ExitCode.OK;
    }
}
