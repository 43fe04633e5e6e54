package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.model.RowDelta;
import org.mortise.service.JobResult;
import org.mortise.service.JoinDescription;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;

/** The summary of a job. */
public final class JobReport {
    private final JobResult result;
    private final Terminal terminal;

    public JobReport(JobResult result, Terminal terminal) {
        this.result = result;
        this.terminal = terminal;
    }

    /** What changed is shown only for jobs that change some rows and keep others. */
    static Columns<ObjectResult> objectColumns(Job.Kind kind, List<ObjectResult> objects) {
        Columns<ObjectResult> columns = new Columns<ObjectResult>()
                .text("object", object -> object.schema() + "." + object.object())
                .text("status", object -> isLoaded(object) ? "loaded" : "failed")
                .number("rows", object -> isLoaded(object) ? object.rows() : null)
                .number("collapsed", object -> isLoaded(object) ? object.collapsed() : null)
                .number("seconds", object -> isLoaded(object) ? Words.seconds(object.time()) : null);
        if (kind == Job.Kind.INCREMENTAL_LOAD) {
            columns.number(
                            "added",
                            object -> object.delta().map(RowDelta::added).orElse(null))
                    .number(
                            "replaced",
                            object -> object.delta().map(RowDelta::replaced).orElse(null));
        }
        if (kind == Job.Kind.INCREMENTAL_LOAD || kind == Job.Kind.PURGE) {
            columns.number(
                    "removed", object -> object.delta().map(RowDelta::removed).orElse(null));
        }
        if (objects.stream().anyMatch(object -> object.rejected() > 0)) {
            columns.number("rejected", object -> isLoaded(object) ? object.rejected() : null);
        }
        return columns;
    }

    public static void printNoObjects(Format format, Terminal terminal) throws IOException {
        objectColumns(Job.Kind.FULL_LOAD, List.of()).print(List.of(), format, terminal);
    }

    public void printLoad(Format format) throws IOException {
        objectColumns(result.job().kind(), result.job().objects())
                .print(result.job().objects(), format, terminal);
        if (format == Format.TABLE) {
            printUnmatched();
            terminal.print("");
            printTotal();
        } else {
            for (JoinDescription join : joinsWithUnmatched()) {
                long unmatched = join.matches().orElseThrow().unmatched();
                terminal.note(JoinText.of(join) + " leaves " + Words.count(unmatched, "row") + " unmatched");
            }
        }
    }

    public void printTotal() throws IOException {
        List<ObjectResult> loaded =
                result.job().objects().stream().filter(JobReport::isLoaded).toList();
        int failed = result.job().objects().size() - loaded.size();
        long removed = loaded.stream()
                .flatMap(object -> object.delta().stream())
                .mapToLong(RowDelta::removed)
                .sum();
        long rejected = loaded.stream().mapToLong(ObjectResult::rejected).sum();
        boolean purge = result.job().kind() == Job.Kind.PURGE;
        terminal.print((purge
                        ? "Purged " + Words.count(removed, "row") + " from "
                        : "Loaded " + Words.count(result.job().rows(), "row") + " into ")
                + Words.count(loaded.size(), "table") + " and indexed " + Words.count(indexed(), "join") + " in "
                + Words.seconds(result.time()) + " s."
                + (rejected == 0 ? "" : " Set aside " + Words.count(rejected, "bad row") + "; see `mortise rejects`.")
                + (failed == 0 ? "" : " " + Words.count(failed, "table") + " failed, and kept any earlier rows."));
    }

    public void printModelUpdate() throws IOException {
        if (indexed() > 0) {
            terminal.print("Indexed " + Words.count(indexed(), "join") + " in " + Words.seconds(result.time()) + " s.");
            printUnmatched();
        }
    }

    /** Returns whether there were any. */
    public boolean printErrors() {
        result.errors().forEach(error -> terminal.tell("error: " + error));
        return !result.errors().isEmpty();
    }

    private void printUnmatched() throws IOException {
        List<JoinDescription> joins = joinsWithUnmatched();
        if (!joins.isEmpty()) {
            terminal.print("");
            DescriptionReport.joinColumns(joins).print(joins, Format.TABLE, terminal);
        }
    }

    private List<JoinDescription> joinsWithUnmatched() {
        return result.joins().stream()
                .filter(join -> join.matches()
                        .filter(matches -> matches.unmatched() > 0)
                        .isPresent())
                .toList();
    }

    private long indexed() {
        return result.joins().stream()
                .filter(join -> join.matches().isPresent())
                .count();
    }

    private static boolean isLoaded(ObjectResult object) {
        return object.error().isEmpty();
    }
}
