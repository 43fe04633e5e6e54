package org.mortise.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Words;
import org.mortise.cli.report.AnswerReport;
import org.mortise.cli.report.ShownReport;
import org.mortise.model.MortiseException;
import org.mortise.service.Answers;
import org.mortise.service.Script;
import org.mortise.service.Service;
import org.mortise.service.rows.Export;
import org.mortise.service.shown.Shown;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", header = "Show a saved view or dashboard, or list them.", description = """
        Runs a view's query, or that of each view on a dashboard, on the data as it is \
        now. With no name, it lists the views and dashboards.""", footer = """
        Examples:
          mortise show
          mortise show top_customers --format csv
          mortise show shop.top_customers -o top.xlsx""")
final class ShowCommand extends ProjectCommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "A view or dashboard.")
    private String name;

    @Mixin
    private FormatOption format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write a view's rows to a .csv or .xlsx file.")
    private Path output;

    @Override
    int run(Service service) throws IOException {
        List<Shown> all = ask(service::shown);
        if (output != null) {
            if (name == null || !(Shown.named(name, all) instanceof Shown.View view)) {
                throw new MortiseException("-o writes the rows of one view; name one");
            }
            Export export = askQuietly(call -> Export.write(service, call, Script.of(List.of(view)), output));
            terminal().tell("Wrote " + Words.count(export.rows(), "row") + " to " + output + ".");
            export.notes().forEach(terminal()::note);
        } else if (name == null) {
            ShownReport.print(all, format.get(), terminal());
        } else {
            print(service, Shown.named(name, all));
        }
        return ExitCode.OK;
    }

    private void print(Service service, Shown shown) throws IOException {
        if (shown.views().isEmpty()) {
            terminal().note("this dashboard has no views");
            return;
        }
        try (Answers answers = askQuietly(call -> service.query(call, Script.of(shown.views())))) {
            for (Shown.View view : shown.views()) {
                if (format.get() == Format.TABLE) {
                    terminal().print(view.heading().title());
                }
                AnswerReport.print(answers.next(), format.get(), terminal());
                if (answers.hasNext() && format.get() != Format.JSON) {
                    terminal().print("");
                }
            }
        }
    }
}
