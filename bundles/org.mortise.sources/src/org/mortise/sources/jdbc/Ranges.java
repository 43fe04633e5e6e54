package org.mortise.sources.jdbc;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.mortise.model.MortiseException;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.sources.jdbc.Selection.Request;
import org.mortise.sources.server.Waiting;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.Target;

/** Reads the ranges of a large table on several connections that share one snapshot, and hands them over in order. */
final class Ranges implements TableReader {
    private static final int MOST_CONNECTIONS = Math.clamp(Runtime.getRuntime().availableProcessors(), 2, 4);

    private final Session first;
    private final Plan plan;
    private final Request request;
    private final String owner;
    private final List<Target> targets;
    private final List<Session> sessions = new ArrayList<>();
    private final Queue<Reading> ahead = new ArrayDeque<>();
    private boolean refused;
    private int started;
    private int sequence;
    private long rows;

    /**
     * @param condition selects the rows of a range
     * @param joining the statements that give another connection the snapshot of the first
     */
    record Plan(int count, IntFunction<String> condition, List<String> joining) {}

    private record Reading(Session session, CompletableFuture<RowBuffer> rows) {}

    Ranges(Session first, Plan plan, Request request, String owner, List<Target> targets) {
        this.first = first;
        this.plan = plan;
        this.request = request;
        this.owner = owner;
        this.targets = targets;
        sessions.add(first);
    }

    @Override
    public long size() {
        return plan.count();
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        if (started == 0) {
            start(first);
        } else if (!refused && sessions.size() < MOST_CONNECTIONS && started < plan.count()) {
            // One more with each part, so that a look at the first rows takes no second connection.
            addHelper();
        }
        if (ahead.isEmpty()) {
            close();
            return Optional.empty();
        }
        RowBuffer buffer = Waiting.on(ahead.element().rows());
        start(ahead.remove().session());
        buffer.numberFrom(rows + 1);
        rows += buffer.rows();
        return Optional.of(buffer.asPart(sequence++, 1));
    }

    private void addHelper() {
        try {
            Session helper = first.another();
            sessions.add(helper);
            for (String statement : plan.joining()) {
                helper.execute(statement);
            }
            start(helper);
        } catch (SQLException | MortiseException _) {
            // As at the limit of a user's connections. Those that there are read the rest.
            refused = true;
        }
    }

    private void start(Session session) {
        if (started < plan.count()) {
            Request range = request.where(plan.condition().apply(started++));
            ahead.add(new Reading(
                    session, Waiting.start(() -> session.attempt("read " + owner, () -> read(session, range)))));
        }
    }

    private RowBuffer read(Session session, Request range) throws SQLException {
        RowBuffer buffer = new RowBuffer(owner, 1, targets);
        try (ResultCursor cursor = new ResultCursor(session, range, true)) {
            cursor.fill(buffer, Long.MAX_VALUE);
        }
        return buffer;
    }

    @Override
    public List<RowPlace> find(List<Long> rows) {
        return RowPlace.numbered(owner, rows);
    }

    @Override
    public synchronized void close() {
        ahead.stream()
                .filter(reading -> !reading.rows().isDone())
                .forEach(reading -> reading.session().interrupt());
        ahead.forEach(reading -> reading.rows().exceptionally(_ -> null).join());
        sessions.forEach(Session::close);
    }
}
