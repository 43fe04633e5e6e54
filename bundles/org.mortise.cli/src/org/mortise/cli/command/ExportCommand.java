package org.mortise.cli.command;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.mortise.service.Service;
import org.mortise.service.versions.ExchangeFiles;
import org.mortise.service.versions.ExchangeFormat;
import org.mortise.service.versions.NamedFile;
import org.mortise.service.versions.RevisionId;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", header = "Write a version with its layout to a file.", description = """
        A .zip holds one schema, or all of the project's. A .schema file gets its .layout \
        beside it. With no file, the schema's text goes to standard output. No data is \
        exported.""", footer = """

        Examples:
          mortise export -o model.zip
          mortise export shop 3 -o old/shop.schema
          mortise export d7""")
final class ExportCommand extends ProjectCommand {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..2",
            paramLabel = "[SCHEMA] [REVISION]",
            hideParamSyntax = true,
            description = "The schema, and " + Operands.REVISION + " (default: saved).")
    private List<String> words = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write (default: standard output).")
    private Path output;

    @Option(names = "--format", paramLabel = "FORMAT", description = "zip or schema (default: by the file's name).")
    private ExchangeFormat format;

    @Override
    int run(Service service) throws IOException {
        Operands operands = Operands.of(words, 1, spec);
        if (output == null && format == ExchangeFormat.ZIP) {
            throw new ParameterException(spec.commandLine(), "an archive needs a file: -o FILE.zip");
        }
        ExchangeFormat chosen =
                format != null ? format : output == null ? ExchangeFormat.SCHEMA : ExchangeFormat.of(output);
        RevisionId revision = operands.revision(0).orElse(RevisionId.SAVED);
        List<NamedFile> files = ask(call -> service.versions().export(call, operands.schema(), revision, chosen));
        if (output == null) {
            terminal().printData(new String(files.getFirst().content(), StandardCharsets.UTF_8));
        } else {
            ExchangeFiles.write(files, output, projectFolder())
                    .forEach(file -> terminal().tell("Wrote " + file + "."));
        }
        return ExitCode.OK;
    }
}
