package org.mortise.sources.typed;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Takes the values of one column from a source that has types, one call for each row. No argument is null. */
public interface ValueSink {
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

    /**
     * A value that no type holds, such as the date 0000-00-00. Only a text column takes it.
     *
     * @param reason a phrase to follow the value: {@code is not a date}
     */
    void putBad(String value, String reason);
}
