package org.mortise.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.mortise.cli.report.DifferenceReport;
import org.mortise.diagram.paint.Palette;
import org.mortise.service.Diagnostic;
import org.mortise.service.Service;
import org.mortise.service.versions.Difference;
import org.mortise.service.versions.DraftStatus;
import org.mortise.service.versions.RevisionId;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        header = "Show what differs between two versions, or the draft.",
        description = """
        Lists what was added, removed, renamed and changed in the model. Comments and \
        layout are no changes, and neither is what merely follows from a rename.""",
        footer = """

        Examples:
          mortise compare                  # the saved version and the draft
          mortise compare 3                # version 3 and the draft
          mortise compare shop 3 5 --text
          mortise compare 3 5 -o changes.svg""")
final class CompareCommand extends ProjectCommand {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..3",
            paramLabel = "[SCHEMA] [FROM [TO]]",
            hideParamSyntax = true,
            description = "Each is " + Operands.REVISION + " (default: saved draft).")
    private List<String> words = List.of();

    @Option(names = "--text", description = "Show the lines that differ, side by side.")
    private boolean text;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.svg",
            description = "Draw the diagram with the changes coloured.")
    private Path output;

    @Option(names = "--theme", paramLabel = "light|dark", description = "The diagram's colours (default: light).")
    private Palette theme = Palette.LIGHT;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        DiagramCommand.requireSvg(output, spec);
        Operands operands = Operands.of(words, 2, spec);
        RevisionId from = operands.revision(0).orElse(RevisionId.SAVED);
        RevisionId to = operands.revision(1).orElse(RevisionId.DRAFT);
        List<String> schemas = words.isEmpty() && output == null
                ? ask(service.versions()::status).stream()
                        .filter(DraftStatus::differs)
                        .map(DraftStatus::schema)
                        .toList()
                : List.of(operands.schema());
        List<Difference> differences = ask(call -> schemas.stream()
                .map(schema -> service.versions().compare(call, schema, from, to))
                .toList());
        DifferenceReport report = new DifferenceReport(format.get(), terminal());
        if (text) {
            report.printTexts(differences);
            if (output == null) {
                return ExitCode.OK;
            }
        }
        List<Diagnostic> errors = differences.stream()
                .flatMap(each -> each.syntaxErrors().stream())
                .toList();
        if (!errors.isEmpty()) {
            Failures.report(errors, terminal());
            terminal().note("a text with syntax errors has no model; --text compares its lines");
            return ExitCode.SOFTWARE;
        }
        if (output == null) {
            report.printChanges(differences);
        } else {
            DiagramCommand.write(
                    ask(call -> service.versions().diagram(call, differences.getFirst(), theme)), output, terminal());
        }
        return ExitCode.OK;
    }
}
