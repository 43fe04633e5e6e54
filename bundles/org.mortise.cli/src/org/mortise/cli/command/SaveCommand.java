package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.mortise.cli.output.Words;
import org.mortise.cli.report.JobReport;
import org.mortise.service.SaveResult;
import org.mortise.service.SaveResult.SavedVersion;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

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

    @Option(names = "-m", paramLabel = "NAME", description = "A name for the version.")
    private String name;

    @Override
    int run(Service service) throws IOException {
        SaveResult result = ask(call -> service.save(call, Optional.ofNullable(name)));
        if (result.versions().isEmpty()) {
            terminal().print("Nothing to save: the schema files match their saved versions.");
        }
        for (SavedVersion version : result.versions()) {
            terminal()
                    .print(
                            version.removed()
                                    ? "Removed schema " + version.schema() + ", which no file holds any more."
                                    : "Saved " + version.schema()
                                            + version.formerName()
                                                    .map(" (was %s)"::formatted)
                                                    .orElse("") + " as version " + version.number() + ".");
        }
        int status = ExitCode.OK;
        if (result.update().isPresent()) {
            JobReport report = new JobReport(result.update().get(), terminal());
            report.printModelUpdate();
            status = report.printErrors() ? ExitCode.SOFTWARE : ExitCode.OK;
        }
        printNeededLoads(result.needLoad());
        return status;
    }

    private void printNeededLoads(List<String> tables) throws IOException {
        if (tables.size() == 1) {
            terminal().print(tables.getFirst() + " needs a load: " + suggest("load", tables.getFirst()));
        } else if (!tables.isEmpty()) {
            String names = tables.size() <= MOST_NAMES ? " (" + String.join(", ", tables) + ")" : "";
            terminal().print(Words.count(tables.size(), "table") + names + " need a load: " + suggest("load"));
        }
    }
}
