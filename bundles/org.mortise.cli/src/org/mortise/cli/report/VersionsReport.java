package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.service.versions.HistoryEntry;

/** Saved versions, or draft revisions. */
public record VersionsReport(Format format, Terminal terminal) {
    public void print(List<HistoryEntry> entries, boolean drafts, boolean withSchema) throws IOException {
        Columns<HistoryEntry> columns = drafts
                ? new Columns<HistoryEntry>().text("draft", entry -> entry.id().toString())
                : new Columns<HistoryEntry>().number("version", HistoryEntry::id);
        columns.text("name", VersionsReport::nameOf)
                .text("author", HistoryEntry::author)
                .text("saved", entry -> Words.instant(entry.saved()));
        if (drafts) {
            columns.number("base", entry -> entry.base() == 0 ? null : entry.base())
                    .text("state", entry -> entry.state().words());
        }
        if (withSchema) {
            columns.text("schema", HistoryEntry::schema);
        }
        columns.print(entries, format, terminal);
    }

    private static String nameOf(HistoryEntry entry) {
        return entry.name().orElse(entry.state() == HistoryEntry.State.REMOVAL ? "(removed)" : null);
    }
}
