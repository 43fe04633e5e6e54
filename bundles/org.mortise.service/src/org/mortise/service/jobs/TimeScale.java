package org.mortise.service.jobs;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.mortise.store.Job;
import org.mortise.store.Span;

/** The time that a job's timeline covers, from when it was asked for. */
public record TimeScale(Instant start, Instant end) {
    public static TimeScale of(Job job, Instant now) {
        List<Instant> moments = Stream.concat(
                        job.course().spans().stream(),
                        job.course().tracks().stream().flatMap(track -> track.spans().stream()))
                .flatMap(span -> Stream.concat(Stream.of(span.started()), span.ended().stream()))
                .toList();
        Instant last = job.isUnfinished() ? now : job.ended().orElse(job.started());
        return new TimeScale(
                Stream.concat(moments.stream(), Stream.of(job.started()))
                        .min(Comparator.naturalOrder())
                        .orElseThrow(),
                Stream.concat(moments.stream(), Stream.of(last))
                        .max(Comparator.naturalOrder())
                        .orElseThrow());
    }

    public Duration length() {
        return Duration.between(start, end);
    }

    /** Where a span starts, from 0 to 1. */
    public double from(Span span) {
        return shareOf(span.started());
    }

    public double to(Span span) {
        return shareOf(span.ended().orElse(end));
    }

    private double shareOf(Instant moment) {
        return (double) Duration.between(start, moment).toNanos() / Math.max(1, length().toNanos());
    }
}
