package org.mortise.engine.query;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.eval.EvaluationException;
import org.mortise.engine.scan.Execution;
import org.mortise.engine.scan.Relation;
import org.mortise.engine.scan.RowCollector;
import org.mortise.engine.scan.RowSet;
import org.mortise.engine.vector.Kernel;
import org.mortise.model.Cancellation;
import org.mortise.model.plan.Input;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.plan.QueryPlan.SortKey;
import org.mortise.model.term.Term;

/** Answers a planned query from loaded data. */
public final class QueryRunner {
    /** So many groups are sorted by their values even if no order is asked for, since a person may read them. */
    private static final int READABLE_GROUPS = 10_000;

    private QueryRunner() {}

    /** Finds the result's rows. Their values are read as the answer is streamed, so the catalog must stay open. */
    public static Answer run(QueryPlan plan, Catalog catalog, Cancellation cancellation) {
        try {
            return run(plan, new Execution(catalog, cancellation, Execution.Mode.FAST));
        } catch (EvaluationException _) {
            return run(plan, new Execution(catalog, cancellation, Execution.Mode.LITERAL));
        }
    }

    private static Answer run(QueryPlan plan, Execution execution) {
        return switch (plan.input()) {
            case Input.SingleRow() -> answer(plan, execution, new NoColumns(), RowSet.all(1), List.of());
            case Input.Listing(var base) -> {
                Relation table = execution.relation(base);
                yield answer(plan, execution, table, RowSet.all(table.rowCount()), plan.order());
            }
            case Input.Groups input -> {
                GroupRelation groups = GroupRelation.of(execution, input);
                yield answer(plan, execution, groups, groups.rows(), orderOfGroups(plan, input, groups.rows()));
            }
        };
    }

    /** Group values settle ties, since the groups' numbers depend on how threads shared the work. */
    private static List<SortKey> orderOfGroups(QueryPlan plan, Input.Groups input, RowSet groups) {
        boolean takesAll = plan.offset() == 0 && plan.limit() >= groups.size();
        if (plan.order().isEmpty() && takesAll && groups.size() > READABLE_GROUPS) {
            return List.of();
        }
        Stream<SortKey> byValues = input.keys().stream()
                .filter(key ->
                        plan.order().stream().noneMatch(asked -> asked.term().equals(key)))
                .map(key -> new SortKey(key, false, false));
        return Stream.concat(plan.order().stream(), byValues).toList();
    }

    private static Answer answer(
            QueryPlan plan, Execution execution, Relation relation, RowSet rows, List<SortKey> order) {
        long wanted = plan.limit() > Long.MAX_VALUE - plan.offset() ? Long.MAX_VALUE : plan.offset() + plan.limit();
        RowSet found = order.isEmpty()
                ? RowCollector.matching(execution, relation, rows, plan.filters(), wanted)
                : SortedRows.first(execution, relation, rows, plan.filters(), order, wanted);
        return new Answer(plan.columns(), relation, found.slice(plan.offset(), plan.limit()), execution.cancellation());
    }

    private static final class NoColumns extends Relation {
        @Override
        public int rowCount() {
            return 1;
        }

        @Override
        protected Kernel read(Term leaf) {
            throw new IllegalArgumentException("a query with no table reads " + leaf);
        }
    }
}
