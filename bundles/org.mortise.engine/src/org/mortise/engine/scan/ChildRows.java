package org.mortise.engine.scan;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.Workers;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.Lanes;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.vector.Rows;

/** Lists the children of some parents, in ascending order. */
final class ChildRows {
    /** The parts of a table up to which listing them on one core beats scanning it all on one. */
    private static final double IN_ORDER_LIMIT = 0.5;

    private static final double SCATTERED_LIMIT = 0.2;

    private static final int FEW = 256;

    private ChildRows() {}

    /** The cost of listing the children of this share of the parents, where that of scanning all children is 1. */
    static double cost(Children children, double passing) {
        return passing * Workers.CORES / (children.areInOrder() ? IN_ORDER_LIMIT : SCATTERED_LIMIT);
    }

    /** The parents ascend. */
    static RowSet of(Execution execution, Children children, boolean withUnmatched, RowSet parents) {
        int[] strays = children.hasStrays() ? straysOf(children, withUnmatched, parents.spelledOut()) : new int[0];
        int spans = 1 + parents.size() + strays.length;
        MemoryBudget.claim(2L * Integer.BYTES * spans);
        int[] firsts = new int[spans];
        int[] lengths = new int[spans + 1];
        lengths[0] = withUnmatched ? (int) children.starts().get(0) : 0;
        execution.forEachBatch(parents, () -> runReader(children.starts(), firsts, lengths));
        System.arraycopy(strays, 0, firsts, spans - strays.length, strays.length);
        Arrays.fill(lengths, spans - strays.length, spans, 1);
        RowSet places = Spans.of(firsts, lengths);
        return children.areInOrder() ? places : sorted(execution, children.byParent(), places);
    }

    /** Notes the run of each parent, after that of the unmatched. */
    private static BatchSink runReader(PackedInts runStarts, int[] firsts, int[] lengths) {
        PackedInts runEnds = runStarts.from(1);
        int[] starts = new int[Rows.BATCH];
        int[] ends = new int[Rows.BATCH];
        return (parents, position) -> {
            int count = parents.count();
            runStarts.read(parents, starts);
            runEnds.read(parents, ends);
            for (int i = 0; i < count; i++) {
                ends[i] -= starts[i];
            }
            System.arraycopy(starts, 0, firsts, position + 1, count);
            System.arraycopy(ends, 0, lengths, position + 1, count);
        };
    }

    private static int[] straysOf(Children children, boolean withUnmatched, RowSet parents) {
        int[] wanted = new int[parents.size() + (withUnmatched ? 1 : 0)];
        Arrays.setAll(wanted, i -> !withUnmatched ? parents.get(i) : i == 0 ? Rows.MISSING : parents.get(i - 1));
        int[] strays = children.straysOf(wanted);
        Arrays.sort(strays);
        return strays;
    }

    /** No child occurs twice, so a bit for each does the sorting, unless they are very few. */
    private static RowSet sorted(Execution execution, PackedInts byParent, RowSet places) {
        MemoryBudget.claim((long) Integer.BYTES * places.size());
        int[] children = new int[places.size()];
        execution.forEachBatch(places, () -> {
            int[] some = new int[Rows.BATCH];
            return (batch, position) -> {
                byParent.read(batch, some);
                System.arraycopy(some, 0, children, position, batch.count());
            };
        });
        if (children.length >= byParent.size() / FEW) {
            return sortedByBits(execution, children, RowSet.all((int) byParent.size()));
        }
        IntArrays.radixSort(children);
        return new RowSet.Listed(children);
    }

    private static RowSet sortedByBits(Execution execution, int[] children, RowSet table) {
        long[] marks = new long[Math.ceilDiv(table.size(), Rows.BATCH) * Lanes.WORDS];
        for (int child : children) {
            marks[child >>> 6] |= 1L << child;
        }
        FoundRows found = new FoundRows(table);
        execution.forEachBatch(table, () -> {
            FoundRows.Finder finder = found.new Finder();
            int[] rows = new int[Rows.BATCH + Positions.SLACK];
            return (_, position) -> finder.put(position, rows, Positions.ofBits(marks, position / Long.SIZE, rows));
        });
        return found.rows();
    }
}
