package org.mortise.staging.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FixedWidthVector;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.io.api.PrimitiveConverter;

/** Decodes one column of a row group into an Arrow vector. */
final class ColumnDecoder {
    private ColumnDecoder() {}

    static void decode(ColumnDescriptor column, PageReader pages, BitSet skipped, FieldVector vector) {
        int rows = (int) pages.getTotalValueCount();
        if (vector instanceof FixedWidthVector fixed && vector.getValueCapacity() < rows) {
            fixed.allocateNew(rows);
        }
        vector.reset();
        ColumnReader reader = new ColumnReaderImpl(column, pages, new PrimitiveConverter() {}, null);
        IntConsumer copy = copier(reader, vector);
        int target = 0;
        for (int row = 0; row < rows; row++) {
            boolean present = reader.getCurrentDefinitionLevel() > 0;
            if (!skipped.get(row)) {
                if (present) {
                    copy.accept(target);
                }
                target++;
            } else if (present) {
                reader.skip();
            }
            reader.consume();
        }
    }

    /** Copies the reader's current value to a position of the vector. */
    private static IntConsumer copier(ColumnReader reader, FieldVector vector) {
        if (vector instanceof BaseVariableWidthVector values) {
            return row -> {
                byte[] bytes = reader.getBinary().getBytesUnsafe();
                values.setSafe(row, bytes, 0, bytes.length);
            };
        }
        BaseFixedWidthVector values = (BaseFixedWidthVector) vector;
        return switch (reader.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> row -> ((BitVector) values).set(row, reader.getBoolean() ? 1 : 0);
            case INT32 -> row -> set(values, row, reader.getInteger());
            case INT64 -> row -> set(values, row, reader.getLong());
            case DOUBLE -> row -> set(values, row, Double.doubleToRawLongBits(reader.getDouble()));
            case FIXED_LEN_BYTE_ARRAY ->
                row -> {
                    ByteBuffer digits = reader.getBinary().toByteBuffer().order(ByteOrder.BIG_ENDIAN);
                    setWide(
                            values,
                            row,
                            digits.getLong(digits.position()),
                            digits.getLong(digits.position() + Long.BYTES));
                };
            case FLOAT, INT96, BINARY -> throw new IllegalArgumentException("not staged: " + reader.getDescriptor());
        };
    }

    private static void set(BaseFixedWidthVector values, int row, long value) {
        if (values instanceof DecimalVector) {
            setWide(values, row, value >> Long.SIZE - 1, value);
            return;
        }
        values.setIndexDefined(row);
        if (values.getTypeWidth() == Integer.BYTES) {
            values.getDataBuffer().setInt((long) row * Integer.BYTES, (int) value);
        } else {
            values.getDataBuffer().setLong((long) row * Long.BYTES, value);
        }
    }

    private static void setWide(BaseFixedWidthVector values, int row, long high, long low) {
        values.setIndexDefined(row);
        ArrowBuf data = values.getDataBuffer();
        data.setLong((long) row * ParquetTypes.WIDE_BYTES, low);
        data.setLong((long) row * ParquetTypes.WIDE_BYTES + Long.BYTES, high);
    }
}
