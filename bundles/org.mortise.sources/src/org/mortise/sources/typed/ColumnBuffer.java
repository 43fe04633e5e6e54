package org.mortise.sources.typed;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Cell;
import org.mortise.sources.text.Converter;
import org.mortise.sources.text.NumberParser;
import org.mortise.sources.text.TimeParser;
import org.mortise.sources.text.Values;

/**
 * Collects the values of one column, exactly or as faults. A value of the column's own kind that fits is stored at
 * once;
 * any other is written as text and judged as a field of a text file would be.
 */
final class ColumnBuffer implements ValueSink {
    private static final long SECONDS_PER_DAY = 86_400;
    private static final long NANOS_PER_DAY = TimeParser.MICROS_PER_DAY * Display.NANOS_PER_MICRO;
    private static final long DOUBLE_EXACT = 1L << 53;

    /** The days on either side of 1970 whose microseconds fit a long. */
    private static final long MOST_DAYS = Long.MAX_VALUE / TimeParser.MICROS_PER_DAY - 1;

    private final Target target;
    private final TypeKind kind;
    private final int scale;
    private final long greatest;
    private final boolean takesAnyText;
    private final Values values = new Values();
    private final Map<Integer, Misfit> misfits = new HashMap<>();
    private Block field;
    private Converter converter;

    record Misfit(String value, String reason) {}

    ColumnBuffer(Target target) {
        this.target = target;
        kind = target.type().kind();
        scale = target.type().scale();
        greatest = kind == TypeKind.INT
                ? Integer.MAX_VALUE
                : kind == TypeKind.DECIMAL && target.type().precision() <= NumberParser.LONG_DIGITS
                        ? NumberParser.power(target.type().precision()) - 1
                        : Long.MAX_VALUE;
        takesAnyText = kind == TypeKind.TEXT
                && !target.spelling().trim()
                && target.spelling().nulls().isEmpty();
    }

    Target target() {
        return target;
    }

    Values values() {
        return values;
    }

    Map<Integer, Misfit> misfits() {
        return misfits;
    }

    @Override
    public void putNull() {
        if (target.required()) {
            refuse("", Converter.NEEDS_VALUE);
        } else {
            values.add();
        }
    }

    @Override
    public void putBoolean(boolean value) {
        if (kind == TypeKind.BOOLEAN || target.type().isInteger()) {
            store(value ? 1 : 0);
        } else {
            convert(Boolean.toString(value));
        }
    }

    @Override
    public void putLong(long value) {
        if (kind == TypeKind.LONG || kind == TypeKind.INT && value == (int) value) {
            store(value);
        } else if (kind == TypeKind.DOUBLE && value >= -DOUBLE_EXACT && value <= DOUBLE_EXACT) {
            putDouble(value);
        } else {
            putDecimal(value, 0);
        }
    }

    @Override
    public void putDecimal(long unscaled, int decimals) {
        if (decimals == scale
                && unscaled <= greatest
                && unscaled >= -greatest
                && target.type().isExactNumber()) {
            store(unscaled);
        } else {
            putDecimal(BigDecimal.valueOf(unscaled, decimals));
        }
    }

    @Override
    public void putDecimal(BigDecimal value) {
        if (kind == TypeKind.DECIMAL
                && value.scale() <= scale
                && (long) value.precision() - value.scale() <= target.type().precision() - scale) {
            BigInteger unscaled = value.setScale(scale).unscaledValue();
            values.add(unscaled.longValue(), unscaled.shiftRight(Long.SIZE).longValue());
        } else if (kind == TypeKind.DOUBLE && !survivesDouble(value)) {
            refuse(value.toString(), "has more digits than a double holds; make the column a decimal or text");
        } else {
            convert(Display.of(value));
        }
    }

    private static boolean survivesDouble(BigDecimal value) {
        double nearest = value.doubleValue();
        return Double.isFinite(nearest) && BigDecimal.valueOf(nearest).compareTo(value) == 0;
    }

    @Override
    public void putDouble(double value) {
        if (kind == TypeKind.DOUBLE) {
            store(Double.doubleToLongBits(value));
        } else {
            convert(Display.of(value));
        }
    }

