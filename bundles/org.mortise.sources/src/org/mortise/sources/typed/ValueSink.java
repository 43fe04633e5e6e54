package org.mortise.sources.typed;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Takes the values of one column from a source that has types, one call for each row. No argument is null. */
public interface ValueSink {
    long NANOS_PER_SECOND = 1_000_000_000;

    void putNull();

    void putBoolean(boolean value);

    void putLong(long value);

    void putDecimal(long unscaled, int scale);

    void putDecimal(BigDecimal value);

    void putDouble(double value);

    /** Takes a float as it is written, so that 1.1 stays 1.1. */
    default void putFloat(float value) {
        putDouble(value == (int) value ? value : Double.parseDouble(Float.toString(value)));
    }

    void putText(String value);

    /** Text as bytes, which are checked. */
    void putUtf8(byte[] bytes, int offset, int length);

    /** Text that is known to be valid JSON. */
    void putJson(String value);

    void putBytes(byte[] bytes, int offset, int length);

    default void putBytes(byte[] bytes) {
        putBytes(bytes, 0, bytes.length);
    }

    void putDate(long epochDay);

    void putTime(long nanoOfDay);

    /** A wall clock, counted from 1970 as if it were in UTC. */
    void putTimestamp(long epochSecond, int nano);

    default void putTimestamp(LocalDateTime value) {
        putTimestamp(value.toEpochSecond(ZoneOffset.UTC), value.getNano());
    }

    void putInstant(long epochSecond, int nano);

    default void putInstant(Instant value) {
        putInstant(value.getEpochSecond(), value.getNano());
    }

    /** A moment that is counted from 1970 in thousandths, millionths or billionths of a second. */
    default void putMoment(long count, long perSecond, boolean isInstant) {
        long second = Math.floorDiv(count, perSecond);
        int nano = (int) (Math.floorMod(count, perSecond) * (NANOS_PER_SECOND / perSecond));
        if (isInstant) {
            putInstant(second, nano);
        } else {
            putTimestamp(second, nano);
        }
    }

    /** A decimal whose digits are a two's complement with its highest byte first. */
    default void putDecimal(byte[] unscaled, int offset, int length, int scale) {
        if (length > Long.BYTES) {
            putDecimal(new BigDecimal(new BigInteger(unscaled, offset, length), scale));
            return;
        }
        long value = length > 0 && unscaled[offset] < 0 ? -1 : 0;
        for (int i = offset; i < offset + length; i++) {
            value = value << Byte.SIZE | Byte.toUnsignedLong(unscaled[i]);
        }
        putDecimal(value, scale);
    }

    /**
     * A value that no type holds, such as the date 0000-00-00. Only a text column takes it.
     *
     * @param reason a phrase to follow the value: {@code is not a date}
     */
    void putBad(String value, String reason);
}
