package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.report.VersionsReport;
import org.mortise.service.Service;
import org.mortise.service.versions.HistoryEntry;
import org.mortise.service.versions.RevisionId;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "versions", header = "List, search and name versions and drafts.", description = """
        Lists the saved versions, oldest first. Each change of a schema file that Mortise \
        has seen is a draft revision, which --drafts lists with what became of it.""", footer = """

        Examples:
          mortise versions
          mortise versions shop --drafts --search discarded
          mortise versions 3 --name 'Before the migration'""")
final class VersionsCommand extends ProjectCommand {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..2",
            paramLabel = "[SCHEMA] [REVISION]",
            hideParamSyntax = true,
            description = "One schema (default: all), and for --name " + Operands.REVISION + ".")
    private List<String> words = List.of();

    @Option(names = "--drafts", description = "List draft revisions instead of saved versions.")
    private boolean drafts;

    @Option(
            names = "--search",
            paramLabel = "WORDS",
            description = "Only those with this number, name, author, state or date.")
    private String search = "";

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Name the revision. An empty name takes its name away.")
    private String name;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        Operands operands = Operands.of(words, name == null ? 0 : 1, spec);
        if (operands.revisions().size() != (name == null ? 0 : 1)) {
            throw new ParameterException(
                    spec.commandLine(), "a revision and --name go together, as in: 3 --name first");
        }
        if (name != null) {
            RevisionId revision = operands.revisions().getFirst();
            terminal().print(ask(call -> {
                service.versions().name(call, operands.schema(), revision, name);
                return (name.isBlank() ? "Took away the name of " : "Named ") + revision.words() + ".";
            }));
            return ExitCode.OK;
        }
        List<HistoryEntry> all = ask(call -> service.versions().history(call, operands.schema()));
        boolean severalSchemas =
                all.stream().map(HistoryEntry::schema).distinct().count() > 1;
        new VersionsReport(format.get(), terminal())
                .print(
                        all.stream()
                                .filter(entry -> entry.isVersion() != drafts && entry.matches(search))
                                .toList(),
                        drafts,
                        severalSchemas);
        return ExitCode.OK;
    }
}
