package org.mortise.sources.typed;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.UUID;
import org.mortise.model.DataType;
import org.mortise.sources.text.Values;

/** Writes values as text, the way that CSV files and messages have them. */
public final class Display {
    static final long MICROS_PER_SECOND = 1_000_000;
    static final int NANOS_PER_MICRO = 1_000;

    private Display() {}

    public static String of(double value) {
        boolean plain = Math.abs(value) >= 1e-6 && Math.abs(value) < 1e21;
        return plain ? BigDecimal.valueOf(value).toPlainString() : Double.toString(value);
    }

    public static String of(BigDecimal value) {
        return Math.abs(value.scale()) > 2 * DataType.MAX_PRECISION ? value.toString() : value.toPlainString();
    }

    static String utf8(byte[] bytes, int offset, int length) throws CharacterCodingException {
        return StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes, offset, length))
                .toString();
    }

    /** The usual text of a UUID that is stored as 16 bytes. */
    public static String uuid(ByteBuffer bytes) {
        return new UUID(bytes.order(ByteOrder.BIG_ENDIAN).getLong(), bytes.getLong()).toString();
    }

    public static String of(LocalTime time) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }

    public static String of(LocalDateTime timestamp) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(timestamp);
    }

    public static String of(Instant instant) {
        return of(LocalDateTime.ofInstant(instant, ZoneOffset.UTC)) + "Z";
    }

    public static BigInteger wide(long low, long high) {
        return new BigInteger(
                ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array());
    }

    /** A value that is not null. */
    static String of(Values values, int row, DataType type) {
        long number = values.numbers()[row];
        int start = values.start(row);
        return switch (type.kind()) {
            case BOOLEAN -> Boolean.toString(number != 0);
            case INT, LONG -> Long.toString(number);
            case DECIMAL -> new BigDecimal(wide(number, values.highBits()[row]), type.scale()).toPlainString();
            case DOUBLE -> of(Double.longBitsToDouble(number));
            case TEXT, JSON -> new String(values.bytes(), start, values.ends()[row] - start, StandardCharsets.UTF_8);
            case BINARY -> HexFormat.of().formatHex(values.bytes(), start, values.ends()[row]);
            case DATE -> LocalDate.ofEpochDay(number).toString();
            case TIME -> of(LocalTime.ofNanoOfDay(number * NANOS_PER_MICRO));
            case TIMESTAMP ->
                of(LocalDateTime.ofInstant(Instant.EPOCH.plus(number, ChronoUnit.MICROS), ZoneOffset.UTC));
            case TIMESTAMPTZ -> of(Instant.EPOCH.plus(number, ChronoUnit.MICROS));
        };
    }
}
