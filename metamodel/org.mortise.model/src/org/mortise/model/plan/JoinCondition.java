package org.mortise.model.plan;

import java.util.List;
import java.util.Optional;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;

/**
 * What makes a row the parent of another, whether the join lists columns or has a condition.
 *
 * @param comparisons at least one; all must hold
 * @param parentFilters conditions on the parent's row alone, routed from the parent
 */
public record JoinCondition(List<Comparison> comparisons, List<Term> parentFilters, Optional<Choice> pick) {
    /** The child's value stands on the left of the operation: equal, less, greater, or one of those or equal. */
    public record Comparison(Column child, Operation operation, Column parent) {
        public boolean isEquality() {
            return operation == Operation.EQUAL;
        }
    }

    /** Of several matching parents, the first or last in the order of these columns of theirs. */
    public record Choice(boolean last, List<Column> by) {}

    /** @throws org.mortise.model.ModelException if the join says something that no index can hold */
    public static JoinCondition of(Join join) {
        return new JoinConditionReader(join).read();
    }

    /** Whether equal values alone decide. */
    public boolean isPlain() {
        return parentFilters.isEmpty() && pick.isEmpty() && comparisons.stream().allMatch(Comparison::isEquality);
    }
}
