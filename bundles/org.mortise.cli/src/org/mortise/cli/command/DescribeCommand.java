package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.report.DescriptionJson;
import org.mortise.cli.report.DescriptionReport;
import org.mortise.cli.report.InspectionReport;
import org.mortise.cli.report.PlanReport;
import org.mortise.service.SchemaDescription;
import org.mortise.service.Service;
import org.mortise.service.impact.Mark;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "describe",
        header = "Show tables, columns and joins, with their figures.",
        description = """
                Describes the saved version and its loaded data. Name a table to see the types \
                of its columns. CSV has a row for each column; JSON has everything. The options \
                that look at the data use the schema files as they now are, saved or not.""",
        footer = """

                Examples:
                  mortise describe
                  mortise describe orders
                  mortise describe --format json
                  mortise describe orders --preview
                  mortise describe --match 'orders(customer_id) -> customers(id)'""")
final class DescribeCommand extends ProjectCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "SCHEMA[.OBJECT]",
            description = "A schema or a table (default: everything).")
    private String target = Service.EVERYTHING;

    @ArgGroup
    private Inspection inspection;

    @Option(names = "--rows", paramLabel = "N", description = "How many rows to preview (default: 20).")
    private int rows = 20;

    @Option(names = "--find", paramLabel = "WORDS", description = "Only tables with these words in a name or tag.")
    private String words = "";

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        if (inspection != null) {
            return inspection.run(
                    new Inspection.Request(this, service, ask(service::draft), target, rows),
                    new InspectionReport(format.get(), terminal()));
        }
        List<SchemaDescription> schemas = ask(call -> service.describe(call, target)).stream()
                .map(schema -> schema.narrowedTo(words))
                .toList();
        List<Mark> marks = ask(service.impacts()::marks).stream()
                .filter(mark -> schemas.stream().anyMatch(schema -> schema.has(mark.object())))
                .toList();
        switch (format.get()) {
            case TABLE -> new DescriptionReport(terminal()).print(schemas);
            case CSV -> new DescriptionReport(terminal()).printCsv(schemas);
            case JSON -> DescriptionJson.write(schemas, marks, terminal().results());
        }
        new PlanReport(format.get(), terminal()).noteMarks(marks);
        return ExitCode.OK;
    }
}
