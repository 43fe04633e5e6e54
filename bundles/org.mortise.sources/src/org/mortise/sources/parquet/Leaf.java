package org.mortise.sources.parquet;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.EnumLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.JsonLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.text.TimeParser;
import org.mortise.sources.typed.Display;
import org.mortise.sources.typed.TypedFile;
import org.mortise.sources.typed.ValueSink;

/** Gives the stored values of one Parquet column their meaning. */
final class Leaf extends PrimitiveConverter {
    private static final long JULIAN_1970 = 2_440_588;
    private static final int UNSIGNED_LONG_DIGITS = 20;
    private static final int NANOS_PER_MICRO = 1000;

    private final Meaning meaning;
    private final DataType type;
    private final int scale;
    private final long perSecond;
    private ValueSink sink;

    private enum Meaning {
        PLAIN,
        UNSIGNED,
        DECIMAL,
        DATE,
        TIME,
        MOMENT,
        INT96,
        TEXT,
        UUID,
        HALF
    }

    Leaf(PrimitiveType stored) {
        LogicalTypeAnnotation logical = stored.getLogicalTypeAnnotation();
        meaning = meaningOf(stored);
        scale = logical instanceof DecimalLogicalTypeAnnotation decimal ? decimal.getScale() : 0;
        perSecond = switch (logical) {
            case TimeLogicalTypeAnnotation time -> perSecond(time.getUnit());
            case TimestampLogicalTypeAnnotation moment -> perSecond(moment.getUnit());
            case null, default -> 1;
        };
        type = typeOf(stored);
    }

    private static long perSecond(LogicalTypeAnnotation.TimeUnit unit) {
        return switch (unit) {
            case MILLIS -> 1_000;
            case MICROS -> 1_000_000;
            case NANOS -> ValueSink.NANOS_PER_SECOND;
        };
    }

    private static Meaning meaningOf(PrimitiveType stored) {
        return switch (stored.getLogicalTypeAnnotation()) {
            case IntLogicalTypeAnnotation integer
            when !integer.isSigned() && integer.getBitWidth() >= Integer.SIZE -> Meaning.UNSIGNED;
            case DecimalLogicalTypeAnnotation _ -> Meaning.DECIMAL;
            case DateLogicalTypeAnnotation _ -> Meaning.DATE;
            case TimeLogicalTypeAnnotation _ -> Meaning.TIME;
            case TimestampLogicalTypeAnnotation _ -> Meaning.MOMENT;
            case StringLogicalTypeAnnotation _, EnumLogicalTypeAnnotation _, JsonLogicalTypeAnnotation _ ->
                Meaning.TEXT;
            case UUIDLogicalTypeAnnotation _ -> Meaning.UUID;
            case Float16LogicalTypeAnnotation _ -> Meaning.HALF;
            case null, default ->
                stored.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.INT96 ? Meaning.INT96 : Meaning.PLAIN;
        };
    }

    private DataType typeOf(PrimitiveType stored) {
        LogicalTypeAnnotation logical = stored.getLogicalTypeAnnotation();
        DataType plain = switch (stored.getPrimitiveTypeName()) {
            case BOOLEAN -> DataType.BOOLEAN;
            case INT32 -> DataType.INT;
            case INT64 -> DataType.LONG;
            case FLOAT, DOUBLE -> DataType.DOUBLE;
            case INT96 -> DataType.TIMESTAMP;
            case BINARY, FIXED_LEN_BYTE_ARRAY -> DataType.BINARY;
        };
        return switch (meaning) {
            case PLAIN, INT96 -> plain;
            case UNSIGNED -> plain.equals(DataType.INT) ? DataType.LONG : DataType.decimal(UNSIGNED_LONG_DIGITS, 0);
            case DECIMAL -> TypedFile.decimal(((DecimalLogicalTypeAnnotation) logical).getPrecision(), scale);
            case DATE -> DataType.DATE;
            case TIME -> DataType.TIME;
            case MOMENT ->
                ((TimestampLogicalTypeAnnotation) logical).isAdjustedToUTC()
                        ? DataType.TIMESTAMPTZ
                        : DataType.TIMESTAMP;
            case TEXT, UUID -> logical instanceof JsonLogicalTypeAnnotation ? DataType.JSON : DataType.TEXT;
            case HALF -> DataType.DOUBLE;
        };
    }

    TypedFile.Field asField(String name) {
        return new TypedFile.Field(name, type, meaning == Meaning.INT96 || perSecond == ValueSink.NANOS_PER_SECOND);
    }

    /** Says where the next values go. */
    Leaf into(ValueSink next) {
        sink = next;
        return this;
    }

    @Override
    public void addBoolean(boolean value) {
        sink.putBoolean(value);
    }

    @Override
    public void addFloat(float value) {
        sink.putFloat(value);
    }

    @Override
    public void addDouble(double value) {
        sink.putDouble(value);
    }

    @Override
    public void addInt(int value) {
        addLong(meaning == Meaning.UNSIGNED ? Integer.toUnsignedLong(value) : value);
    }

    @Override
    public void addLong(long value) {
        if (meaning == Meaning.DECIMAL) {
            sink.putDecimal(value, scale);
        } else if (meaning == Meaning.DATE) {
            sink.putDate(value);
        } else if (meaning == Meaning.TIME) {
            sink.putTime(Math.multiplyExact(value, ValueSink.NANOS_PER_SECOND / perSecond));
        } else if (meaning == Meaning.MOMENT) {
            sink.putMoment(value, perSecond, type.kind() == TypeKind.TIMESTAMPTZ);
        } else if (meaning == Meaning.UNSIGNED && value < 0) {
            sink.putDecimal(new BigDecimal(Long.toUnsignedString(value)));
        } else {
            sink.putLong(value);
        }
    }

    @Override
    public void addBinary(Binary value) {
        byte[] bytes = value.getBytesUnsafe();
        if (meaning == Meaning.TEXT) {
            sink.putUtf8(bytes, 0, bytes.length);
        } else if (meaning == Meaning.DECIMAL) {
            sink.putDecimal(bytes, 0, bytes.length, scale);
        } else if (meaning == Meaning.INT96) {
            addInt96(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        } else if (meaning == Meaning.UUID) {
            sink.putText(Display.uuid(ByteBuffer.wrap(bytes)));
        } else if (meaning == Meaning.HALF) {
            sink.putDouble(Float.float16ToFloat(value.get2BytesLittleEndian()));
        } else {
            sink.putBytes(bytes);
        }
    }

    /** Spark's count of microseconds overflows for far years, and the same overflow here undoes that. */
    private void addInt96(ByteBuffer bytes) {
        long nanos = bytes.getLong();
        long micros =
                (bytes.getInt() - JULIAN_1970) * TimeParser.MICROS_PER_DAY + Math.floorDiv(nanos, NANOS_PER_MICRO);
        Instant moment = Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
        sink.putTimestamp(moment.getEpochSecond(), moment.getNano() + Math.floorMod(nanos, NANOS_PER_MICRO));
    }
}
