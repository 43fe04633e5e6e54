package org.mortise.engine.vector;

import java.util.List;
import org.mortise.model.DataType;

/** Computes one value for each row of a batch. A kernel serves one thread. */
@FunctionalInterface
public interface Kernel {
    /**
     * The values, in the order of the rows. The kernel owns the vector: callers only read it, and only until their
     * next call.
     */
    Vector evaluate(Rows rows);

    static Vector[] evaluateAll(List<Kernel> kernels, Rows rows) {
        Vector[] values = new Vector[kernels.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = kernels.get(i).evaluate(rows);
        }
        return values;
    }

    /** What a kernel gives for some rows. */
    static Vector gather(Kernel kernel, DataType type, int[] rows) {
        Vector values = Vector.of(type);
        Rows batch = new Rows();
        for (int first = 0; first < rows.length; first += Rows.BATCH) {
            int count = Math.min(Rows.BATCH, rows.length - first);
            System.arraycopy(rows, first, batch.buffer(), 0, count);
            values.appendAll(kernel.evaluate(batch.setList(count, false)));
        }
        return values;
    }
}
