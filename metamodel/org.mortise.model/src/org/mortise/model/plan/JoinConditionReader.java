package org.mortise.model.plan;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.path.JoinPath;
import org.mortise.model.plan.JoinCondition.Choice;
import org.mortise.model.plan.JoinCondition.Comparison;
import org.mortise.model.schema.Between;
import org.mortise.model.schema.Binary;
import org.mortise.model.schema.BinaryOperator;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Pick;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;
import org.mortise.model.typing.TypeChecker;

/** Sorts the parts of one join into comparisons and filters. */
final class JoinConditionReader {
    private final Join join;
    private final List<Comparison> comparisons = new ArrayList<>();
    private final List<Term> filters = new ArrayList<>();

    JoinConditionReader(Join join) {
        this.join = join;
    }

    JoinCondition read() {
        int pairs =
                Math.min(join.getChildColumns().size(), join.getParentColumns().size());
        for (int i = 0; i < pairs; i++) {
            comparisons.add(new Comparison(
                    join.getChildColumns().get(i),
                    Operation.EQUAL,
                    join.getParentColumns().get(i)));
        }
        Deque<Expression> pending = new ArrayDeque<>(
                Optional.ofNullable(join.getCondition()).stream().toList());
        while (!pending.isEmpty()) {
            Expression part = pending.pop();
            if (part instanceof Binary both && both.getOperator() == BinaryOperator.AND) {
                pending.push(both.getRight());
                pending.push(both.getLeft());
            } else {
                readPart(part);
            }
        }
        if (comparisons.isEmpty()) {
            throw new ModelException(
                    join,
                    join.getChild() == join.getParent()
                            ? "a condition cannot tell the two ends of a self-join apart; list the columns, or join to"
                                    + " an alias"
                            : "this join compares no column of " + childName() + " with one of " + parentName());
        }
        return new JoinCondition(
                List.copyOf(comparisons),
                List.copyOf(filters),
                Optional.ofNullable(join.getPick()).map(this::choice));
    }

    private void readPart(Expression part) {
        List<ColumnReference> references = References.within(part);
        references.forEach(this::checkEnd);
        if (references.stream().allMatch(this::readsParent)) {
            filters.add(filter(part));
        } else if (part instanceof Between between && !between.isNegated()) {
            compare(part, between.getOperand(), Operation.GREATER_OR_EQUAL, between.getLow());
            compare(part, between.getOperand(), Operation.LESS_OR_EQUAL, between.getHigh());
        } else if (part instanceof Binary binary) {
            compare(part, binary.getLeft(), operationOf(binary), binary.getRight());
        } else {
            throw noComparison(part);
        }
    }

    private Operation operationOf(Binary binary) {
        return switch (binary.getOperator()) {
            case EQUAL -> Operation.EQUAL;
            case LESS -> Operation.LESS;
            case LESS_OR_EQUAL -> Operation.LESS_OR_EQUAL;
            case GREATER -> Operation.GREATER;
            case GREATER_OR_EQUAL -> Operation.GREATER_OR_EQUAL;
            case OR, AND, NOT_EQUAL, CONCAT, ADD, SUBTRACT, MULTIPLY, DIVIDE, INTEGER_DIVIDE, REMAINDER ->
                throw noComparison(binary);
        };
    }

    private void compare(Expression part, Expression left, Operation operation, Expression right) {
        if (!(left instanceof ColumnReference first)
                || !(right instanceof ColumnReference second)
                || readsParent(first) == readsParent(second)) {
            throw noComparison(part);
        }
        Comparison comparison = readsParent(second)
                ? new Comparison(columnOf(first), operation, columnOf(second))
                : new Comparison(columnOf(second), mirrored(operation), columnOf(first));
        if (!DataType.of(comparison.child()).joinsWith(DataType.of(comparison.parent()))) {
            throw new ModelException(
                    part,
                    "cannot compare " + typed(comparison.child()) + " with " + typed(comparison.parent())
                            + "; give them one type, or join on a formula that casts one");
        }
        comparisons.add(comparison);
    }

    private static Operation mirrored(Operation operation) {
        List<Operation> order = List.of(
                Operation.LESS,
                Operation.LESS_OR_EQUAL,
                Operation.EQUAL,
                Operation.GREATER_OR_EQUAL,
                Operation.GREATER);
        return order.reversed().get(order.indexOf(operation));
    }

    private Term filter(Expression part) {
        Term condition = new TypeChecker(Instant.EPOCH).conditionOf(part);
        if (!condition.equals(new TypeChecker(Instant.now()).conditionOf(part))) {
            throw new ModelException(part, "a join is computed at load, so it cannot read the clock");
        }
        Definitions.requireOwnRow(new Clause(condition, part), "a join's condition");
        return condition.replace(term -> term instanceof Term.Reference reference
                ? Optional.of(new Term.Field(JoinPath.at(join.getParent()), reference.column()))
                : Optional.empty());
    }

    private Choice choice(Pick pick) {
        for (ColumnReference reference : pick.getBy()) {
            checkEnd(reference);
            if (!readsParent(reference)) {
                throw new ModelException(reference, "pick sorts the parents, so name a column of " + parentName());
            }
        }
        return new Choice(
                pick.isLast(),
                pick.getBy().stream().map(JoinConditionReader::columnOf).toList());
    }

    private void checkEnd(ColumnReference reference) {
        DataObject object = References.objectOf(reference, columnOf(reference));
        if (object != join.getChild() && object != join.getParent()
                || !reference.getVia().isEmpty()) {
            throw new ModelException(
                    reference,
                    "a join reads only " + childName() + " and " + parentName()
                            + "; add a formula column that fetches this value");
        }
    }

    private boolean readsParent(ColumnReference reference) {
        return References.objectOf(reference, columnOf(reference)) == join.getParent();
    }

    private static Column columnOf(ColumnReference reference) {
        if (reference.getValue() instanceof Column column && !column.eIsProxy()) {
            return column;
        }
        throw new ModelException(reference, "this column is not known");
    }

    private ModelException noComparison(Expression part) {
        return new ModelException(
                part,
                "each part of a join's condition compares a column of " + childName() + " with one of " + parentName()
                        + " by =, <, <=, > or >=, or reads " + parentName()
                        + " alone; put anything else in a formula column");
    }

    private static String typed(Column column) {
        return Schemas.describe(column) + " (" + DataType.of(column) + ")";
    }

    private String childName() {
        return join.getChild().getName();
    }

    private String parentName() {
        return join.getParent().getName();
    }
}
