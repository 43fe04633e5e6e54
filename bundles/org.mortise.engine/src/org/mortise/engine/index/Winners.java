package org.mortise.engine.index;

import org.mortise.engine.vector.Rows;

/** With no inequality, all children of a group have the same parent. */
record Winners(Boxes boxes) implements ParentFinder {
    @Override
    public void find(long[][] points, int[] groups, int count) {
        int[] starts = boxes.starts();
        for (int i = 0; i < count; i++) {
            int size = groups[i] < 0 ? 0 : starts[groups[i] + 1] - starts[groups[i]];
            if (size == 0) {
                groups[i] = Rows.MISSING;
            } else if (size == 1 || boxes.candidates().ranked()) {
                groups[i] = boxes.candidates().rows()[boxes.members()[starts[groups[i]]]];
            } else {
                groups[i] = JoinIndex.SEVERAL;
            }
        }
    }
}
