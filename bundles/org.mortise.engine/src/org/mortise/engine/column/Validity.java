package org.mortise.engine.column;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;

/** Arrow's bitmap of the rows that are not null. With no nulls it is never read, and may be empty. */
public record Validity(MemorySegment bitmap, int nullCount) {
    public static final Validity NO_NULLS = new Validity(MemorySegment.NULL, 0);

    /** Marks the null and the missing rows in a vector that was just filled with their values. */
    void mark(Rows rows, Vector values) {
        if (nullCount == 0 && !rows.mayMiss()) {
            return;
        }
        boolean[] nulls = values.nulls();
        int[] numbers = rows.numbers();
        for (int i = 0; i < rows.count(); i++) {
            nulls[i] = isNull(numbers[i]);
        }
    }

    public boolean isNull(int row) {
        return row < 0 || nullCount > 0 && (bitmap.get(ValueLayout.JAVA_BYTE, row >>> 3) >> (row & 7) & 1) == 0;
    }
}
