package org.mortise.sources.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.DataType;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.TableExtraction;
import org.mortise.sources.Watermark;
import org.mortise.sources.server.ServerCatalog.Relation;
import org.mortise.sources.server.Statements;
import org.mortise.sources.typed.Target;

/**
 * A table or a query, with the columns that the database says it has.
 *
 * @param from the table's quoted name, or the query
 */
record Selection(Session session, String from, boolean isQuery, List<Object> parameters, List<Declared> columns) {
    /** SQL, and where each of the columns that were asked for stands in its result, from 1. */
    record Request(String sql, List<Object> parameters, List<Integer> places, List<Decoder> decoders) {
        Request into(List<Target> targets) {
            List<Decoder> fitting = IntStream.range(0, decoders.size())
                    .mapToObj(i -> targets.get(i).type().equals(DataType.TEXT)
                            ? decoders.get(i).forText()
                            : decoders.get(i))
                    .toList();
            return new Request(sql, parameters, places, fitting);
        }

        Request where(String condition) {
            return new Request(sql + " where " + condition, parameters, places, decoders);
        }
    }

    static Selection of(Session session, Extraction extraction, Optional<Watermark> watermark) throws SQLException {
        if (extraction instanceof TableExtraction table) {
            return ofTable(session, table.getTable());
        }
        Statements query = session.dialect().parse(((QueryExtraction) extraction).getSql());
        if (watermark.isPresent()) {
            return ofQuery(session, query.sql(), Parameters.of(session, query, watermark.get()));
        }
        return ofQuery(session, session.dialect().withoutParameters(query), List.of());
    }

    /** The name as SQL reads it, or else the one table that has it in another letter case. */
    private static Selection ofTable(Session session, String written) throws SQLException {
        String name = session.quote(session.partsOf(written));
        try {
            return ofQuoted(session, name);
        } catch (SQLException failure) {
            if (session.partsOf(written).size() > 2) {
                throw failure;
            }
            session.restart();
            Relation found = session.find(written, session.dialect().relations(session));
            // A table that is gone must not be replaced by its namesake in another namespace.
            boolean bare = session.partsOf(written).size() == 1;
            return ofQuoted(session, bare ? session.quote(found.name()) : session.quote(found));
        }
    }

    static Selection ofQuoted(Session session, String table) throws SQLException {
        return new Selection(session, table, false, List.of(), describe(session, "select * from " + table, List.of()));
    }

    static Selection ofQuery(Session session, String sql, List<Object> parameters) throws SQLException {
        return new Selection(session, sql, true, parameters, describe(session, sql, parameters));
    }

    /** Does not run the statement, so one that gives no rows is refused before it can do anything. */
    private static List<Declared> describe(Session session, String sql, List<Object> parameters) throws SQLException {
        try (PreparedStatement statement = session.prepare(sql, parameters)) {
            List<Declared> columns = session.dialect().describe(statement);
            if (columns.isEmpty()) {
                throw new SQLException("it gives no columns; a source is only ever read, with select");
            }
            return columns;
        }
    }

    List<String> names() {
        return columns.stream().map(Declared::name).toList();
    }

    Mapping mapping(int column) {
        return session.dialect().map(columns.get(column), isSelectable());
    }

    private boolean isSelectable() {
        return !isQuery || session.dialect().wrapsQueries();
    }

    /** A query runs as it was written, unless a column must be converted on the server. */
    Request request(List<Integer> wanted) {
        List<Decoder> decoders =
                wanted.stream().map(column -> mapping(column).decoder()).toList();
        boolean asWritten = !isSelectable()
                || isQuery
                        && wanted.stream()
                                .allMatch(column -> mapping(column).selected().equals(Mapping.ITSELF));
        return asWritten
                ? new Request(
                        from,
                        parameters,
                        wanted.stream().map(column -> column + 1).toList(),
                        decoders)
                : select(wanted, decoders);
    }

    /** The values that the types of these columns may not hold, with nulls for the others. Of a query, all values. */
    Request suspects(List<Integer> wanted) {
        Request all = request(wanted);
        if (isQuery) {
            return all;
        }
        List<String> conditions = new ArrayList<>();
        List<String> items = new ArrayList<>();
        for (int column : wanted) {
            Mapping mapping = mapping(column);
            conditions.add("(" + mapping.suspect().orElseThrow().formatted(reference(column)) + ")");
            items.add("case when " + conditions.getLast() + " then "
                    + mapping.selected().formatted(reference(column)) + " end");
        }
        return new Request(
                        "select " + String.join(", ", items) + " from " + from,
                        parameters,
                        all.places(),
                        all.decoders())
                .where(anyOf(conditions));
    }

    /** Halved, since databases limit the depth of an expression. */
    private static String anyOf(List<String> conditions) {
        int half = conditions.size() / 2;
        return half == 0
                ? conditions.getFirst()
                : "(" + anyOf(conditions.subList(0, half)) + " or " + anyOf(conditions.subList(half, conditions.size()))
                        + ")";
    }

    private Request select(List<Integer> wanted, List<Decoder> decoders) {
        String items = wanted.stream()
                .map(column -> mapping(column).selected().formatted(reference(column)))
                .collect(Collectors.joining(", "));
        String rows = isQuery
                ? IntStream.range(0, columns.size())
                        .mapToObj(this::reference)
                        .collect(Collectors.joining(", ", "(" + from + "\n) q (", ")"))
                : from;
        return new Request(
                "select " + items + " from " + rows,
                parameters,
                IntStream.rangeClosed(1, wanted.size()).boxed().toList(),
                decoders);
    }

    private String reference(int column) {
        return isQuery ? "c" + column : session.quote(columns.get(column).name());
    }
}
