package org.mortise.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Words;
import org.mortise.cli.report.AnswerReport;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Script;
import org.mortise.service.Service;
import org.mortise.service.TextFiles;
import org.mortise.service.rows.Export;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that takes a text, and prints or exports the rows that it gives. */
abstract class RowsCommand extends ProjectCommand {
    private static final String FILE_ALONE =
            "-o takes its format from the file's name, and no --format, --explain or --timing";

    @Spec
    private CommandSpec spec;

    @Option(names = "-f", paramLabel = "FILE", description = "A file that holds the text, or - for standard input.")
    private Path file;

    @Mixin
    private FormatOption format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the rows to a .csv or .xlsx file.")
    private Path output;

    @Option(names = "--timing", description = "Print each query's time to standard error.")
    private boolean timing;

    abstract void show(Service service) throws IOException;

    @Override
    final int run(Service service) throws IOException {
        try {
            show(service);
        } catch (IOException | UncheckedIOException failure) {
            if (!Failures.isClosedPipe(failure)) {
                throw failure;
            }
        }
        return ExitCode.OK;
    }

    /** @param typed null if the arguments hold no text */
    final Script script(String name, String typed) throws IOException {
        if ((typed == null) == (file == null)) {
            throw new ParameterException(spec.commandLine(), "give either a query in quotes or -f FILE");
        }
        if (output != null && isStyled()) {
            throw new ParameterException(spec.commandLine(), FILE_ALONE);
        }
        if (typed != null) {
            return new Script(name, typed);
        }
        return file.toString().equals("-")
                ? new Script("input", new String(terminal().input().readAllBytes(), StandardCharsets.UTF_8))
                : new Script(file.toString(), TextFiles.read(locate(file)));
    }

    /** Refuses the options for rows, where none are shown. */
    final void requirePlainOutput(String refusal) {
        if (isStyled() || output != null) {
            throw new ParameterException(spec.commandLine(), isStyled() ? refusal : FILE_ALONE);
        }
    }

    private boolean isStyled() {
        return timing || format.get() != Format.TABLE;
    }

    final void showRows(Function<Call, Answers> question) throws IOException {
        if (output == null) {
            print(question);
            return;
        }
        Export export = ask(call -> Export.write(question, call, output));
        terminal().tell("Wrote " + Words.count(export.rows(), "row") + " to " + output + ".");
        export.notes().forEach(terminal()::note);
    }

    private void print(Function<Call, Answers> question) throws IOException {
        try (Answers answers = ask(question)) {
            while (answers.hasNext()) {
                long start = System.nanoTime();
                AnswerReport.print(answers.next(), format.get(), terminal());
                if (timing) {
                    terminal().tell(String.format(Locale.ROOT, "Time: %.1f ms", (System.nanoTime() - start) / 1e6));
                }
                if (answers.hasNext() && format.get() != Format.JSON) {
                    terminal().print("");
                }
            }
        }
    }
}
