package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.report.RejectsReport;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rejects", header = "List the bad rows that loads set aside.", description = """
        A table that says `reject up to N` loads without its bad rows. This lists them, \
        from its last full load on, with file, line, column, text and reason.""")
final class RejectsCommand extends ProjectCommand {
    @Parameters(arity = "0..1", paramLabel = "SCHEMA[.OBJECT]", description = "Default: all.")
    private String target = Service.EVERYTHING;

    @Option(names = "--rows", paramLabel = "N", description = "The most rows of each table (default: all).")
    private int rows = Integer.MAX_VALUE;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        new RejectsReport(format.get(), terminal()).print(ask(call -> service.rejects(call, target, rows)));
        return ExitCode.OK;
    }
}
