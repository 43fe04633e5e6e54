package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.report.DriftReport;
import org.mortise.service.CheckResult;
import org.mortise.service.Service;
import org.mortise.service.inspect.Drift;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(name = "check", header = "Validate the project's schema files.", description = """
        Reports each problem as `file:line:column: error: cause`. It changes nothing, \
        and reads data only with --data. Warnings alone leave the exit status at 0.""")
final class CheckCommand extends ProjectCommand {
    @Option(names = "--data", description = "Also compare with the sources and the loaded data.")
    private boolean data;

    @Override
    int run(Service service) throws IOException {
        CheckResult result = ask(service::check);
        Failures.report(result.diagnostics(), terminal());
        if (!result.valid()) {
            return ExitCode.SOFTWARE;
        }
        for (String file : result.files()) {
            terminal().print(file + " is valid");
        }
        return data ? compare(service) : ExitCode.OK;
    }

    private int compare(Service service) throws IOException {
        List<Drift> drifts = ask(call -> service.sourceChecks().check(call, service.draft(call), Service.EVERYTHING));
        new DriftReport(terminal()).print(drifts);
        if (drifts.isEmpty()) {
            terminal().print("No table differs from its source or its loaded data.");
        } else if (drifts.stream().anyMatch(Drift::hasChanges)) {
            terminal().print("Bring the changes into the draft with `" + suggest("redetect") + "`.");
        }
        return drifts.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
