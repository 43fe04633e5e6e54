package org.mortise.engine.aggregate;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.mortise.engine.scan.ParentRuns;
import org.mortise.engine.vector.Rows;

/** How many rows each group has, and one of them. */
final class Tallies {
    private static final long ONE_ROW = 1L << Integer.SIZE;

    /** If not, a count says only whether the group has rows, and a row costs a write but no read. */
    private final boolean counts;
    /** A group's count in the high half and its row in the low half, so that a row costs one update. */
    private long[] tallies = new long[0];
    /** All groups before this one have a row. Once that is all of them, no more rows need to be noted. */
    private int firstEmpty;

    Tallies(boolean counts) {
        this.counts = counts;
    }

    int capacity() {
        return tallies.length;
    }

    void grow(int capacity) {
        tallies = Arrays.copyOf(tallies, capacity);
    }

    boolean allHaveRows(int groupCount) {
        while (firstEmpty < groupCount && tallies[firstEmpty] != 0) {
            firstEmpty++;
        }
        return firstEmpty == groupCount;
    }

    void add(Rows rows, int[] groups, int groupCount) {
        int count = rows.count();
        if (groupCount == 1) {
            tallies[0] = (tallies[0] & -ONE_ROW) + count * ONE_ROW + (rows.isRun() ? rows.first() : rows.numbers()[0]);
        } else if (counts && allHaveRows(groupCount)) {
            count(groups, count, tallies);
        } else if (counts) {
            tally(rows.numbers(), groups, count, tallies);
        } else if (!allHaveRows(groupCount)) {
            note(rows.numbers(), groups, count, tallies);
        }
    }

    private static void count(int[] groups, int count, long[] tallies) {
        for (int i = 0; i < count; i++) {
            tallies[groups[i]] += ONE_ROW;
        }
    }

    private static void tally(int[] rows, int[] groups, int count, long[] tallies) {
        for (int i = 0; i < count; i++) {
            tallies[groups[i]] = (tallies[groups[i]] & -ONE_ROW) + (ONE_ROW + rows[i]);
        }
    }

    private static void note(int[] rows, int[] groups, int count, long[] tallies) {
        for (int i = 0; i < count; i++) {
            tallies[groups[i]] = ONE_ROW + rows[i];
        }
    }

    void addRuns(Rows rows, ParentRuns.Runs runs, int groupCount) {
        if (counts && allHaveRows(groupCount)) {
            count(runs, tallies);
        } else if (counts) {
            tally(rows.first(), runs, tallies);
        } else if (!allHaveRows(groupCount)) {
            note(rows.first(), runs, tallies);
        }
    }

    private static void count(ParentRuns.Runs runs, long[] tallies) {
        int[] groups = runs.groups();
        int[] starts = runs.starts();
        int[] ends = runs.ends();
        for (int i = 0; i < runs.count(); i++) {
            tallies[groups[i]] += (ends[i] - starts[i]) * ONE_ROW;
        }
    }

    private static void tally(int firstRow, ParentRuns.Runs runs, long[] tallies) {
        int[] groups = runs.groups();
        int[] starts = runs.starts();
        int[] ends = runs.ends();
        for (int i = 0; i < runs.count(); i++) {
            if (ends[i] > starts[i]) {
                tallies[groups[i]] =
                        (tallies[groups[i]] & -ONE_ROW) + ((ends[i] - starts[i]) * ONE_ROW + firstRow + starts[i]);
            }
        }
    }

    private static void note(int firstRow, ParentRuns.Runs runs, long[] tallies) {
        int[] groups = runs.groups();
        int[] starts = runs.starts();
        int[] ends = runs.ends();
        for (int i = 0; i < runs.count(); i++) {
            if (ends[i] > starts[i]) {
                tallies[groups[i]] = ONE_ROW + firstRow + starts[i];
            }
        }
    }

    /** Takes in the first groups of another thread. */
    void merge(Tallies other, int groupCount, IntUnaryOperator numberHere) {
        for (int group = 0; group < groupCount; group++) {
            long tally = other.tallies[group];
            if (tally != 0) {
                int here = numberHere.applyAsInt(group);
                tallies[here] = (tallies[here] & -ONE_ROW) + tally;
            }
        }
    }

    /** Lists those of some consecutive groups that have rows, and gives how many they are. */
    int listOccupied(int first, int count, int[] numbers) {
        int listed = 0;
        for (int group = first; group < first + count; group++) {
            numbers[listed] = group;
            listed += (int) (-tallies[group] >>> Long.SIZE - 1);
        }
        return listed;
    }

    int rowOf(int group) {
        return (int) tallies[group];
    }

    void readCounts(Rows groups, long[] target) {
        groups.pick(tallies, target);
        for (int i = 0; i < groups.count(); i++) {
            target[i] >>>= Integer.SIZE;
        }
    }
}
