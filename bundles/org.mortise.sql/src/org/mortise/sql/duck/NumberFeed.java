package org.mortise.sql.duck;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.mortise.sql.duck.Api.MEMORY;

import java.lang.foreign.MemorySegment;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.vector.Rows;

/** Widens packed integers to the width of their type, by the shortest way. */
final class NumberFeed implements Feed {
    private final StoredColumn.Narrow column;
    private final int width;
    private final Rows rows = new Rows();
    private final int[] ints = new int[Rows.BATCH];
    private final long[] longs = new long[Rows.BATCH];

    NumberFeed(StoredColumn.Narrow column, int width) {
        this.column = column;
        this.width = width;
    }

    @Override
    public void write(int first, int count, long vector) {
        long data = Api.VECTOR_GET_DATA.call(vector);
        PackedInts values = column.values();
        if (values.width() == width) {
            MemorySegment.copy(values.data(), (long) first * width, MEMORY, data, (long) count * width);
        } else {
            for (int done = 0; done < count; done += Rows.BATCH) {
                convert(rows.setRun(first + done, Math.min(Rows.BATCH, count - done)), data + (long) done * width);
            }
        }
        Feed.copyNulls(column.validity(), first, count, vector);
    }

    private void convert(Rows batch, long target) {
        if (width == Integer.BYTES) {
            column.values().read(batch, ints);
            MemorySegment.copy(ints, 0, MEMORY, JAVA_INT, target, batch.count());
        } else if (width == Long.BYTES) {
            column.values().read(batch, longs);
            MemorySegment.copy(longs, 0, MEMORY, JAVA_LONG, target, batch.count());
        } else {
            column.values().read(batch, longs);
            KernelFeed.store(longs, batch.count(), width, target);
        }
    }
}
