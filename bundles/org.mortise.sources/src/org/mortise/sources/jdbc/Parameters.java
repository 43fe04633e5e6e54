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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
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

    /**
     * @param table its quoted name
     * @param direct whether nothing but a comparison stands between the column and the parameter
     */
    record Compared(String table, String name, DataType type, boolean direct) {}

    private Parameters() {}

    static List<Object> of(Session session, Statements query, Watermark watermark) throws SQLException {
        boolean timed = watermark instanceof Watermark.OfInstant || watermark instanceof Watermark.OfTimestamp;
        List<String> words = query.words();
        Map<String, Compared> columns = timed ? columnsIn(session, Set.copyOf(words)) : Map.of();
        List<Object> values = new ArrayList<>();
        for (int place : query.parameters()) {
            Optional<Compared> column = nearest(words, place, columns);
            values.add(session.dialect().parameter(session, valueOf(session, watermark, column), column));
        }
        return values;
    }

    private static Object valueOf(Session session, Watermark watermark, Optional<Compared> column) throws SQLException {
        return switch (watermark) {
            case Watermark.OfNumber(BigDecimal number) ->
                number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE
                        ? (Object) number.longValue()
                        : number;
            case Watermark.OfText(String text) -> text;
            case Watermark.OfDate(LocalDate day) -> day;
            case Watermark.OfTime(LocalTime time) -> time;
            case Watermark.OfTimestamp(LocalDateTime wallClock) -> wallClock;
            case Watermark.OfInstant(Instant instant) ->
                switch (column.map(each -> each.type().kind()).orElse(TypeKind.TIMESTAMPTZ)) {
                    case TypeKind kind when kind == TypeKind.TIMESTAMP -> wallClock(session, instant);
                    case TypeKind kind
                    when kind == TypeKind.DATE -> wallClock(session, instant).toLocalDate();
                    case TypeKind _ -> instant.atOffset(ZoneOffset.UTC);
                };
        };
    }

    private static LocalDateTime wallClock(Session session, Instant instant) throws SQLException {
        ZoneOffset then = session.dialect().offsetAt(session, instant);
        ZoneOffset soon = session.dialect().offsetAt(session, instant.plus(CLOCK_CHANGE));
        return LocalDateTime.ofInstant(instant, soon.getTotalSeconds() < then.getTotalSeconds() ? soon : then);
    }

    /** The columns that the query names, of the tables that it names. In SQLite any may hold times. */
    private static Map<String, Compared> columnsIn(Session session, Set<String> words) throws SQLException {
        Map<String, Compared> found = new HashMap<>();
        for (Relation relation : session.dialect().relations(session)) {
            if (words.contains(relation.name().toLowerCase(Locale.ROOT))) {
                try {
                    add(Selection.ofQuoted(session, session.quote(relation)), found);
                } catch (SQLException _) {
                    // It only shares a word with the query.
                    session.restart();
                }
            }
        }
        return found;
    }

    private static void add(Selection table, Map<String, Compared> found) {
        for (int column = 0; column < table.columns().size(); column++) {
            String name = table.columns().get(column).name();
            Mapping mapping = table.mapping(column);
            if (mapping.isTemporal() || table.session().dialect() instanceof Sqlite) {
                // Of two columns with one name, the earlier wall clock is not known, so the first stands.
                found.putIfAbsent(
                        name.toLowerCase(Locale.ROOT), new Compared(table.from(), name, mapping.type(), false));
            }
        }
    }

    private static Optional<Compared> nearest(List<String> words, int place, Map<String, Compared> columns) {
        return IntStream.range(0, words.size())
                .boxed()
                .filter(other -> columns.containsKey(words.get(other)))
                .min(Comparator.comparing((Integer other) ->
                                between(words, other, place).stream().anyMatch(word -> word.matches("or|and|where")))
                        .thenComparing(other -> Math.abs(other - place)))
                .map(other -> {
                    Compared column = columns.get(words.get(other));
                    boolean direct =
                            String.join("", between(words, other, place)).matches("[<>=]+(\\w+\\.)?");
                    return new Compared(column.table(), column.name(), column.type(), direct);
                });
    }

    private static List<String> between(List<String> words, int one, int other) {
        return words.subList(Math.min(one, other) + 1, Math.max(one, other));
    }
}
