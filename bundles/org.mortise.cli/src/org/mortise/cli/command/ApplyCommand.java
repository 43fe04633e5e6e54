package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.output.Format;
import org.mortise.cli.report.JobReport;
import org.mortise.cli.report.SaveReport;
import org.mortise.service.Service;
import org.mortise.service.impact.Applied;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
        name = "apply",
        header = "Save your edits, and run just the loads that they need.",
        description = """
                Saves the schema files, and then loads each object that waits for a load, in \
                full or from staging as `mortise plan` says. Loads that an earlier save left \
                to do are run too.""",
        footer = """

                Example:
                  mortise apply -m 'Amounts are decimals'""")
final class ApplyCommand extends ProjectCommand {
    @Mixin
    private SaveOptions options;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        Applied applied = ask(options.agreed(), call -> service.impacts().apply(call, options.name()));
        SaveReport save = new SaveReport(applied.save(), terminal());
        boolean errors = format.get() == Format.TABLE ? save.print() : save.tell();
        if (applied.load().isPresent()) {
            JobReport report = new JobReport(applied.load().get(), terminal());
            report.printLoad(format.get());
            errors |= report.printErrors();
        } else if (format.get() == Format.TABLE) {
            terminal().print("No load is needed.");
        } else {
            JobReport.printNoObjects(format.get(), terminal());
        }
        return errors ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
