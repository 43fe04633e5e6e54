package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.service.PurgePreview;

/** What a purge would delete. */
public record PurgeReport(List<PurgePreview> previews, Terminal terminal) {
    /** Returns whether every table could be looked at. */
    public boolean print(Format format) throws IOException {
        List<PurgePreview> counted =
                previews.stream().filter(preview -> preview.error().isEmpty()).toList();
        if (format != Format.TABLE || !counted.isEmpty()) {
            new Columns<PurgePreview>()
                    .text("object", PurgeReport::nameOf)
                    .number("rows", PurgePreview::rows)
                    .number("expired", PurgePreview::expired)
                    .number("excluded", PurgePreview::excluded)
                    .number("deleted", PurgePreview::deleted)
                    .number("kept", preview -> preview.rows() - preview.deleted())
                    .text("examples", preview -> String.join(", ", preview.examples()))
                    .print(counted, format, terminal);
        }
        terminal.note(
                previews.isEmpty()
                        ? "no table says retain or exclude, so a purge would delete nothing"
                        : "a purge would delete "
                                + Words.count(
                                        counted.stream()
                                                .mapToLong(PurgePreview::deleted)
                                                .sum(),
                                        "row") + "; nothing was changed");
        previews.forEach(preview ->
                preview.error().ifPresent(error -> terminal.tell("error: " + nameOf(preview) + ": " + error)));
        return counted.size() == previews.size();
    }

    private static String nameOf(PurgePreview preview) {
        return preview.table().schema() + "." + preview.table().table();
    }
}
