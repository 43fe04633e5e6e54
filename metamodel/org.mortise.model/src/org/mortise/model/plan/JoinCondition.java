package org.mortise.model.plan;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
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

    /** All that it reads of the child. */
    public List<Column> childColumns() {
        return comparisons.stream().map(Comparison::child).distinct().toList();
    }

    /** All that it reads of the parent. */
    public List<Column> parentColumns() {
        Stream<Column> filtered = parentFilters.stream()
                .flatMap(filter -> filter.parts(Term.Field.class))
                .map(Term.Field::column);
        return Stream.of(
                        comparisons.stream().map(Comparison::parent),
                        filtered,
                        pick.stream().flatMap(choice -> choice.by().stream()))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** Whether equal values alone decide. */
    public boolean isPlain() {
        return parentFilters.isEmpty() && pick.isEmpty() && comparisons.stream().allMatch(Comparison::isEquality);
    }
}
