package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

@Command(name = "columns", header = "Write the columns of SQL objects from their SQL.", description = """
                Fits the column block of each sql table and materialized view to its SQL, in \
                the schema files. Keys, descriptions, formulas and types that still fit stay. \
                It needs no load.""")
final class ColumnsCommand extends ProjectCommand {
    @Parameters(arity = "0..1", paramLabel = "SCHEMA[.OBJECT]", description = "Default: all.")
    private String target = Service.EVERYTHING;

    @Override
    int run(Service service) throws IOException {
        List<String> files = ask(call -> service.sql().writeColumns(call, target));
        terminal()
                .print(
                        files.isEmpty()
                                ? "No column block differs from its SQL."
                                : "Wrote the columns into " + String.join(", ", files) + ".");
        return ExitCode.OK;
    }
}
