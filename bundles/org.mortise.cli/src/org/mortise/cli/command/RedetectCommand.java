package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.report.DriftReport;
import org.mortise.service.Service;
import org.mortise.service.SourceChecks;
import org.mortise.service.inspect.Drift;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

@Command(name = "redetect", header = "Bring changes in the sources into the draft.", description = """
        Adds new columns, removes those that are gone, and corrects the types and read \
        options that no longer fit, in the schema files. Your edits stay, and nothing is \
        saved. The exit status is 1 if a difference is left for you to mend.""")
final class RedetectCommand extends ProjectCommand {
    @Parameters(arity = "0..1", paramLabel = "SCHEMA[.OBJECT]", description = "Default: all.")
    private String target = Service.EVERYTHING;

    @Override
    int run(Service service) throws IOException {
        SourceChecks.Redetection found = ask(call -> service.sourceChecks().redetectFiles(call, target));
        new DriftReport(terminal()).print(found.drifts());
        if (!found.edits().isEmpty()) {
            terminal()
                    .print("Changed " + String.join(", ", found.edits().keySet()) + ". See what that needs with `"
                            + suggest("plan") + "`.");
        } else if (found.drifts().isEmpty()) {
            terminal().print("No table differs from its source.");
        }
        return found.drifts().stream().anyMatch(Drift::hasProblems) ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
