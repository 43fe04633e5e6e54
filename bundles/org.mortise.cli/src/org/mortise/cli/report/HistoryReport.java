package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.store.Job;

/** The records of past jobs. */
public final class HistoryReport {
    private final Format format;
    private final Terminal terminal;

    public HistoryReport(Format format, Terminal terminal) {
        this.format = format;
        this.terminal = terminal;
    }

    public void print(List<Job> jobs) throws IOException {
        new Columns<Job>()
                .number("job", Job::id)
                .text("kind", job -> job.kind().words())
                .text("target", job -> job.target().isEmpty() ? null : job.target())
                .text("status", job -> job.status().words())
                .text("started", job -> Words.instant(job.started()))
                .number("seconds", job -> job.time().map(Words::seconds).orElse(null))
                .number("rows", job -> job.objects().isEmpty() ? null : job.rows())
                .text("user", Job::user)
                .print(jobs, format, terminal);
    }

    public void printDetails(Job job) throws IOException {
        if (format == Format.TABLE) {
            print(List.of(job));
            terminal.print("");
        }
        if (format != Format.TABLE || !job.objects().isEmpty()) {
            JobReport.objectColumns(job.kind()).print(job.objects(), format, terminal);
        }
        job.errors().forEach(error -> terminal.tell("error: " + error));
    }
}
