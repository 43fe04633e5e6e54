package org.mortise.engine.index;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.term.Operation;

/**
 * A join that equal values alone do not decide. Its equalities put parents and children into groups, and within a
 * group the parents are sorted by their bounds, so no child is ever compared with all of them.
 *
 * @param operations how each column of the child compares with the parent's column at the same position
 */
public record ConditionalJoin(KeyColumns child, List<Operation> operations, KeyColumns parent, Candidates candidates) {
    /** The index lives in the arena, which threads must be able to share. */
    public JoinIndex build(Crew crew, Arena arena) {
        List<Integer> equal = positions(true);
        List<Axis> axes = axes();
        MemorySegment parents;
        Boxes boxes;
        if (equal.isEmpty()) {
            parents = arena.allocate(ValueLayout.JAVA_INT, child.rows());
            boxes = Boxes.of(candidates, axes, 1, _ -> 0);
        } else {
            // A group goes by the first parent row that has its key.
            KeyColumns keys = parent.part(equal);
            parents = JoinIndex.firstMatches(child.part(equal), keys, crew, arena);
            MemorySegment groups = JoinIndex.firstMatches(keys, keys, crew, arena);
            boxes = Boxes.of(candidates, axes, parent.rows(), row -> groups.getAtIndex(ValueLayout.JAVA_INT, row));
        }
        ParentFinder finder = ParentFinder.of(boxes, crew);
        crew.forEach(JoinIndex.taskStarts(child.rows()), start -> find(finder, axes, start, parents, crew));
        return JoinIndex.of(child.distinct(), parents);
    }

    private List<Integer> positions(boolean equalities) {
        return IntStream.range(0, operations.size())
                .filter(pair -> operations.get(pair) == Operation.EQUAL == equalities)
                .boxed()
                .toList();
    }

    private List<Axis> axes() {
        Map<Integer, List<Axis.Bound>> bounds = positions(false).stream()
                .collect(Collectors.groupingBy(
                        child::firstLike,
                        Collectors.mapping(
                                pair -> new Axis.Bound(
                                        operations.get(pair),
                                        parent.columns().get(pair),
                                        parent.types().get(pair)),
                                Collectors.toList())));
        return bounds.keySet().stream()
                .map(pair -> new Axis(
                        child.columns().get(pair), child.types().get(pair), bounds.get(pair), candidates.rows()))
                .toList();
    }

    /** Replaces the groups of one task's children by their parents. */
    private void find(ParentFinder finder, List<Axis> axes, int start, MemorySegment parents, Crew crew) {
        List<Kernel> readers = axes.stream().map(axis -> axis.child().reader()).toList();
        long[][] scratch = new long[axes.size()][Rows.BATCH];
        long[][] points = new long[axes.size()][];
        int[] groups = new int[Rows.BATCH];
        Rows batch = new Rows();
        int end = Math.min(child.rows(), start + JoinIndex.TASK_ROWS);
        for (int first = start; first < end; first += Rows.BATCH) {
            crew.cancellation().check();
            int count = batch.setRun(first, Math.min(Rows.BATCH, end - first)).count();
            long offset = (long) first * Integer.BYTES;
            MemorySegment.copy(parents, ValueLayout.JAVA_INT, offset, groups, 0, count);
            for (int axis = 0; axis < points.length; axis++) {
                Vector values = readers.get(axis).evaluate(batch);
                points[axis] = axes.get(axis).pointsOf(values, scratch[axis]);
                for (int i = 0; values.hasNulls() && i < count; i++) {
                    groups[i] = values.isNull(i) ? Rows.MISSING : groups[i];
                }
            }
            finder.find(points, groups, count);
            MemorySegment.copy(groups, 0, parents, ValueLayout.JAVA_INT, offset, count);
        }
    }
}
