package org.mortise.engine.index;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.vector.Rows;

/**
 * The candidates that can match anything, sorted into the groups that have equal keys. Candidates go by their place in
 * the order of preference, and keep that order within a group.
 *
 * @param starts where each group begins in {@code members}, and where the last ends
 */
record Boxes(Candidates candidates, List<Axis> axes, int[] starts, int[] members) {
    /** @param groupOf the group of a parent row, which is negative if its key has a null */
    static Boxes of(Candidates candidates, List<Axis> axes, int groups, IntUnaryOperator groupOf) {
        int[] rows = candidates.rows();
        int[] useful = IntStream.range(0, rows.length)
                .filter(place -> groupOf.applyAsInt(rows[place]) >= 0 && !isEmpty(axes, place))
                .toArray();
        int[] starts = new int[groups + 1];
        for (int place : useful) {
            starts[groupOf.applyAsInt(rows[place]) + 1]++;
        }
        for (int group = 0; group < groups; group++) {
            starts[group + 1] += starts[group];
        }
        int[] next = starts.clone();
        int[] members = new int[useful.length];
        for (int place : useful) {
            members[next[groupOf.applyAsInt(rows[place])]++] = place;
        }
        return new Boxes(candidates, axes, starts, members);
    }

    private static boolean isEmpty(List<Axis> axes, int place) {
        for (Axis axis : axes) {
            if (axis.lows()[place] > axis.highs()[place]) {
                return true;
            }
        }
        return false;
    }

    int groups() {
        return starts.length - 1;
    }

    /** Works on every group, on all cores. */
    void forEachGroup(Crew crew, IntConsumer work) {
        int perTask = Math.clamp((long) groups() * Rows.BATCH / (members.length + 1L), 1, Integer.MAX_VALUE);
        List<Integer> tasks =
                IntStream.range(0, Math.ceilDiv(groups(), perTask)).boxed().toList();
        crew.forEach(
                tasks,
                task -> IntStream.range(task * perTask, (int) Math.min(groups(), (task + 1L) * perTask))
                        .filter(group -> starts[group] < starts[group + 1])
                        .forEach(work));
    }
}
