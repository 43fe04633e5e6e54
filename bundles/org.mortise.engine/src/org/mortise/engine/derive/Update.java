package org.mortise.engine.derive;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.RealVector;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Table;
import org.mortise.staging.Artefact;

/**
 * The data before and after loads that kept the row numbers, from which artefacts are revised at the cost of the
 * change. Whatever cannot be traced throws a {@link MortiseException}, and has to be computed whole.
 *
 * @param known by the id of new rows or of a new artefact, where they differ from the earlier ones
 */
public record Update(Inputs before, Inputs now, Map<String, RowChanges> known, Crew crew) {
    /** @param earlier the same definition, bound to the inputs as they were */
    public Revision revise(Computation computation, Computation earlier, Artefact artefact) {
        return switch (computation) {
            case FilteredRows rows -> new FilterRevision(this, (FilteredRows) earlier, rows).revision();
            case FormulaValues values -> new FormulaRevision(this, (FormulaValues) earlier, values).revision();
            case JoinMatches matches ->
                new JoinRevision(this, matches.join(), matches.condition()).revision(artefact.figures());
        };
    }

    static void require(boolean traceable) {
        if (!traceable) {
            throw new MortiseException("the change cannot be traced row by row");
        }
    }

    RowChanges changesOf(String earlierId, String id, int rows) {
        RowChanges changes = id.equals(earlierId) ? RowChanges.none(rows) : known.get(id);
        require(changes != null && isFew(changes.count(), rows));
        return changes;
    }

    /** With more, following each row costs more than starting afresh. A single batch costs nothing either way. */
    static boolean isFew(int changed, int rows) {
        return changed <= Math.max(Rows.BATCH, rows / 2);
    }

    RowChanges changesOf(DataObject object) {
        return changesOf(before.idOf(object), now.idOf(object), now.rowCount(object));
    }

    /** The object's new rows, and these of its earlier ones. */
    RowChanges changesOf(DataObject object, BitSet replaced) {
        RowChanges all = changesOf(object);
        RowChanges changes = new RowChanges(
                all.rowsBefore(), replaced.get(0, all.rowsBefore()).stream().toArray(), all.rowsNow());
        require(isFew(changes.count(), all.rowsNow()));
        return changes;
    }

    /** The earlier rows that have another value in any of these columns. */
    BitSet changed(List<Column> columns) {
        BitSet changed = new BitSet();
        for (Column column : columns) {
            Table table = Schemas.tableOf(column);
            int[] rows = (Schemas.isFormula(column)
                            ? changesOf(before.idOf(column), now.idOf(column), now.rowCount(table))
                            : changesOf(table))
                    .replaced();
            if (rows.length > 0) {
                markDifferences(before.column(column, rows), now.column(column, rows), rows, changed);
            }
        }
        return changed;
    }

    /** The earlier children that have another parent row. */
    BitSet changed(Join join) {
        int[] rows = changesOf(before.idOf(join), now.idOf(join), now.rowCount(join.getChild()))
                .replaced();
        BitSet changed = new BitSet();
        IntStream.of(rows).forEach(changed::set);
        return changed;
    }

    private static void markDifferences(StoredColumn earlier, StoredColumn later, int[] rows, BitSet changed) {
        Kernel old = earlier.reader();
        Kernel fresh = later.reader();
        new Parts.Part(0, 0, rows.length).forEachBatch(batch -> {
            Vector left = old.evaluate(batch);
            Vector right = fresh.evaluate(batch);
            for (int i = 0; i < batch.count(); i++) {
                // The two zeros are one key, but a formula can tell them apart.
                if (!left.sameAs(i, right, i)
                        || left instanceof RealVector reals
                                && Double.compare(reals.values()[i], ((RealVector) right).values()[i]) != 0) {
                    changed.set(rows[batch.first() + i]);
                }
            }
        });
    }
}
