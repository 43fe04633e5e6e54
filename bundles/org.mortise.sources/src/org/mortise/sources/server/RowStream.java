package org.mortise.sources.server;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.Target;

/** The rows of one result, cut into parts as they arrive. The next part is fetched while one is worked on. */
public final class RowStream implements TableReader {
    private static final long SIZE = 1_000_000;

    /** With no estimate, progress is at one half after this many rows. */
    private static final double USUAL_ROWS = 1_000_000;

    private final String owner;
    private final List<Target> targets;
    private final Cursor cursor;
    private final long expectedRows;
    private CompletableFuture<Fetched> coming;
    private int sequence;
    private long rows;
    private boolean ended;

    private record Fetched(RowBuffer rows, boolean last) {}

    /** The place in a result. */
    public interface Cursor extends AutoCloseable {
        /** Adds about a part's worth of rows, and tells whether more may follow. */
        boolean fill(RowBuffer buffer);

        /** Makes a fill that another thread is in end soon. */
        void interrupt();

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
        long before = progress();
        Fetched fetched = coming == null ? fetch(rows + 1) : Waiting.on(coming);
        ended = fetched.last();
        rows += fetched.rows().rows();
        long first = rows + 1;
        // Not after the first part, which may be all that a preview wants.
        coming = ended || sequence == 0 ? null : Waiting.start(() -> fetch(first));
        return Optional.of(fetched.rows().asPart(sequence++, progress() - before));
    }

    private Fetched fetch(long firstRow) {
        RowBuffer buffer = new RowBuffer(owner, firstRow, targets);
        return new Fetched(buffer, !cursor.fill(buffer));
    }

    private long progress() {
        double share = rows / (expectedRows > 0 ? Math.max(expectedRows, rows) : rows + USUAL_ROWS);
        return ended ? SIZE : (long) (SIZE * share);
    }

    @Override
    public List<RowPlace> find(List<Long> rows) {
        return RowPlace.numbered(owner, rows);
    }

    @Override
    public synchronized void close() {
        if (coming != null && !coming.isDone()) {
            cursor.interrupt();
            coming.exceptionally(_ -> null).join();
        }
        cursor.close();
    }
}
