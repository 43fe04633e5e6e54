package org.mortise.engine.query;

import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.BitVectorHelper;
import org.apache.arrow.vector.FieldVector;
import org.mortise.engine.vector.BytesVector;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.RealVector;
import org.mortise.engine.vector.Vector;

/** Copies a batch into the Arrow vector of its type. */
public final class ArrowExport {
    private ArrowExport() {}

    public static void copy(Vector values, FieldVector target) {
        int count = values.size();
        switch (values) {
            case ExactVector exact ->
                copyExact(exact, allocate(target, count), ((BaseFixedWidthVector) target).getTypeWidth());
            case RealVector reals -> {
                ArrowBuf data = allocate(target, count);
                for (int i = 0; i < count; i++) {
                    data.setDouble((long) i * Double.BYTES, reals.values()[i]);
                }
            }
            case BytesVector bytes -> copyBytes(bytes, (BaseVariableWidthVector) target);
        }
        ArrowBuf validity = target.getValidityBuffer();
        validity.setOne(0L, Math.ceilDiv(count, Byte.SIZE));
        for (int i = 0; values.hasNulls() && i < count; i++) {
            if (values.isNull(i)) {
                BitVectorHelper.unsetBit(validity, i);
            }
        }
    }

    /** New buffers for each batch, since a reader may have taken over the last ones. */
    private static ArrowBuf allocate(FieldVector target, int count) {
        ((BaseFixedWidthVector) target).allocateNew(count);
        return target.getDataBuffer();
    }

    private static void copyExact(ExactVector exact, ArrowBuf data, int width) {
        long[] values = exact.values();
        for (int i = 0; i < exact.size(); i++) {
            long offset = (long) i * width;
            switch (width) {
                case 0 -> BitVectorHelper.setValidityBit(data, i, (int) values[i]);
                case Integer.BYTES -> data.setInt(offset, (int) values[i]);
                case Long.BYTES -> data.setLong(offset, values[i]);
                default -> {
                    data.setLong(offset, values[i]);
                    data.setLong(offset + Long.BYTES, exact.high(i));
                }
            }
        }
    }

    private static void copyBytes(BytesVector bytes, BaseVariableWidthVector target) {
        int count = bytes.size();
        int length = bytes.offsets()[count];
        target.allocateNew(length, count);
        target.getDataBuffer().setBytes(0, bytes.bytes(), 0, length);
        ArrowBuf offsets = target.getOffsetBuffer();
        for (int i = 0; i <= count; i++) {
            offsets.setInt((long) i * Integer.BYTES, bytes.offsets()[i]);
        }
        target.setLastSet(count - 1);
    }
}
