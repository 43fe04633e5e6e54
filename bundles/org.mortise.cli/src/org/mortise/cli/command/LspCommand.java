package org.mortise.cli.command;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.mortise.cli.output.Terminal;
import org.mortise.dsl.ide.lsp.SchemaServer;
import org.mortise.service.Validation;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "lsp",
        header = "Serve the schema language to another editor.",
        descriptionHeading = "%n",
        optionListHeading = "%n",
        description = """
                Speaks the Language Server Protocol on standard input and output. An editor starts \
                this command; each folder of .schema files is a project.""")
final class LspCommand implements Callable<Integer> {
    @ParentCommand
    private MortiseCommand mortise;

    /** Some editors add this to every server's command line. */
    @Option(names = "--stdio", hidden = true)
    boolean standardStreams;

    @Override
    public Integer call() {
        Terminal terminal = mortise.terminal();
        if (terminal.isInteractive(Terminal.Stream.INPUT)) {
            terminal.note("this command is for an editor to start, and now waits for one; Ctrl+C ends it");
        }
        boolean orderly = SchemaServer.serve(
                mortise.folder().orElse(Path.of("")),
                terminal.input(),
                terminal.output(),
                mortise.cancellation(),
                Validation::parse);
        return orderly ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
