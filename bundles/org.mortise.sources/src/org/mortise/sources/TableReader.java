package org.mortise.sources;

import java.util.List;
import java.util.Optional;

/** The rows of a table, cut into parts that threads decode side by side. */
public interface TableReader extends AutoCloseable {
    /** The size of the input, in the unit of {@link SourcePart#size()}, for progress. */
    long size();

    /** The next part in source order, or nothing at the end. Any thread may call this. */
    Optional<SourcePart> next();

    /**
     * Where a row stands, such as {@code orders.csv:17}. Rows count from 0 in source order. Bad rows count in the
     * reader
     * of a {@link Connector}, but not in those of {@link Sources}. This may be slow.
     */
    default String locate(long row) {
        return find(List.of(row)).getFirst().toString();
    }

    /** As {@link #locate} for many rows, in ascending order, at about the cost of one. */
    List<RowPlace> find(List<Long> rows);

    @Override
    void close();
}
