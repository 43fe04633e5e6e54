package org.mortise.diagram.joins;

import java.util.List;
import org.mortise.model.ModelException;
import org.mortise.model.plan.JoinCondition;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;

/**
 * The columns that a join compares, whether it lists them or has a condition. There are none if that has a fault.
 *
 * @param range whether some are compared by their order
 */
public record Compared(List<Column> childColumns, List<Column> parentColumns, boolean range) {
    public static Compared by(Join join) {
        if (join.getCondition() == null) {
            return new Compared(join.getChildColumns(), join.getParentColumns(), false);
        }
        try {
            List<JoinCondition.Comparison> all = JoinCondition.of(join).comparisons();
            return new Compared(
                    all.stream().map(JoinCondition.Comparison::child).distinct().toList(),
                    all.stream()
                            .map(JoinCondition.Comparison::parent)
                            .distinct()
                            .toList(),
                    !all.stream().allMatch(JoinCondition.Comparison::isEquality));
        } catch (ModelException _) {
            // The editor shows the fault at its place.
            return new Compared(List.of(), List.of(), false);
        }
    }
}
