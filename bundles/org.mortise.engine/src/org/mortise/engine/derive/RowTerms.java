package org.mortise.engine.derive;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.eval.EvaluationException;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.scan.Execution;
import org.mortise.engine.scan.Relation;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.term.Term;

/** Evaluates terms over the rows of one object as a query would, but names the row on which one fails. */
final class RowTerms {
    private final Catalog catalog;
    private final DataObject object;
    private final Relation relation;

    RowTerms(Catalog catalog, DataObject object, Crew crew) {
        this.catalog = catalog;
        this.object = object;
        relation = new Execution(catalog, crew.cancellation(), Execution.Mode.LITERAL).relation(object);
    }

    int rowCount() {
        return relation.rowCount();
    }

    /** A new kernel, which throws {@link RowFailure}. */
    Kernel kernel(Term term) {
        Kernel kernel = relation.kernel(term);
        return rows -> {
            try {
                return kernel.evaluate(rows);
            } catch (EvaluationException failure) {
                Arrays.stream(rows.numbers(), 0, rows.count()).forEach(row -> retry(kernel, row));
                throw failure;
            }
        };
    }

    /** The rows of a part that meet all conditions. A later condition sees only rows that meet the earlier ones. */
    int[] matching(List<Term> conditions, Parts.Part part) {
        List<Kernel> kernels = conditions.stream().map(this::kernel).toList();
        IntArrayList kept = new IntArrayList();
        int[] positions = new int[Rows.BATCH];
        part.forEachBatch(rows -> {
            for (Kernel kernel : kernels) {
                long[] holds = ((ExactVector) kernel.evaluate(rows)).values();
                int count = 0;
                for (int i = 0; i < rows.count(); i++) {
                    positions[count] = i;
                    count += (int) holds[i];
                }
                if (rows.setSubset(rows, positions, count).count() == 0) {
                    return;
                }
            }
            kept.addElements(kept.size(), rows.numbers(), 0, rows.count());
        });
        return kept.toIntArray();
    }

    private void retry(Kernel kernel, int row) {
        try {
            kernel.evaluate(new Rows().setRun(row, 1));
        } catch (EvaluationException failure) {
            throw new RowFailure(
                    "row " + (row + 1) + " of " + object.getName(), keyOf(row) + ": " + failure.getMessage());
        }
    }

    private String keyOf(int row) {
        List<Column> key = Schemas.keyOf(object);
        return key.isEmpty()
                ? ""
                : ", whose key is " + KeyColumns.of(catalog, object, key).describe(row);
    }
}
