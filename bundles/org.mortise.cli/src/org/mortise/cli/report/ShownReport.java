package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.model.ChartKind;
import org.mortise.service.shown.Shown;

/** The list of a project's views and dashboards. */
public final class ShownReport {
    private ShownReport() {}

    public static void print(List<Shown> all, Format format, Terminal terminal) throws IOException {
        new Columns<Shown>()
                .text("name", shown -> shown.heading().fullName())
                .text("kind", shown -> shown instanceof Shown.View ? "view" : "dashboard")
                .text("title", shown -> shown.heading().title())
                .text(
                        "chart",
                        shown -> shown instanceof Shown.View view
                                ? view.chart().map(ChartKind::word).orElse(null)
                                : null)
                .text("description", shown -> shown.heading().description().orElse(null))
                .print(all, format, terminal);
    }
}
