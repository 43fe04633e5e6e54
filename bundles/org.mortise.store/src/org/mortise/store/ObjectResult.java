package org.mortise.store;

import java.time.Duration;
import java.util.Optional;
import org.mortise.model.RowDelta;

/**
 * What a job did to one object.
 *
 * @param rows the rows that the object has after the job
 * @param collapsed the rows left out because another with the same key stands for them
 * @param rejected the bad rows that the job set aside
 * @param error why the object failed and kept its previous data
 * @param delta present for an incremental load or a purge
 */
public record ObjectResult(
        String schema,
        String object,
        long rows,
        long collapsed,
        long rejected,
        Duration time,
        Optional<String> error,
        Optional<RowDelta> delta) {
    /** The result of work on all of an object's rows. */
    public ObjectResult(
            String schema, String object, long rows, long collapsed, Duration time, Optional<String> error) {
        this(schema, object, rows, collapsed, 0, time, error, Optional.empty());
    }

    /** The rows that the job stored. */
    public long stored() {
        return delta.map(changed -> changed.added() + changed.replaced()).orElse(rows);
    }
}
