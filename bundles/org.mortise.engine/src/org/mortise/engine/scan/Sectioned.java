package org.mortise.engine.scan;

import org.mortise.engine.MemoryBudget;
import org.mortise.engine.vector.Rows;

/** Rows that are held in sections, which the thread that takes a batch spells out. */
sealed interface Sectioned extends RowSet permits Spans, FoundRows.Batches {
    /** Where each section starts in the set, and then where the last ends. */
    int[] positions();

    /** Writes some rows from a position on. */
    void spell(int position, int count, int[] rows);

    /** Turns the lengths of sections, and one place more, into their {@link #positions()}. */
    static int[] positionsOf(int[] lengths) {
        int position = 0;
        for (int section = 0; section < lengths.length; section++) {
            int length = lengths[section];
            lengths[section] = position;
            position += length;
        }
        return lengths;
    }

    @Override
    default int size() {
        return positions()[positions().length - 1];
    }

    /** The last that starts at or before a position, which is then not an empty one. */
    default int sectionAt(int position) {
        int[] positions = positions();
        int section = 0;
        for (int rest = positions.length - 1; rest > 1; rest -= rest / 2) {
            section += positions[section + rest / 2] <= position ? rest / 2 : 0;
        }
        return section;
    }

    @Override
    default Rows batch(int position, Rows target) {
        int count = Math.min(Rows.BATCH, size() - position);
        spell(position, count, target.buffer());
        return target.setList(count, false);
    }

    @Override
    default RowSet slice(long offset, long limit) {
        int from = (int) Math.min(offset, size());
        int count = (int) Math.min(limit, size() - from);
        return count == size() ? this : listed(from, count);
    }

    @Override
    default RowSet spelledOut() {
        return listed(0, size());
    }

    private RowSet listed(int from, int count) {
        MemoryBudget.claim((long) Integer.BYTES * count);
        int[] rows = new int[count];
        if (count > 0) {
            spell(from, count, rows);
        }
        return new Listed(rows);
    }
}
