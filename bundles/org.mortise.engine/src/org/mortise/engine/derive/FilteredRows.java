package org.mortise.engine.derive;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.schema.Table;
import org.mortise.model.term.Term;
import org.mortise.staging.Artefact;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.Chunk;

/**
 * A copy of the rows that a load filter keeps, so that queries pay nothing for the filter. One more column holds the
 * number that each row has in staging.
 *
 * @param staged gives the table's rows before the filter
 * @param stagedTypes those of its stored columns; none for a table that is not optimized, which gets no copy
 */
public record FilteredRows(Inputs staged, Table table, Term filter, List<DataType> stagedTypes, Secrets secrets)
        implements Computation {
    @Override
    public String recipe() {
        return (stagedTypes.isEmpty() ? "rows " : "filter ") + staged.idOf(table) + " " + Recipes.of(filter, staged);
    }

    @Override
    public List<DataType> types() {
        return Stream.concat(stagedTypes.stream(), Stream.of(DataType.INT)).toList();
    }

    @Override
    public Artefact run(String id, ColumnSink sink, Crew crew) {
        RowTerms terms = new RowTerms(staged, table, crew);
        AtomicInteger rows = new AtomicInteger();
        crew.forEach(Parts.of(terms.rowCount()), part -> {
            int[] kept = terms.matching(List.of(filter), part);
            rows.addAndGet(kept.length);
            if (kept.length > 0) {
                copy(part.number(), kept, column -> staged.stored(table, column), kept, sink);
            }
        });
        return Artefact.of(id, recipe(), rows.get());
    }

    /** Hands on one part of staged rows, whose values stand at these places in the columns. */
    void copy(int part, int[] rows, IntFunction<StoredColumn> columns, int[] places, ColumnSink sink) {
        for (int column = 0; column < stagedTypes.size(); column++) {
            Vector values = Kernel.gather(columns.apply(column).reader(), stagedTypes.get(column), places);
            sink.add(part, column, Parts.chunkOf(values));
        }
        sink.add(
                part,
                stagedTypes.size(),
                Chunk.Longs.of(IntStream.of(rows).asLongStream().toArray(), new BitSet()));
    }
}
