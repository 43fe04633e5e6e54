package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.service.inspect.Rejected;

/** The rows that loads set aside. */
public record RejectsReport(Format format, Terminal terminal) {
    public void print(List<Rejected> rows) throws IOException {
        if (rows.isEmpty() && format == Format.TABLE) {
            terminal.print("No rows are set aside.");
            return;
        }
        new Columns<Rejected>()
                .text("object", row -> row.table().schema() + "." + row.table().table())
                .text("file", Rejected::file)
                .number("line", Rejected::line)
                .text("column", Rejected::column)
                .text("text", Rejected::text)
                .text("reason", Rejected::reason)
                .print(rows, format, terminal);
    }
}
