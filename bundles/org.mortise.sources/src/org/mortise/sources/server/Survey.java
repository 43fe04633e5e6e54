package org.mortise.sources.server;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.server.ServerCatalog.Shape.Member;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.JsonSyntax;
import org.mortise.sources.typed.ValueSink;

/** Looks at the values of a column whose declared type leaves something open, and finds a type that holds them all. */
public final class Survey implements ValueSink {
    /** What an unconstrained number gets while it has no values. */
    public static final DataType ANY_DECIMAL = DataType.decimal(DataType.MAX_PRECISION, 9);

    private static final int DOUBLE_DIGITS = 15;
    private static final Pattern ZERO_DATE = Pattern.compile("0000-00-00[ 0:.]*");

    private final Optional<DataType> declared;
    private final Set<TypeKind> kinds = EnumSet.noneOf(TypeKind.class);
    private int digits;
    private int scale;
    private boolean beyondDouble;
    private String zeroDate;
    private String stranger;

    /** @param declared the type of the values that will not be shown; nothing if all will be */
    public Survey(Optional<DataType> declared) {
        this.declared = declared;
    }

    public Member result(String name, DataType ifEmpty) {
        DataType type = kinds.isEmpty() ? declared.orElse(ifEmpty) : widest();
        Optional<String> nullWord = Optional.ofNullable(zeroDate).filter(_ -> !type.equals(DataType.TEXT));
        Optional<String> remark = nullWord.map(word -> "holds " + word + ", which is read as null");
        if (declared.isPresent() && !type.equals(declared.get())) {
            remark = Optional.of("is " + type + ", since it holds " + stranger + ", which is no " + declared.get());
        } else if (type.equals(DataType.TEXT) && !kinds.contains(TypeKind.TEXT) && stranger != null) {
            remark = Optional.of("is text, since no other type holds all its values");
        }
        return new Member(name, type, nullWord, remark);
    }

    private DataType widest() {
        declared.ifPresent(this::include);
        if (kinds.contains(TypeKind.BINARY)) {
            return DataType.BINARY;
        }
        if (Set.of(TypeKind.BOOLEAN, TypeKind.LONG, TypeKind.DECIMAL, TypeKind.DOUBLE)
                .containsAll(kinds)) {
            return number();
        }
        if (kinds.equals(Set.of(TypeKind.DATE, TypeKind.TIMESTAMP))) {
            return DataType.TIMESTAMP;
        }
        return kinds.size() == 1 ? new DataType(kinds.iterator().next(), 0, 0) : DataType.TEXT;
    }

    private void include(DataType type) {
        kinds.add(type.kind());
        digits = Math.max(digits, type.precision() - type.scale());
        scale = Math.max(scale, type.scale());
    }

    private DataType number() {
        if (kinds.contains(TypeKind.DOUBLE)) {
            return beyondDouble ? DataType.TEXT : DataType.DOUBLE;
        }
        if (!kinds.contains(TypeKind.DECIMAL)) {
            return kinds.contains(TypeKind.LONG) ? DataType.LONG : DataType.BOOLEAN;
        }
        return digits + scale <= DataType.MAX_PRECISION
                ? DataType.decimal(DataType.MAX_PRECISION, scale)
                : DataType.TEXT;
    }

    private void see(TypeKind kind, Object value) {
        if (declared.isEmpty() || declared.get().kind() != kind) {
            stranger = stranger == null ? Characters.shown(value.toString()) : stranger;
            kinds.add(kind);
        }
    }

    private boolean isDeclared(TypeKind kind) {
        return declared.filter(type -> type.kind() == kind).isPresent();
    }

    private void seeNumber(TypeKind kind, BigDecimal value) {
        BigDecimal plain = value.scale() > DataType.MAX_PRECISION / 2 ? value.stripTrailingZeros() : value;
        int before = plain.precision() - plain.scale();
        boolean fits = declared.filter(type -> type.kind() == TypeKind.DECIMAL
                        && plain.scale() <= type.scale()
                        && before <= type.precision() - type.scale())
                .isPresent();
        digits = Math.max(digits, before);
        scale = Math.max(scale, plain.scale());
        if (!fits && !(kind == TypeKind.LONG && isDeclared(kind))) {
            stranger = stranger == null ? plain.toString() : stranger;
            kinds.add(kind);
        }
    }

    @Override
    public void putNull() {}

    @Override
    public void putBoolean(boolean value) {
        see(TypeKind.BOOLEAN, value);
    }

    @Override
    public void putLong(long value) {
        if (!isDeclared(TypeKind.BOOLEAN) || value >>> 1 != 0) {
            beyondDouble |= Math.abs(value) > 1L << 53;
            seeNumber(TypeKind.LONG, BigDecimal.valueOf(value));
        }
    }

    @Override
    public void putDecimal(long unscaled, int decimals) {
        putDecimal(BigDecimal.valueOf(unscaled, decimals));
    }

    @Override
    public void putDecimal(BigDecimal value) {
        seeNumber(TypeKind.DECIMAL, value);
    }

    /** SQLite keeps decimals as doubles, which give up to 15 digits back as they were written. */
    @Override
    public void putDouble(double value) {
        if (isDeclared(TypeKind.DECIMAL)
                && Double.isFinite(value)
                && BigDecimal.valueOf(value).precision() <= DOUBLE_DIGITS) {
            putDecimal(BigDecimal.valueOf(value).stripTrailingZeros());
        } else {
            see(TypeKind.DOUBLE, value);
        }
    }

    /** As in a file, an empty text is no value in a column of another type. */
    @Override
    public void putText(String value) {
        if (ZERO_DATE.matcher(value).matches()) {
            zeroDate = value;
        } else if (!value.isEmpty()) {
            boolean json = isDeclared(TypeKind.JSON) && JsonSyntax.isValid(value.toCharArray(), 0, value.length());
            see(json ? TypeKind.JSON : TypeKind.TEXT, value);
        }
    }

    @Override
    public void putUtf8(byte[] bytes, int offset, int length) {
        String text = new String(bytes, offset, length, StandardCharsets.UTF_8);
        if (ByteBuffer.wrap(bytes, offset, length).equals(StandardCharsets.UTF_8.encode(text))) {
            putText(text);
        } else {
            putBytes(bytes, offset, length);
        }
    }

    @Override
    public void putJson(String value) {
        see(TypeKind.JSON, value);
    }

    @Override
    public void putBytes(byte[] bytes, int offset, int length) {
        see(TypeKind.BINARY, "0x" + HexFormat.of().formatHex(bytes, offset, offset + Math.min(length, Long.BYTES)));
    }

    @Override
    public void putDate(long epochDay) {
        if (!isDeclared(TypeKind.TIMESTAMP)) {
            see(TypeKind.DATE, LocalDate.ofEpochDay(epochDay));
        }
    }

    @Override
    public void putTime(long nanoOfDay) {
        see(TypeKind.TIME, LocalTime.ofNanoOfDay(nanoOfDay));
    }

    @Override
    public void putTimestamp(long epochSecond, int nano) {
        see(TypeKind.TIMESTAMP, LocalDateTime.ofEpochSecond(epochSecond, nano, ZoneOffset.UTC));
    }

    @Override
    public void putInstant(long epochSecond, int nano) {
        see(TypeKind.TIMESTAMPTZ, Instant.ofEpochSecond(epochSecond, nano));
    }

    /** NaN says nothing about the digits of other values, and will be reported as a bad row. */
    @Override
    public void putBad(String value, String reason) {}
}
