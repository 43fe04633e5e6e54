package org.mortise.engine.scan;

import java.util.List;
import org.mortise.engine.vector.Rows;
import org.mortise.model.term.Term;

/** How a relation's rows are filtered and told into groups. All threads share it; each runs a {@link Grouper}. */
public final class Sieve {
    private static final int SAMPLE_SIZE = 256;

    private final Relation relation;
    private final RowSet rows;
    private final List<Stage> stages;
    private final List<Term> hashedGroups;
    private final long expectedRows;

    Sieve(Relation relation, RowSet rows, List<Stage> stages, List<Term> hashedGroups, long expectedRows) {
        this.relation = relation;
        this.rows = rows;
        this.stages = stages;
        this.hashedGroups = hashedGroups;
        this.expectedRows = expectedRows;
    }

    /** Prepares to scan these rows, which includes computing the tables that the stages look things up in. */
    public static Sieve of(Execution execution, Relation relation, RowSet rows, List<Term> filters, List<Term> groups) {
        return of(execution, relation, rows, filters, groups, Feed.ALL);
    }

    static Sieve of(
            Execution execution, Relation relation, RowSet rows, List<Term> filters, List<Term> groups, Feed feed) {
        return switch (execution.mode()) {
            case FAST -> new SieveBuilder(execution, relation, rows, feed).build(filters, groups);
            case LITERAL ->
                new Sieve(
                        relation,
                        rows,
                        filters.stream()
                                .<Stage>map(filter -> new Stage.Filter(relation, filter))
                                .toList(),
                        groups,
                        rows.size());
        };
    }

    /** An estimate from a sample, which is never zero. */
    public static double shareThatPasses(Relation relation, RowSet rows, List<Term> filters) {
        Rows sample = rows.sample(SAMPLE_SIZE);
        int size = sample.count();
        return (countPassing(relation, sample, filters) + 1.0) / (size + 1);
    }

    /** Tests a batch directly, and narrows it in place. */
    static int countPassing(Relation relation, Rows batch, List<Term> filters) {
        Selection selection = new Selection();
        selection.start(batch);
        filters.forEach(filter -> new Stage.Filter(relation, filter).start().accept(selection));
        return batch.count();
    }

    /** The rows to put through the sieve. It has dropped the others already. */
    public RowSet rows() {
        return rows;
    }

    /** How many codes the stages can give. */
    public int codeCount() {
        return stages.stream().mapToInt(Stage::radix).reduce(1, Math::multiplyExact);
    }

    /** Whether the stages' codes alone tell the groups apart, and there are at most so many. */
    public boolean isDenseWithin(long limit) {
        return hashedGroups.isEmpty() && codeCount() <= limit;
    }

    /** An estimate of how many rows pass the filters. */
    public long expectedRows() {
        return expectedRows;
    }

    public Relation relation() {
        return relation;
    }

    List<Stage> stages() {
        return stages;
    }

    List<Term> hashedGroups() {
        return hashedGroups;
    }
}
