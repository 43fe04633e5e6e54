package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.report.PlanReport;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "dependents", header = "List what depends on a table or column.", description = """
                Lists the formulas, joins, aliases, derived tables and views that are computed \
                from it, in any schema, nearest first. It goes by the schema files, saved or not.""", footer = """

                Examples:
                  mortise dependents orders
                  mortise dependents shop.orders.amount""")
final class DependentsCommand extends ProjectCommand {
    @Parameters(arity = "1..*", paramLabel = "NAME", description = "A table, or a table followed by .COLUMN.")
    private List<String> names;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        new PlanReport(format.get(), terminal())
                .printDependents(ask(call -> service.impacts().dependents(call, service.draft(call), names)));
        return ExitCode.OK;
    }
}
