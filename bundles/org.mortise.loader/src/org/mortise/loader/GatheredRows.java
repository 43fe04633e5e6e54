package org.mortise.loader;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.mortise.engine.Crew;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.KeyTable;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.TableData;

/** Finds out whether a full load would drop rows that only incremental loads brought. */
final class GatheredRows {
    private GatheredRows() {}

    /** Rows are compared by their key or, without one, by all the columns that both have. */
    static long missingFrom(NewRows rows, Table table, TableData previous, Job job) {
        int gathered = previous.history().gathered();
        if (gathered == 0) {
            return 0;
        }
        Predicate<Column> isStored = column -> previous.holdsWhole(ColumnOrigin.of(column));
        List<Column> key = Schemas.keyOf(table);
        List<Column> compared = !key.isEmpty() && key.stream().allMatch(isStored)
                ? key
                : Schemas.storedColumnsOf(table).stream().filter(isStored).toList();
        Optional<KeyColumns> old = readable(previous, compared, job);
        if (old.isEmpty()) {
            return gathered;
        }
        long[] before = hashes(old.get(), job.crew());
        int firstGathered = before.length - gathered;
        long[] unclaimed = without(hashes(rows.columns(compared), job.crew()), Arrays.copyOf(before, firstGathered));
        return without(Arrays.copyOfRange(before, firstGathered, before.length), unclaimed).length;
    }

    /** A full load is how damaged staging is mended, so rows that cannot be read just count as missing. */
    private static Optional<KeyColumns> readable(TableData data, List<Column> columns, Job job) {
        try {
            return columns.isEmpty()
                    ? Optional.empty()
                    : Optional.of(job.files().table(data).keyColumns(data, data.positionsOf(columns)));
        } catch (MortiseException _) {
            job.crew().cancellation().check();
            return Optional.empty();
        }
    }

    /** Takes one equal value away for each of the others. */
    private static long[] without(long[] values, long[] others) {
        Arrays.sort(values);
        Arrays.sort(others);
        int kept = 0;
        int other = 0;
        for (long value : values) {
            while (other < others.length && others[other] < value) {
                other++;
            }
            if (other < others.length && others[other] == value) {
                other++;
            } else {
                values[kept++] = value;
            }
        }
        return Arrays.copyOf(values, kept);
    }

    /** 64 bits for each row, where the rows themselves might not fit into memory. */
    private static long[] hashes(KeyColumns columns, Crew crew) {
        List<Kernel> kernels =
                columns.columns().stream().map(StoredColumn::reader).toList();
        long[] hashes = new long[columns.rows()];
        long[] batch = new long[Rows.BATCH];
        Rows rows = new Rows();
        for (int first = 0; first < hashes.length; first += Rows.BATCH) {
            crew.cancellation().check();
            Vector[] values =
                    Kernel.evaluateAll(kernels, rows.setRun(first, Math.min(Rows.BATCH, hashes.length - first)));
            KeyTable.hash(values, batch);
            for (int column = 0; column < values.length; column++) {
                // A null hashes like zero.
                for (int i = 0; values[column].hasNulls() && i < rows.count(); i++) {
                    batch[i] += values[column].isNull(i) ? Long.rotateLeft(1, column) : 0;
                }
            }
            System.arraycopy(batch, 0, hashes, first, rows.count());
        }
        return hashes;
    }
}
