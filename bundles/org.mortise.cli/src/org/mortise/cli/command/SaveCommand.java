package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Words;
import org.mortise.cli.report.SaveReport;
import org.mortise.service.SaveResult;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
        name = "save",
        header = "Put your edits of the schema files to use, as a new version.",
        description = """
                Loads and queries use the saved version of a schema; an edited file is a \
                draft until you save it. A draft with errors is not saved. New joins answer at \
                once, and tables whose data no longer fits are named, for you to load.""",
        footer = """

                Example:
                  mortise save -m 'Join orders to stores'""")
final class SaveCommand extends ProjectCommand {
    private static final int MOST_NAMES = 12;

    @Mixin
    private SaveOptions options;

    @Override
    int run(Service service) throws IOException {
        SaveResult result = ask(options.agreed(), call -> service.save(call, options.name()));
        boolean errors = new SaveReport(result, terminal()).print();
        printNeededLoads(result.needLoad());
        return errors ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void printNeededLoads(List<String> tables) throws IOException {
        if (tables.size() == 1) {
            terminal().print(tables.getFirst() + " needs a load: " + suggest("load", tables.getFirst()));
        } else if (!tables.isEmpty()) {
            String names = tables.size() <= MOST_NAMES ? " (" + String.join(", ", tables) + ")" : "";
            terminal().print(Words.count(tables.size(), "table") + names + " need a load: " + suggest("apply"));
        }
    }
}
