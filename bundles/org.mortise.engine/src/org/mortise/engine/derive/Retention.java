package org.mortise.engine.derive;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Catalog;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Table;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;

/** Evaluates a table's {@code retain}. */
public final class Retention {
    private Retention() {}

    /** The rows for which the condition is false. Those for which it is null stay. */
    public static BitSet expired(Catalog staged, Table table, Term retain, Crew crew) {
        RowTerms terms = new RowTerms(staged, table, crew);
        List<Term> fails = List.of(new Term.Call(DataType.BOOLEAN, Operation.NOT, List.of(retain)));
        BitSet expired = new BitSet();
        try {
            for (int[] rows : crew.map(Parts.of(terms.rowCount()), part -> terms.matching(fails, part))) {
                IntStream.of(rows).forEach(expired::set);
            }
        } catch (RowFailure failure) {
            throw new MortiseException("retain fails on " + failure.getMessage(), failure);
        }
        return expired;
    }
}
