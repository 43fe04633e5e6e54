package org.mortise.engine.scan;

import java.util.Arrays;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.vector.Rows;

/** What threads have kept of each batch of a pass. It stays in those parts, since to join them takes one core long. */
public final class FoundRows {
    private static final int[] NONE = {};
    private static final int CLAIMED_TOGETHER = 1 << 16;

    private final int[][] batches;
    private final int bytesPerRow;

    public FoundRows(RowSet searched) {
        this(searched, 0);
    }

    /** @param bytesBeside what the caller holds for each row that is found */
    FoundRows(RowSet searched, int bytesBeside) {
        bytesPerRow = Integer.BYTES + bytesBeside;
        batches = new int[Math.ceilDiv(searched.size(), Rows.BATCH)][];
        Arrays.fill(batches, NONE);
    }

    /** One thread's means to add to these. */
    public final class Finder {
        private int unclaimed;

        /** Keeps a copy of the first rows, for the batch at that position. */
        public void put(int position, int[] rows, int count) {
            batches[position / Rows.BATCH] = count == 0 ? NONE : Arrays.copyOf(rows, count);
            unclaimed += count;
            if (unclaimed > CLAIMED_TOGETHER) {
                MemoryBudget.claim((long) bytesPerRow * unclaimed);
                unclaimed = 0;
            }
        }
    }

    /** Leaves only the first of the rows that are {@linkplain #at at} a position. */
    void shorten(int position, int count) {
        if (count < at(position).length) {
            batches[position / Rows.BATCH] = Arrays.copyOf(at(position), count);
        }
    }

    int[] at(int position) {
        return batches[position / Rows.BATCH];
    }

    /** In the order of the pass, which has ended. */
    public RowSet rows() {
        int[] lengths = new int[batches.length + 1];
        for (int batch = 0; batch < batches.length; batch++) {
            lengths[batch] = batches[batch].length;
        }
        return new Batches(batches, Sectioned.positionsOf(lengths));
    }

    record Batches(int[][] batches, int[] positions) implements Sectioned {
        @Override
        public int get(int position) {
            int batch = sectionAt(position);
            return batches[batch][position - positions[batch]];
        }

        @Override
        public void spell(int position, int count, int[] rows) {
            for (int batch = sectionAt(position), filled = 0; filled < count; batch++) {
                int from = position + filled - positions[batch];
                int length = Math.min(batches[batch].length - from, count - filled);
                System.arraycopy(batches[batch], from, rows, filled, length);
                filled += length;
            }
        }
    }
}
