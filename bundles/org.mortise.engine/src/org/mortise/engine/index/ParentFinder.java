package org.mortise.engine.index;

import org.mortise.engine.Crew;

/** Finds the parents of a batch of children. Threads may share it. */
sealed interface ParentFinder permits Winners, Stretches, BoxTree {
    static ParentFinder of(Boxes boxes, Crew crew) {
        return switch (boxes.axes().size()) {
            case 0 -> new Winners(boxes);
            case 1 -> new Stretches(boxes, crew);
            default -> new BoxTree(boxes, crew);
        };
    }

    /**
     * @param points for each axis, the point of each child
     * @param groups holds each child's group, or a negative number; afterwards its parent row, {@link Rows#MISSING} or
     *     {@link JoinIndex#SEVERAL}
     */
    void find(long[][] points, int[] groups, int count);
}
