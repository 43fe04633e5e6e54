package org.mortise.engine.derive;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.mortise.engine.Crew;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.schema.Table;
import org.mortise.model.term.Term;
import org.mortise.staging.Artefact;

/**
 * A copy of the rows that a load filter keeps, so that queries pay nothing for the filter.
 *
 * @param staged gives the table's rows before the filter
 * @param columns reads the table's stored columns by position
 */
public record FilteredRows(
        Inputs staged, Table table, Term filter, List<DataType> types, IntFunction<StoredColumn> columns)
        implements Computation {
    @Override
    public String recipe() {
        return "filter " + staged.idOf(table) + " " + Recipes.of(filter, staged);
    }

    @Override
    public Artefact run(String id, ColumnSink sink, Crew crew) {
        RowTerms terms = new RowTerms(staged, table, crew);
        AtomicInteger rows = new AtomicInteger();
        crew.forEach(Parts.of(terms.rowCount()), part -> {
            int[] kept = terms.matching(List.of(filter), part);
            rows.addAndGet(kept.length);
            for (int column = 0; column < types.size() && kept.length > 0; column++) {
                Vector values = Kernel.gather(columns.apply(column).reader(), types.get(column), kept);
                sink.add(part.number(), column, Parts.chunkOf(values));
            }
        });
        return Artefact.of(id, recipe(), rows.get());
    }
}
