package org.mortise.loader;

import java.util.Optional;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.staging.Binding;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.ColumnState;
import org.mortise.staging.TableData;

/** The full load of a managed table, whose source is the rows that it already has. */
record Rebuild(Job job, Table table, Binding before) {
    /** Whether staging holds just what a rebuild would write. */
    boolean isNeedless() {
        return before.dataOf(table)
                .filter(_ -> before.unread(table).findAny().isEmpty())
                .filter(data -> Schemas.storedColumnsOf(table).stream()
                        .allMatch(column -> before.stateOf(column) == ColumnState.STORED
                                && !(Schemas.isRequired(column) && data.mayHoldNulls(ColumnOrigin.of(column)))))
                .isPresent();
    }

    Stored keepingRows() {
        Optional<TableData> previous = before.previousDataOf(table);
        try {
            Stored rebuilt = from(previous);
            // A new key lets equal rows collapse, and with keep last others too.
            long lost = rebuilt.collapsed();
            if (lost > 0) {
                throw new MortiseException(lost + " of them would give way to others with the same key");
            }
            return rebuilt;
        } catch (CancelledException stop) {
            throw stop;
        } catch (MortiseException misfit) {
            String command = "`mortise fit " + TableData.Name.of(table);
            throw new MortiseException(
                    "its stored rows do not fit its definition: " + misfit.getMessage() + "\n  Take the schema from the"
                            + " data with " + command + " --take-schema`, or drop the data with " + command
                            + " --drop-data`.",
                    misfit);
        }
    }

    Stored empty() {
        return from(Optional.empty());
    }

    private Stored from(Optional<TableData> rows) {
        return new TableLoad(job, table, Optional.empty()).run(() -> new KeptRows(table, rows, job.files()));
    }
}
