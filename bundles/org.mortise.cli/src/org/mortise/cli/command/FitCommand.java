package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.output.Format;
import org.mortise.cli.report.JobReport;
import org.mortise.service.Service;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fit",
        header = "Make a table's schema and its stored data agree again.",
        description = """
                There are two ways out when a table's definition no longer fits its rows: edit \
                the definition to describe them, or give them up.""",
        footer = """

                Examples:
                  mortise fit targets --take-schema
                  mortise fit targets --drop-data""")
final class FitCommand extends ProjectCommand {
    @Parameters(paramLabel = "TABLE", description = "A table.")
    private String table;

    @ArgGroup(multiplicity = "1")
    private Way way;

    @Option(names = "--yes", description = "Do not ask before emptying a managed table.")
    private boolean yes;

    private static final class Way {
        @Option(names = "--take-schema", description = "Give the table's draft the types and key of its data.")
        private boolean takeSchema;

        @Option(names = "--drop-data", description = "Build a managed table empty; load any other anew.")
        private boolean dropData;
    }

    @Override
    int run(Service service) throws IOException {
        if (way.dropData) {
            JobReport report = new JobReport(ask(yes, call -> service.impacts().dropData(call, table)), terminal());
            report.printLoad(Format.TABLE);
            return report.printErrors() ? ExitCode.SOFTWARE : ExitCode.OK;
        }
        if (way.takeSchema) {
            String file = ask(call -> service.impacts().takeSchemaFromData(call, table));
            terminal().print("Edited " + file + " to fit the data of " + table + ". Next: " + suggest("save"));
        }
        return ExitCode.OK;
    }
}
