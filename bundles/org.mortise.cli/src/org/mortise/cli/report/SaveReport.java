package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Terminal;
import org.mortise.service.SaveResult;
import org.mortise.service.SaveResult.SavedVersion;

/** The versions that a save made, and its model update. */
public record SaveReport(SaveResult result, Terminal terminal) {
    /** Returns whether the update had errors. */
    public boolean print() throws IOException {
        for (String line : lines()) {
            terminal.print(line);
        }
        if (result.update().isPresent()) {
            new JobReport(result.update().get(), terminal).printModelUpdate();
        }
        return printErrors();
    }

    /** As {@link #print}, where standard output is kept for rows. */
    public boolean tell() {
        lines().forEach(terminal::tell);
        return printErrors();
    }

    private boolean printErrors() {
        return result.update()
                .map(update -> new JobReport(update, terminal).printErrors())
                .orElse(false);
    }

    private List<String> lines() {
        return result.versions().isEmpty()
                ? List.of("Nothing to save: the schema files match their saved versions.")
                : result.versions().stream().map(SaveReport::lineOf).toList();
    }

    private static String lineOf(SavedVersion version) {
        return version.removed()
                ? "Removed schema " + version.schema() + ", which no file holds any more."
                : "Saved " + version.schema()
                        + version.formerName().map(" (was %s)"::formatted).orElse("") + " as version "
                        + version.number() + ".";
    }
}
