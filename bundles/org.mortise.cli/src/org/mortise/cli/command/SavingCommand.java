package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Words;
import org.mortise.cli.report.SaveReport;
import org.mortise.service.SaveResult;
import picocli.CommandLine.ExitCode;

/** A command that makes new versions, and says which loads they need. */
abstract class SavingCommand extends ProjectCommand {
    private static final int MOST_NAMES = 12;

    /** Returns the exit status. */
    final int report(SaveResult result) throws IOException {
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
