package org.mortise.engine.scan;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.mortise.engine.vector.Rows;
import org.mortise.model.term.Term;

/** Lists the rows that pass a sieve, in their order. */
public final class RowCollector {

    private final Sieve sieve;
    private final FoundRows passed;
    /** Kept up only where the pass may end early, since the threads contend for it. */
    private final AtomicLong found = new AtomicLong();

    private RowCollector(Sieve sieve) {
        this.sieve = sieve;
        passed = new FoundRows(sieve.rows());
    }

    /** The rows that meet the filters. It may stop once it has the first few that are wanted. */
    public static RowSet matching(
            Execution execution, Relation relation, RowSet rows, List<Term> filters, long wanted) {
        Feed feed = wanted >= rows.size() ? Feed.ALL : Feed.FIRST_ROWS;
        return passing(execution, Sieve.of(execution, relation, rows, filters, List.of(), feed), wanted);
    }

    static RowSet passing(Execution execution, Sieve sieve, long wanted) {
        return sieve.stages().isEmpty() ? sieve.rows() : new RowCollector(sieve).collect(execution, wanted);
    }

    private RowSet collect(Execution execution, long wanted) {
        execution.forEachBatch(sieve.rows(), () -> new BatchSink() {
            private final Grouper grouper = new Grouper(sieve, false);
            private final FoundRows.Finder finder = passed.new Finder();

            @Override
            public void accept(Rows batch, int position) {
                grouper.select(batch);
                finder.put(position, batch.numbers(), batch.count());
                if (wanted < sieve.rows().size()) {
                    found.addAndGet(batch.count());
                }
            }

            @Override
            public boolean hasEnough() {
                return found.get() >= wanted;
            }
        });
        return passed.rows();
    }
}