    @Override
    public void putText(String value) {
        if (takesAnyText || kind == TypeKind.BINARY) {
            store(value);
        } else {
            convert(value, Cell.QUOTED);
        }
    }

    @Override
    public void putUtf8(byte[] bytes, int offset, int length) {
        int seen = 0;
        for (int i = offset; i < offset + length; i++) {
            seen |= bytes[i];
        }
        if (takesAnyText && seen >= 0 || kind == TypeKind.BINARY) {
            values.add(bytes, offset, length);
            return;
        }
        try {
            putText(Display.utf8(bytes, offset, length));
        } catch (CharacterCodingException _) {
            refuse(
                    new String(bytes, offset, length, StandardCharsets.UTF_8),
                    "is not valid UTF-8; make the column binary");
        }
    }

    @Override
    public void putJson(String value) {
        if (kind == TypeKind.JSON) {
            store(value);
        } else {
            putText(value);
        }
    }

    @Override
    public void putBytes(byte[] bytes, int offset, int length) {
        putUtf8(bytes, offset, length);
    }

    @Override
    public void putDate(long epochDay) {
        if (epochDay > MOST_DAYS || epochDay < -MOST_DAYS) {
            putBad(epochDay + " days from 1970", "is outside the range of dates");
        } else if (kind == TypeKind.DATE) {
            store(epochDay);
        } else {
            convert(LocalDate.ofEpochDay(epochDay).toString());
        }
    }

    @Override
    public void putTime(long nanoOfDay) {
        if (nanoOfDay < 0 || nanoOfDay >= NANOS_PER_DAY) {
            putBad(Duration.ofNanos(nanoOfDay).toString(), "is not a time of day");
        } else if (kind == TypeKind.TIME && nanoOfDay % Display.NANOS_PER_MICRO == 0) {
            store(nanoOfDay / Display.NANOS_PER_MICRO);
        } else {
            convert(Display.of(LocalTime.ofNanoOfDay(nanoOfDay)));
        }
    }

    @Override
    public void putTimestamp(long epochSecond, int nano) {
        if (!storeMoment(epochSecond, nano, kind == TypeKind.TIMESTAMP || kind == TypeKind.TIMESTAMPTZ)) {
            convert(Display.of(LocalDateTime.ofEpochSecond(epochSecond, nano, ZoneOffset.UTC)));
        }
    }

    @Override
    public void putInstant(long epochSecond, int nano) {
        if (!storeMoment(epochSecond, nano, kind == TypeKind.TIMESTAMPTZ)) {
            convert(Display.of(Instant.ofEpochSecond(epochSecond, nano)));
        }
    }

    /** Tells whether the value has been dealt with. */
    private boolean storeMoment(long epochSecond, int nano, boolean ownKind) {
        if (Math.abs(epochSecond / SECONDS_PER_DAY) > MOST_DAYS) {
            putBad(epochSecond + " seconds from 1970", "is outside the range of timestamps");
            return true;
        }
        boolean fits = ownKind && nano % Display.NANOS_PER_MICRO == 0;
        if (fits) {
            store(epochSecond * Display.MICROS_PER_SECOND + nano / Display.NANOS_PER_MICRO);
        }
        return fits;
    }

    @Override
    public void putBad(String value, String reason) {
        if (kind == TypeKind.TEXT) {
            store(value);
        } else {
            refuse(value, reason);
        }
    }

    private void store(long number) {
        values.add(number, number >> (Long.SIZE - 1));
    }

    private void store(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        values.add(bytes, 0, bytes.length);
    }

    private void convert(String written) {
        if (kind == TypeKind.BINARY) {
            refuse(written, "is not binary; give the column the type that it has in the source");
            return;
        }
        convert(written, Cell.NATIVE);
    }

    private void convert(String value, Cell cell) {
        if (converter == null) {
            converter = Converter.of(target.type(), target.spelling());
            field = new Block();
        }
        field.clear();
        field.add(value, cell);
        field.closeRow(0);
        converter
                .convert(field, 0, target.required())
                .ifPresentOrElse(misfit -> refuse(value, misfit.reason()), () -> values.add(converter.values(), 0));
    }

    private void refuse(String value, String reason) {
        misfits.put(values.add(), new Misfit(value, reason));
    }
}
