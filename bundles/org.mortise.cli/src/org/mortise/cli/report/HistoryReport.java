package org.mortise.cli.report;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.service.jobs.ObjectLine;
import org.mortise.service.jobs.TimeScale;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;
import org.mortise.store.Span;

/** The records of jobs. */
public final class HistoryReport {
    private static final int BAR_WIDTH = 30;

    /** @param object null for the job as a whole */
    private record Stretch(String object, Span span) {}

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
                .text("state", Job::state)
                .text("waiting_for", job -> job.waitsFor().orElse(null))
                .print(jobs, format, terminal);
    }

    public void printDetails(Job job) throws IOException {
        if (format == Format.TABLE) {
            print(List.of(job));
            terminal.print("");
        }
        List<ObjectLine> lines = ObjectLine.of(job);
        Instant horizon = TimeScale.of(job, Instant.now()).end();
        if (format != Format.TABLE || !lines.isEmpty()) {
            new Columns<ObjectLine>()
                    .text("object", ObjectLine::name)
                    .text("status", line -> line.state().words())
                    .of(ObjectLine::result, JobReport.objectColumns(job.kind(), job.objects()))
                    .number("read", line -> line.read().orElse(null))
                    .number("bytes", line -> line.bytes().orElse(null))
                    .number("waited", line -> line.phase().isEmpty() ? null : Words.seconds(line.waited(horizon)))
                    .text(
                            "phase",
                            line -> line.phase()
                                    .map(span -> span.activity().title())
                                    .orElse(null))
                    .print(lines, format, terminal);
        }
        job.errors().forEach(error -> terminal.tell("error: " + error));
        if (job.isUnfinished()) {
            lines.forEach(line -> line.result()
                    .flatMap(ObjectResult::error)
                    .ifPresent(error -> terminal.tell("error: " + line.track().object() + ": " + error)));
        }
    }

    public void printTimeline(Job job) throws IOException {
        TimeScale scale = TimeScale.of(job, Instant.now());
        List<Stretch> stretches = Stream.concat(
                        job.course().spans().stream().map(span -> new Stretch(null, span)),
                        ObjectLine.of(job).stream()
                                .flatMap(line ->
                                        line.track().spans().stream().map(span -> new Stretch(line.name(), span))))
                .sorted(Comparator.comparing(stretch -> stretch.span().started()))
                .toList();
        Columns<Stretch> columns = new Columns<Stretch>()
                .text("object", Stretch::object)
                .text("activity", each -> each.span().activity().title())
                .number(
                        "start",
                        each -> Words.seconds(
                                Duration.between(scale.start(), each.span().started())))
                .number("seconds", each -> Words.seconds(each.span().length(scale.end())));
        if (format == Format.TABLE) {
            columns.text("timeline", each -> barOf(each.span(), scale));
        }
        columns.text(
                        "detail",
                        each -> each.span().detail().isEmpty()
                                ? null
                                : each.span().detail())
                .print(stretches, format, terminal);
    }

    private static String barOf(Span span, TimeScale scale) {
        int from = Math.clamp((int) (scale.from(span) * BAR_WIDTH), 0, BAR_WIDTH - 1);
        int to = Math.clamp(Math.round(scale.to(span) * BAR_WIDTH), from + 1, BAR_WIDTH);
        return "|" + " ".repeat(from) + (span.activity().isWait() ? "." : "#").repeat(to - from)
                + " ".repeat(BAR_WIDTH - to) + "|";
    }
}
