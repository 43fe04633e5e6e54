package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.report.PlanReport;
import org.mortise.service.Service;
import org.mortise.service.impact.Plan;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "plan", header = "Show what saving your edits would cost.", description = """
                Compares the schema files with their saved versions, and gives each changed \
                object the load that it would need: full, staging or none. Then it lists what \
                depends on the changed columns. It changes nothing.""", footer = """

                Examples:
                  mortise plan
                  mortise plan --dependents --format csv""")
final class PlanCommand extends ProjectCommand {
    @Option(names = "--dependents", description = "List only what depends on the changes.")
    private boolean dependents;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        Plan plan = ask(service.impacts()::plan);
        PlanReport report = new PlanReport(format.get(), terminal());
        if (dependents) {
            report.printUses(plan);
        } else {
            report.print(plan);
        }
        return ExitCode.OK;
    }
}
