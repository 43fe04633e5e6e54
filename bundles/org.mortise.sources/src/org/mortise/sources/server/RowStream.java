package org.mortise.sources.server;

import java.util.List;
import java.util.Optional;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.Target;

/** The rows of one result, cut into parts as they arrive. */
public final class RowStream implements TableReader {
    private static final long SIZE = 1_000_000;

    /** With no estimate, progress is at one half after this many rows. */
    private static final double USUAL_ROWS = 1_000_000;

    private final String owner;
    private final List<Target> targets;
    private final Cursor cursor;
    private final long expectedRows;
    private int sequence;
    private long rows;
    private boolean ended;

    /** The place in a result. */
    public interface Cursor extends AutoCloseable {
        /** Adds about a part's worth of rows, and tells whether more may follow. */
        boolean fill(RowBuffer buffer);

        /** Ends a query that still runs. */
        @Override
        void close();
    }

    /** @param expectedRows 0 if there is no telling */
    public RowStream(String owner, List<Target> targets, Cursor cursor, long expectedRows) {
        this.owner = owner;
        this.targets = targets;
        this.cursor = cursor;
        this.expectedRows = expectedRows;
    }

    @Override
    public long size() {
        return SIZE;
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        if (ended) {
            return Optional.empty();
        }
        RowBuffer buffer = new RowBuffer(owner, rows + 1, targets);
        long before = progress();
        ended = !cursor.fill(buffer);
        rows += buffer.rows();
        return Optional.of(buffer.asPart(sequence++, progress() - before));
    }

    private long progress() {
        double share = rows / (expectedRows > 0 ? Math.max(expectedRows, rows) : rows + USUAL_ROWS);
        return ended ? SIZE : (long) (SIZE * share);
    }

    @Override
    public String locate(long row) {
        return owner + ":" + (row + 1);
    }

    @Override
    public void close() {
        cursor.close();
    }
}
