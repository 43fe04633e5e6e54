package org.mortise.engine.index;

import java.util.Arrays;
import org.mortise.engine.Crew;
import org.mortise.engine.vector.Rows;

/**
 * For inequalities on one column of the child. The sorted ends of a group's intervals cut the axis into stretches, all
 * of whose points have the same parent. So a child costs one binary search, however the intervals overlap.
 */
final class Stretches implements ParentFinder {
    private final Boxes boxes;
    private final Axis axis;
    /** Where each stretch begins. A group has room for two for each member, and uses as many as its size says. */
    private final long[] cuts;

    private final int[] parents;
    private final int[] sizes;

    Stretches(Boxes boxes, Crew crew) {
        this.boxes = boxes;
        axis = boxes.axes().getFirst();
        cuts = new long[Math.multiplyExact(2, boxes.members().length) + 1];
        parents = new int[cuts.length];
        Arrays.fill(parents, Rows.MISSING);
        sizes = new int[boxes.groups()];
        boxes.forEachGroup(crew, group -> {
            cut(group);
            assign(group);
        });
    }

    private void cut(int group) {
        int first = 2 * boxes.starts()[group];
        int end = first;
        for (int member = boxes.starts()[group]; member < boxes.starts()[group + 1]; member++) {
            int place = boxes.members()[member];
            cuts[end++] = axis.lows()[place];
            if (axis.highs()[place] < Long.MAX_VALUE) {
                cuts[end++] = axis.highs()[place] + 1;
            }
        }
        Arrays.sort(cuts, first, end);
        int last = first;
        for (int i = first + 1; i < end; i++) {
            if (cuts[i] != cuts[last]) {
                cuts[++last] = cuts[i];
            }
        }
        sizes[group] = last + 1 - first;
    }

    /** A stretch is settled by its first parent if they are ranked, else by its second, and skipped from then on. */
    private void assign(int group) {
        int first = 2 * boxes.starts()[group];
        int size = sizes[group];
        int[] skips = new int[size + 1];
        Arrays.setAll(skips, stretch -> stretch);
        for (int member = boxes.starts()[group]; member < boxes.starts()[group + 1]; member++) {
            int place = boxes.members()[member];
            int stretch = unsettled(skips, Arrays.binarySearch(cuts, first, first + size, axis.lows()[place]) - first);
            while (stretch < size && cuts[first + stretch] <= axis.highs()[place]) {
                boolean second = parents[first + stretch] != Rows.MISSING;
                parents[first + stretch] =
                        second ? JoinIndex.SEVERAL : boxes.candidates().rows()[place];
                if (second || boxes.candidates().ranked()) {
                    skips[stretch] = stretch + 1;
                }
                stretch = unsettled(skips, stretch + 1);
            }
        }
    }

    private static int unsettled(int[] skips, int from) {
        int stretch = from;
        while (skips[stretch] != stretch) {
            skips[stretch] = skips[skips[stretch]];
            stretch = skips[stretch];
        }
        return stretch;
    }

    /** All searches of the batch take their steps together, so that none waits for memory or on a branch. */
    @Override
    public void find(long[][] points, int[] groups, int count) {
        long[] sought = points[0];
        int[] places = new int[count];
        int[] lengths = new int[count];
        int longest = 0;
        for (int i = 0; i < count; i++) {
            if (groups[i] >= 0) {
                places[i] = 2 * boxes.starts()[groups[i]];
                lengths[i] = sizes[groups[i]];
                longest = Math.max(longest, lengths[i]);
            }
        }
        for (; longest > 1; longest -= longest >>> 1) {
            halve(sought, places, lengths);
        }
        for (int i = 0; i < count; i++) {
            groups[i] = lengths[i] > 0 && cuts[places[i]] <= sought[i] ? parents[places[i]] : Rows.MISSING;
        }
    }

    private void halve(long[] sought, int[] places, int[] lengths) {
        for (int i = 0; i < places.length; i++) {
            int half = lengths[i] >>> 1;
            long cut = cuts[places[i] + half];
            long difference = sought[i] - cut;
            // The sign of the true difference, also where the subtraction overflows.
            int isBefore = (int) ((difference ^ (sought[i] ^ cut) & (difference ^ sought[i])) >> Long.SIZE - 1);
            places[i] += half & ~isBefore;
            lengths[i] -= half;
        }
    }
}
