package org.mortise.engine.index;

import java.util.Arrays;
import org.mortise.engine.Crew;
import org.mortise.engine.vector.Rows;

/**
 * For inequalities on one column of the child. The sorted ends of a group's intervals cut the axis into stretches, all
 * of whose points have the same parent. So a child costs one binary search, however the intervals overlap.
 */
final class Stretches implements ParentFinder {
    /** So few stretches are searched with no steps. */
    private static final int FEW = 8;

    private final Boxes boxes;
    private final Axis axis;
    /** Where each stretch begins. A group has room for two for each member, and uses as many as its size says. */
    private final long[] cuts;

    private final int[] parents;
    private final int[] sizes;
    /**
     * Shortens the search. A group's axis is divided into as many equal steps as it has stretches, and this holds the
     * stretch in which each step begins.
     */
    private final int[] steps;
    /** For each group, the binary logarithm of a step's length. */
    private final byte[] shifts;

    Stretches(Boxes boxes, Crew crew) {
        this.boxes = boxes;
        axis = boxes.axes().getFirst();
        cuts = new long[Math.multiplyExact(2, boxes.members().length) + 1];
        parents = new int[cuts.length];
        Arrays.fill(parents, Rows.MISSING);
        sizes = new int[boxes.groups()];
        steps = new int[cuts.length];
        shifts = new byte[sizes.length];
        boxes.forEachGroup(crew, group -> {
            cut(group);
            assign(group);
            divide(group);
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

    /** The steps span only the inner cuts, since the outer ones often stand for "since ever" and "for ever". */
    private void divide(int group) {
        int first = 2 * boxes.starts()[group];
        int size = sizes[group];
        if (size < FEW) {
            return;
        }
        long perStep = Long.divideUnsigned(cuts[first + size - 2] - cuts[first + 1], size);
        shifts[group] = (byte) (Long.SIZE - Long.numberOfLeadingZeros(perStep));
        int stretch = first;
        for (int step = 0; step < size; step++) {
            while (stretch + 1 < first + size && stepOf(cuts[stretch + 1], group) < step) {
                stretch++;
            }
            steps[first + step] = stretch;
        }
    }

    private int stepOf(long point, int group) {
        long origin = cuts[2 * boxes.starts()[group] + 1];
        long step = point < origin ? 0 : point - origin >>> shifts[group];
        return step < 0 || step >= sizes[group] ? sizes[group] - 1 : (int) step;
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
                if (lengths[i] >= FEW) {
                    int last = places[i] + lengths[i] - 1;
                    int step = places[i] + stepOf(sought[i], groups[i]);
                    places[i] = steps[step];
                    lengths[i] = (step == last ? last : steps[step + 1]) + 1 - places[i];
                }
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
