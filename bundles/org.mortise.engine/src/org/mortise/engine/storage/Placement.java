package org.mortise.engine.storage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.vector.Rows;

/** Which file of a chain holds the newest value of each of some rows, and where in it. */
final class Placement {
    private final int[] rows;
    private final int[] layerOf;
    private final int[] rowIn;
    private final BitSet used = new BitSet();

    /** @param layers the whole file first */
    Placement(List<Slab> layers, int[] rows) {
        this.rows = rows;
        layerOf = new int[rows.length];
        rowIn = layers.size() == 1 ? rows : rows.clone();
        if (layers.size() > 1) {
            new Search().run(layers);
        }
        for (int layer : layerOf) {
            used.set(layer);
        }
    }

    /** Gives each distinct row a slot by its rank, which the newest patch that has the row fills. */
    private final class Search {
        private final long[] wanted = new long[IntStream.of(rows).max().orElse(0) / Long.SIZE + 1];
        private final int[] before = new int[wanted.length + 1];
        private final long[] slots;
        private int open;

        Search() {
            for (int row : rows) {
                wanted[row >>> 6] |= 1L << row;
            }
            for (int word = 0; word < wanted.length; word++) {
                before[word + 1] = before[word] + Long.bitCount(wanted[word]);
            }
            open = before[wanted.length];
            slots = new long[open];
        }

        void run(List<Slab> layers) {
            Rows batch = new Rows();
            int[] places = new int[Rows.BATCH];
            for (int layer = layers.size() - 1; layer > 0 && open > 0; layer--) {
                PackedInts all = layers.get(layer).places();
                for (int first = 0; first < all.size(); first += Rows.BATCH) {
                    all.read(batch.setRun(first, (int) Math.min(Rows.BATCH, all.size() - first)), places);
                    fill(places, batch.count(), (long) layer << Integer.SIZE | first);
                }
            }
            for (int i = 0; i < rows.length; i++) {
                long slot = slots[slotOf(rows[i])];
                layerOf[i] = (int) (slot >>> Integer.SIZE);
                rowIn[i] = slot == 0 ? rows[i] : (int) slot;
            }
        }

        private void fill(int[] places, int count, long firstPosition) {
            for (int i = 0; i < count; i++) {
                int row = places[i];
                if (row >>> 6 < wanted.length && (wanted[row >>> 6] & 1L << row) != 0 && slots[slotOf(row)] == 0) {
                    slots[slotOf(row)] = firstPosition + i;
                    open--;
                }
            }
        }

        private int slotOf(int row) {
            return before[row >>> 6] + Long.bitCount(wanted[row >>> 6] & (1L << row) - 1);
        }
    }

    boolean isOf(int[] otherRows) {
        return Arrays.equals(rows, otherRows);
    }

    int[] layerOf() {
        return layerOf;
    }

    int[] rowIn() {
        return rowIn;
    }

    /** With no rows the whole file counts, so that there is always a file to take a column's kind from. */
    boolean uses(int layer) {
        return used.get(layer) || layer == 0 && used.isEmpty();
    }
}
