package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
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
final class SaveCommand extends SavingCommand {
    @Mixin
    private SaveOptions options;

    @Override
    int run(Service service) throws IOException {
        return report(ask(options.agreed(), call -> service.save(call, options.name())));
    }
}
