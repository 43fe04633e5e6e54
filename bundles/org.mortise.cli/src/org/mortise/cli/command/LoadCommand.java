package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.report.JobReport;
import org.mortise.model.LoadType;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "load", header = "Read the sources and index the joins.", description = """
                Loads the saved version of each schema in full; a schema that was never saved \
                is saved first. The new data is published in one step at the end: a table that \
                fails keeps its previous rows, and Ctrl+C leaves everything as it was.""", footer = """

                Examples:
                  mortise load
                  mortise load shop.orders""")
final class LoadCommand extends ProjectCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "SCHEMA[.OBJECT]",
            description =
                    "A schema or a table (default: everything). A table's name alone will do where it is unambiguous.")
    private String target = Service.EVERYTHING;

    @Option(names = "--staging", description = "Make the engine's copy anew from staging, and read no source.")
    private boolean staging;

    @Option(names = "--yes", description = "Do not ask before emptying a table whose source has no rows.")
    private boolean yes;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        JobReport report = new JobReport(
                ask(yes, call -> service.load(call, target, staging ? LoadType.STAGING : LoadType.FULL)), terminal());
        report.printLoad(format.get());
        return report.printErrors() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
