package org.mortise.loader;

import java.util.Optional;
import org.mortise.engine.column.RowChanges;
import org.mortise.model.RowDelta;
import org.mortise.staging.TableData;

/**
 * The rows that a table has after a piece of work.
 *
 * @param delta present unless they were all replaced, or all stayed
 * @param changes present if the rows kept their numbers, and the columns their positions
 */
record Stored(
        TableData data,
        long read,
        long collapsed,
        long rejected,
        Optional<RowDelta> delta,
        Optional<RowChanges> changes) {
    Stored(TableData data, long read, long collapsed, Optional<RowDelta> delta, Optional<RowChanges> changes) {
        this(data, read, collapsed, 0, delta, changes);
    }

    /** With the bad rows of the work. */
    Stored with(Rejections rejections, Job job) {
        return new Stored(
                rejections.addTo(data, job),
                read + rejections.unreadable(),
                collapsed,
                rejections.count(),
                delta,
                changes);
    }

    static Stored whole(TableData data, long read, long collapsed) {
        return new Stored(data, read, collapsed, Optional.empty(), Optional.empty());
    }

    static Stored untouched(TableData data) {
        return new Stored(data, 0, 0, Optional.of(RowDelta.NONE), Optional.of(RowChanges.none(data.rows())));
    }
}
