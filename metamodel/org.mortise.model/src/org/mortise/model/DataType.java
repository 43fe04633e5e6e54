package org.mortise.model;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnType;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.TypeKind;

/** The type of a column or expression. Precision and scale are 0 for all but decimals. */
public record DataType(TypeKind kind, int precision, int scale) {
    public static final int MAX_PRECISION = 38;

    public static final DataType BOOLEAN = of(TypeKind.BOOLEAN);
    public static final DataType INT = of(TypeKind.INT);
    public static final DataType LONG = of(TypeKind.LONG);
    public static final DataType DOUBLE = of(TypeKind.DOUBLE);
    public static final DataType TEXT = of(TypeKind.TEXT);
    public static final DataType DATE = of(TypeKind.DATE);
    public static final DataType TIME = of(TypeKind.TIME);
    public static final DataType TIMESTAMP = of(TypeKind.TIMESTAMP);
    public static final DataType TIMESTAMPTZ = of(TypeKind.TIMESTAMPTZ);
    public static final DataType BINARY = of(TypeKind.BINARY);
    public static final DataType JSON = of(TypeKind.JSON);

    private static final Pattern DECIMAL = Pattern.compile("decimal\\((\\d{1,2})(?:,(\\d{1,2}))?\\)");

    /** How the values of a type are held. */
    public enum Storage {
        /** An integer: 0 or 1, a decimal's digits, days since 1970, or microseconds since midnight or 1970. */
        EXACT,
        /** A double. */
        REAL,
        /** Bytes; UTF-8 for text and JSON. */
        BYTES
    }

    private static DataType of(TypeKind kind) {
        return new DataType(kind, 0, 0);
    }

    public static DataType of(ColumnType type) {
        return type.getKind() == TypeKind.DECIMAL ? decimal(type.getPrecision(), type.getScale()) : of(type.getKind());
    }

    public static DataType of(Column column) {
        return of(column.getType());
    }

    public static DataType decimal(int precision, int scale) {
        return new DataType(TypeKind.DECIMAL, precision, scale);
    }

    /** The column type that a user typed, in any case and spacing. A decimal needs digits that are possible. */
    public static Optional<DataType> parse(String typed) {
        String text = typed.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
        Matcher digits = DECIMAL.matcher(text);
        if (!digits.matches()) {
            return Optional.ofNullable(TypeKind.get(text))
                    .filter(kind -> kind != TypeKind.DECIMAL)
                    .map(DataType::of);
        }
        int precision = Integer.parseInt(digits.group(1));
        int scale = digits.group(2) == null ? 0 : Integer.parseInt(digits.group(2));
        return precision >= Math.max(1, scale) && precision <= MAX_PRECISION
                ? Optional.of(decimal(precision, scale))
                : Optional.empty();
    }

    public ColumnType toColumnType() {
        ColumnType type = SchemaFactory.eINSTANCE.createColumnType();
        type.setKind(kind);
        type.setPrecision(precision);
        type.setScale(scale);
        return type;
    }

    public Storage storage() {
        return switch (kind) {
            case BOOLEAN, INT, LONG, DECIMAL, DATE, TIME, TIMESTAMP, TIMESTAMPTZ -> Storage.EXACT;
            case DOUBLE -> Storage.REAL;
            case TEXT, BINARY, JSON -> Storage.BYTES;
        };
    }

    public boolean isInteger() {
        return kind == TypeKind.INT || kind == TypeKind.LONG;
    }

    public boolean isExactNumber() {
        return isInteger() || kind == TypeKind.DECIMAL;
    }

    public boolean isNumber() {
        return isExactNumber() || kind == TypeKind.DOUBLE;
    }

    /** Whether a join may compare the two types: only where no value changes on the way. */
    public boolean joinsWith(DataType other) {
        return kind == other.kind || isExactNumber() && other.isExactNumber();
    }

    /** The type as a schema writes it. */
    @Override
    public String toString() {
        return kind == TypeKind.DECIMAL ? "decimal(" + precision + "," + scale + ")" : kind.getLiteral();
    }
}
