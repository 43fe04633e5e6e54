package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.service.Service;
import org.mortise.service.versions.DraftStatus;
import org.mortise.service.versions.RevisionId;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", header = "Bring back an earlier version or draft.", description = """
        Writes a version into the schema's file and saves it as the next version. A draft \
        revision becomes the draft again. A draft that is overwritten stays in the draft \
        history.""", footer = """

        Examples:
          mortise restore 3
          mortise restore shop 3 --draft
          mortise restore d7""")
final class RestoreCommand extends SavingCommand {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "1..2",
            paramLabel = "[SCHEMA] REVISION",
            hideParamSyntax = true,
            description = "A version's number, or a draft revision such as d7.")
    private List<String> words;

    @Option(names = "--draft", description = "Only make it the draft, for `mortise plan` to look at.")
    private boolean asDraft;

    @Mixin
    private SaveOptions options;

    @Override
    int run(Service service) throws IOException {
        Operands operands = Operands.of(words, 1, spec);
        RevisionId revision = operands.revision(0)
                .orElseThrow(
                        () -> new ParameterException(spec.commandLine(), "name the version to restore, by its number"));
        if (!asDraft && revision.kind() != RevisionId.Kind.DRAFT_REVISION) {
            return report(ask(
                    options.agreed(),
                    call -> service.versions().restore(call, operands.schema(), revision, options.name())));
        }
        DraftStatus status = ask(call -> service.versions().reopen(call, operands.schema(), revision));
        terminal().print(status.fileName() + " now holds " + revision.words() + ".");
        if (status.canMerge()) {
            terminal()
                    .note("it was made from version " + status.base() + ", and " + status.newest() + " is the newest: "
                            + suggest("merge", status.schema()));
        }
        return ExitCode.OK;
    }
}
