package org.mortise.sources.jdbc;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.model.DataType;
import org.mortise.sources.Watermark;
import org.mortise.sources.server.ServerCatalog.Relation;
import org.mortise.sources.server.Statements;

/**
 * The value for each {@code ?} of an incremental query. Sessions keep UTC, but a column without a zone holds the
 * server's wall clock, so an instant is bound in the form of the column that it stands next to.
 */
final class Parameters {
    /** When clocks go back, later rows get earlier times. No zone goes back by more. */
    private static final Duration CLOCK_CHANGE = Duration.ofHours(2);

    private final Session session;
    private final List<String> words;
    private final List<Candidate> candidates = new ArrayList<>();

    /**
     * @param table its quoted name
     * @param direct whether nothing but a comparison stands between the column and the parameter
     */
    record Compared(String table, String name, DataType type, boolean direct) {}

    /** A column that may hold times, of a table that the query names. */
    private record Candidate(Relation table, String name, DataType type) {}

    private Parameters(Session session, List<String> words) {
        this.session = session;
        this.words = words;
    }

    static List<Object> of(Session session, Statements query, Watermark watermark) throws SQLException {
        Parameters parameters = new Parameters(session, query.words());
        if (watermark instanceof Watermark.OfInstant || watermark instanceof Watermark.OfTimestamp) {
            parameters.findCandidates();
        }
        List<Object> values = new ArrayList<>();
        for (int place : query.parameters()) {
            Optional<Compared> column = parameters.nearest(place);
            values.add(session.dialect().parameter(session, parameters.valueOf(watermark, column), column));
        }
        return values;
    }

    private Object valueOf(Watermark watermark, Optional<Compared> column) throws SQLException {
        DataType type = column.map(Compared::type).orElse(DataType.TIMESTAMPTZ);
        return switch (watermark) {
            case Watermark.OfNumber(BigDecimal number)
            when number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE -> number.longValue();
            case Watermark.OfNumber(BigDecimal number) -> number;
            case Watermark.OfText(String text) -> text;
            case Watermark.OfDate(LocalDate day) -> day;
            case Watermark.OfTime(LocalTime time) -> time;
            case Watermark.OfTimestamp(LocalDateTime wallClock) -> wallClock;
            case Watermark.OfInstant(Instant instant) when type.equals(DataType.TIMESTAMP) -> wallClock(instant);
            case Watermark.OfInstant(Instant instant)
            when type.equals(DataType.DATE) -> wallClock(instant).toLocalDate();
            case Watermark.OfInstant(Instant instant) -> instant.atOffset(ZoneOffset.UTC);
        };
    }

    private LocalDateTime wallClock(Instant instant) throws SQLException {
        ZoneOffset then = session.dialect().offsetAt(session, instant);
        ZoneOffset soon = session.dialect().offsetAt(session, instant.plus(CLOCK_CHANGE));
        return LocalDateTime.ofInstant(instant, soon.getTotalSeconds() < then.getTotalSeconds() ? soon : then);
    }

    /** Tables whose namespace is named come first. */
    private void findCandidates() throws SQLException {
        List<Relation> named = session.dialect().relations(session).stream()
                .filter(relation -> words.contains(lower(relation.name())))
                .sorted(Comparator.comparing(relation -> !words.contains(lower(relation.namespace()))))
                .toList();
        for (Relation relation : named) {
            try {
                add(relation, Selection.ofQuoted(session, session.quote(relation)));
            } catch (SQLException _) {
                // It only shares a word with the query.
                session.restart();
            }
        }
    }

    /** In SQLite any column may hold times. */
    private void add(Relation relation, Selection table) {
        for (int column = 0; column < table.columns().size(); column++) {
            Mapping mapping = table.mapping(column);
            if (mapping.isTemporal() || session.dialect() instanceof Sqlite) {
                candidates.add(
                        new Candidate(relation, table.columns().get(column).name(), mapping.type()));
            }
        }
    }

    private Optional<Compared> nearest(int parameter) {
        return IntStream.range(0, words.size())
                .boxed()
                .sorted(Comparator.comparing((Integer place) ->
                                between(place, parameter).stream().anyMatch(word -> word.matches("or|and|where")))
                        .thenComparing(place -> Math.abs(place - parameter)))
                .flatMap(place -> columnAt(place).stream()
                        .map(column -> new Compared(
                                session.quote(column.table()),
                                column.name(),
                                column.type(),
                                String.join("", between(place, parameter)).matches("[<>=]+(\\w+\\.)?"))))
                .findFirst();
    }

    /** Of several columns with one name, that of the table whose name or alias stands in front. */
    private Optional<Candidate> columnAt(int place) {
        String owner = place > 1 && words.get(place - 1).equals(".") ? words.get(place - 2) : "";
        return candidates.stream()
                .filter(column -> lower(column.name()).equals(words.get(place)))
                .min(Comparator.comparing(
                        column -> !isCalled(lower(column.table().name()), owner)));
    }

    private boolean isCalled(String table, String name) {
        return table.equals(name)
                || Collections.indexOfSubList(words, List.of(table, name)) >= 0
                || Collections.indexOfSubList(words, List.of(table, "as", name)) >= 0;
    }

    private List<String> between(int one, int other) {
        return one == other ? List.of() : words.subList(Math.min(one, other) + 1, Math.max(one, other));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
