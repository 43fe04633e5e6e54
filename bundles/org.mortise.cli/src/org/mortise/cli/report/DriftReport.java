package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Terminal;
import org.mortise.service.inspect.Drift;

/** How tables differ from their sources and their data. */
public record DriftReport(Terminal terminal) {
    /** A line for each finding. */
    public void print(List<Drift> drifts) throws IOException {
        for (Drift drift : drifts) {
            for (Drift.Finding finding : drift.findings()) {
                terminal.print(drift.table().schema() + "." + drift.table().table() + ": " + finding.sentence());
            }
        }
    }
}
