package org.mortise.store.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.mortise.store.Course;
import org.mortise.store.Span;
import org.mortise.store.Track;

/** The tables of the tracks and spans of jobs. */
final class Courses {
    private static final int WHOLE_JOB = -1;

    private record SpanRow(int track, Span span) {}

    private Courses() {}

    static void write(Transaction transaction, long job, Course course) throws SQLException {
        transaction.execute("delete from job_tracks where job = ?", job);
        transaction.execute("delete from job_spans where job = ?", job);
        writeSpans(transaction, job, WHOLE_JOB, course.spans());
        int position = 0;
        for (Track track : course.tracks()) {
            transaction.execute(
                    "insert into job_tracks values (?, ?, ?, ?, ?, ?, ?)",
                    job,
                    position,
                    track.schema(),
                    track.object(),
                    track.fraction(),
                    track.read(),
                    track.bytes().isPresent() ? track.bytes().getAsLong() : null);
            writeSpans(transaction, job, position++, track.spans());
        }
    }

    private static void writeSpans(Transaction transaction, long job, int track, List<Span> spans) throws SQLException {
        int position = 0;
        for (Span span : spans) {
            transaction.execute(
                    "insert into job_spans values (?, ?, ?, ?, ?, ?, ?)",
                    job,
                    track,
                    position++,
                    span.activity().name(),
                    span.detail(),
                    nanosOf(span.started()),
                    span.ended().map(Courses::nanosOf).orElse(null));
        }
    }

    /** @param job a row of the table of jobs */
    static Course read(Transaction transaction, ResultSet job) throws SQLException {
        long id = job.getLong("id");
        Map<Integer, List<Span>> spans =
                transaction
                        .query("select * from job_spans where job = ? order by track, position", Courses::readSpan, id)
                        .stream()
                        .collect(Collectors.groupingBy(
                                SpanRow::track, Collectors.mapping(SpanRow::span, Collectors.toList())));
        return new Course(
                Optional.ofNullable(job.getString("phase")).map(Course.Phase::valueOf),
                spans.getOrDefault(WHOLE_JOB, List.of()),
                transaction.query(
                        "select * from job_tracks where job = ? order by position",
                        row -> new Track(
                                row.getString("schema_name"),
                                row.getString("object_name"),
                                row.getDouble("fraction"),
                                row.getLong("read"),
                                row.getObject("bytes") == null
                                        ? OptionalLong.empty()
                                        : OptionalLong.of(row.getLong("bytes")),
                                spans.getOrDefault(row.getInt("position"), List.of())),
                        id));
    }

    private static SpanRow readSpan(ResultSet row) throws SQLException {
        return new SpanRow(
                row.getInt("track"),
                new Span(
                        Span.Activity.valueOf(row.getString("activity")),
                        row.getString("detail"),
                        instantOf(row, "started").orElseThrow(),
                        instantOf(row, "ended")));
    }

    static long nanosOf(Instant instant) {
        return Instant.EPOCH.until(instant, ChronoUnit.NANOS);
    }

    static Optional<Instant> instantOf(ResultSet row, String column) throws SQLException {
        long nanos = row.getLong(column);
        return row.wasNull() ? Optional.empty() : Optional.of(Instant.EPOCH.plusNanos(nanos));
    }
}
