package org.mortise.engine.scan;

import java.util.Arrays;

/**
 * Stretches of consecutive rows.
 *
 * @param firsts the first row of each stretch
 */
record Spans(int[] firsts, int[] positions) implements Sectioned {
    /** @param lengths has one more place than there are stretches, and is overwritten */
    static Spans of(int[] firsts, int[] lengths) {
        return new Spans(firsts, Sectioned.positionsOf(lengths));
    }

    @Override
    public int get(int position) {
        int span = sectionAt(position);
        return firsts[span] + position - positions[span];
    }

    /** Notes the step from each row to the next, and adds the steps up. So no length of a stretch costs a branch. */
    @Override
    public void spell(int position, int count, int[] rows) {
        int first = sectionAt(position);
        Arrays.fill(rows, 0, count, 1);
        rows[0] = firsts[first] + position - positions[first];
        noteJumps(first, position, position + count, rows);
        int row = 0;
        for (int i = 0; i < count; i++) {
            row += rows[i];
            rows[i] = row;
        }
    }

    private void noteJumps(int first, int position, int end, int[] steps) {
        int shift = firsts[first] - positions[first];
        for (int span = first + 1; positions[span] < end; span++) {
            int next = firsts[span] - positions[span];
            steps[positions[span] - position] += next - shift;
            shift = next;
        }
    }
}
