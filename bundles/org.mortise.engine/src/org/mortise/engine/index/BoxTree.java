package org.mortise.engine.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.Stream;
import org.mortise.engine.Crew;
import org.mortise.engine.vector.Rows;

/**
 * For inequalities on several columns of the child, which make each parent a box. A group's boxes are sorted by one
 * side, each half by the next side, and so on. The middle of each range knows the hull and the best rank of the whole
 * range, so a search leaves out all ranges that cannot hold its point or beat what it has found.
 */
final class BoxTree implements ParentFinder {
    private static final int NONE = Integer.MAX_VALUE;

    private final Boxes boxes;
    private final int[] order;
    /** The low and the high side on each axis in turn, by candidate. */
    private final long[][] sides;
    /** Likewise, by place in the order. */
    private final long[][] hulls;

    private final int[] best;

    BoxTree(Boxes boxes, Crew crew) {
        this.boxes = boxes;
        order = boxes.members().clone();
        sides = boxes.axes().stream()
                .flatMap(axis -> Stream.of(axis.lows(), axis.highs()))
                .toArray(long[][]::new);
        hulls = new long[sides.length][order.length];
        best = new int[order.length];
        boxes.forEachGroup(crew, group -> build(boxes.starts()[group], boxes.starts()[group + 1], 0, crew));
    }

    private void build(int from, int to, int wantedSide, Crew crew) {
        if (from == to) {
            return;
        }
        if (to - from > Rows.BATCH) {
            crew.cancellation().check();
        }
        int middle = from + to >>> 1;
        best[middle] = Arrays.stream(order, from, to).min().orElseThrow();
        int split = -1;
        for (int turn = sides.length - 1; turn >= 0; turn--) {
            // All low sides come before all high ones, so that each step is on another axis.
            int step = (wantedSide + turn) % sides.length;
            split = measure(sideOf(step), from, to) ? step : split;
        }
        if (split >= 0) {
            long[] values = sides[sideOf(split)];
            IntArrays.quickSort(order, from, to, (one, other) -> Long.compare(values[one], values[other]));
        }
        build(from, middle, split + 1, crew);
        build(middle + 1, to, split + 1, crew);
    }

    private int sideOf(int step) {
        int axes = sides.length / 2;
        return 2 * (step % axes) + step / axes;
    }

    /** Notes one side of a range's hull, and says whether the boxes differ on it. */
    private boolean measure(int side, int from, int to) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            least = Math.min(least, sides[side][order[i]]);
            greatest = Math.max(greatest, sides[side][order[i]]);
        }
        hulls[side][from + to >>> 1] = side % 2 == 0 ? least : greatest;
        return least < greatest;
    }

    @Override
    public void find(long[][] points, int[] groups, int count) {
        Search search = new Search();
        for (int i = 0; i < count; i++) {
            for (int axis = 0; axis < points.length; axis++) {
                search.point[axis] = points[axis][i];
            }
            groups[i] = groups[i] < 0 ? Rows.MISSING : search.parentIn(groups[i]);
        }
    }

    private final class Search {
        private final long[] point = new long[sides.length / 2];
        private final boolean ranked = boxes.candidates().ranked();
        private int found;
        private boolean several;

        int parentIn(int group) {
            found = NONE;
            several = false;
            visit(boxes.starts()[group], boxes.starts()[group + 1]);
            if (several) {
                return JoinIndex.SEVERAL;
            }
            return found == NONE ? Rows.MISSING : boxes.candidates().rows()[found];
        }

        private void visit(int from, int to) {
            int middle = from + to >>> 1;
            if (from == to || several || ranked && best[middle] > found || !holds(hulls, middle)) {
                return;
            }
            if (holds(sides, order[middle])) {
                several = !ranked && found != NONE;
                found = Math.min(found, order[middle]);
            }
            if (bestOf(from, middle) < bestOf(middle + 1, to)) {
                visit(from, middle);
                visit(middle + 1, to);
            } else {
                visit(middle + 1, to);
                visit(from, middle);
            }
        }

        private int bestOf(int from, int to) {
            return from == to ? NONE : best[from + to >>> 1];
        }

        private boolean holds(long[][] walls, int box) {
            for (int axis = 0; axis < point.length; axis++) {
                if (point[axis] < walls[2 * axis][box] || point[axis] > walls[2 * axis + 1][box]) {
                    return false;
                }
            }
            return true;
        }
    }
}
