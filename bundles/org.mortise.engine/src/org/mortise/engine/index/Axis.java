package org.mortise.engine.index;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.RealVector;
import org.mortise.engine.vector.Sorter;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.plan.QueryPlan.SortKey;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;

/**
 * All the inequalities on one column of the child, as a line of integers. Each child is a point on it, and each
 * candidate the closed interval that it accepts, which is empty if it has a null.
 */
final class Axis {
    private static final BigInteger BEYOND_DECIMALS = BigInteger.TEN.pow(DataType.MAX_PRECISION);

    private final StoredColumn child;
    private final long[] lows;
    private final long[] highs;
    /** The distinct bounds in order, where values cannot be their own points. */
    private final Optional<Vector> marks;

    /** The child's value stands on the left of the operation. */
    record Bound(Operation operation, StoredColumn column, DataType type) {}

    Axis(StoredColumn child, DataType type, List<Bound> bounds, int[] candidates) {
        this.child = child;
        List<Vector> limits =
                bounds.stream().map(bound -> limits(bound, type, candidates)).toList();
        boolean direct = child instanceof StoredColumn.Real
                || child instanceof StoredColumn.Narrow
                        && limits.stream().noneMatch(values -> ((ExactVector) values).isWide());
        marks = direct ? Optional.empty() : Optional.of(distinct(limits, type));
        lows = new long[candidates.length];
        highs = new long[candidates.length];
        Arrays.fill(lows, Long.MIN_VALUE);
        Arrays.fill(highs, Long.MAX_VALUE);
        for (int bound = 0; bound < bounds.size(); bound++) {
            narrow(bounds.get(bound).operation(), limits.get(bound));
        }
    }

    long[] lows() {
        return lows;
    }

    long[] highs() {
        return highs;
    }

    StoredColumn child() {
        return child;
    }

    /** The points of some values, which live in the scratch or in the vector. That of a null means nothing. */
    long[] pointsOf(Vector values, long[] scratch) {
        if (marks.isEmpty() && values instanceof ExactVector exact) {
            return exact.values();
        }
        for (int i = 0; i < values.size(); i++) {
            scratch[i] = marks.isEmpty()
                    ? RealVector.orderKey(((RealVector) values).values()[i])
                    : placeAmong(marks.get(), values, i);
        }
        return scratch;
    }

    /** Odd on a mark, and even between two. */
    private static long placeAmong(Vector marks, Vector values, int position) {
        int low = 0;
        int high = marks.size();
        while (low < high) {
            int middle = low + high >>> 1;
            int order = marks.compare(middle, values, position);
            if (order == 0) {
                return 2L * middle + 1;
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return 2L * low;
    }

    private void narrow(Operation operation, Vector limits) {
        long[] points = pointsOf(limits, new long[limits.size()]);
        boolean lower = operation == Operation.GREATER || operation == Operation.GREATER_OR_EQUAL;
        int gap = operation == Operation.GREATER || operation == Operation.LESS ? 1 : 0;
        for (int i = 0; i < lows.length; i++) {
            if (limits.isNull(i) || gap > 0 && points[i] == (lower ? Long.MAX_VALUE : Long.MIN_VALUE)) {
                lows[i] = Long.MAX_VALUE;
                highs[i] = Long.MIN_VALUE;
            } else if (lower) {
                lows[i] = Math.max(lows[i], points[i] + gap);
            } else {
                highs[i] = Math.min(highs[i], points[i] - gap);
            }
        }
    }

    /** The candidates' values at the child's scale, rounded the way that leaves every comparison as it is. */
    private static Vector limits(Bound bound, DataType type, int[] candidates) {
        Vector values = Kernel.gather(bound.column().reader(), bound.type(), candidates);
        if (bound.type().scale() == type.scale()) {
            return values;
        }
        boolean down = bound.operation() == Operation.GREATER || bound.operation() == Operation.LESS_OR_EQUAL;
        ExactVector rescaled = new ExactVector();
        for (int i = 0; i < values.size(); i++) {
            if (values.isNull(i)) {
                rescaled.appendNull();
            } else {
                BigInteger digits = new BigDecimal(
                                ((ExactVector) values).bigInteger(i),
                                bound.type().scale())
                        .setScale(type.scale(), down ? RoundingMode.FLOOR : RoundingMode.CEILING)
                        .unscaledValue()
                        .min(BEYOND_DECIMALS)
                        .max(BEYOND_DECIMALS.negate());
                rescaled.appendWide(digits.shiftRight(Long.SIZE).longValue(), digits.longValue());
            }
        }
        return rescaled;
    }

    private static Vector distinct(List<Vector> limits, DataType type) {
        Vector all = Vector.of(type);
        limits.forEach(all::appendAll);
        List<SortKey> ascending = List.of(new SortKey(new Term.Slot(type, 0), false, false));
        Vector distinct = Vector.of(type);
        for (int position : new Sorter(ascending, List.of(all), new int[all.size()]).sort(all.size())) {
            if (!all.isNull(position)
                    && (distinct.size() == 0 || distinct.compare(distinct.size() - 1, all, position) != 0)) {
                distinct.append(all, position);
            }
        }
        return distinct;
    }
}
