package org.mortise.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import org.mortise.cli.report.JobReport;
import org.mortise.service.Service;
import org.mortise.service.impact.Fill;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fill", header = "Add the rows of a file to a managed table.", description = """
                A row replaces the one that has its key; a table with no key gets all rows \
                added. The file needs a field for each column, and the way that it is written \
                is detected. One bad row fails the whole file, and the table stays as it was.""", footer = """

                Examples:
                  mortise fill targets targets-2027.csv
                  mortise fill visits march.csv --append --options "date 'dd/MM/yyyy'\"""")
final class FillCommand extends ProjectCommand {
    @Parameters(index = "0", paramLabel = "TABLE", description = "A managed table.")
    private String table;

    @Parameters(index = "1", paramLabel = "FILE", description = "A file in any format that Mortise reads.")
    private Path file;

    @Option(names = "--append", description = "Only add rows: a key that the table already has is an error.")
    private boolean append;

    @Option(names = "--options", paramLabel = "OPTIONS", description = "Read options, as a schema writes them.")
    private String options = "";

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        Fill fill = new Fill(table, locate(file).toAbsolutePath().toString(), options, append);
        JobReport report = new JobReport(ask(call -> service.impacts().fill(call, fill)), terminal());
        report.printLoad(format.get());
        return report.printErrors() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
