package org.mortise.sources.cassandra;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.mortise.model.DataType;
import org.mortise.sources.Watermark;
import org.mortise.sources.server.JsonText;
import org.mortise.sources.server.Survey;
import org.mortise.sources.typed.ValueSink;

/** A column or a parameter of a prepared statement, with its type as CQL writes it. */
record CqlColumn(String name, String cqlType) {
    static List<CqlColumn> allOf(Handle definitions) {
        return definitions.items().stream()
                .map(column ->
                        new CqlColumn(column.call("getName").call("asInternal").text(), typeOf(column.call("getType"))))
                .toList();
    }

    /** Only the simple types print as one word. */
    private static String typeOf(Handle type) {
        String printed = type.object().toString().toLowerCase(Locale.ROOT);
        return printed.contains("durationtype") ? "duration" : printed;
    }

    /** Whether only its values tell how many digits it needs. */
    boolean isOpen() {
        return cqlType.matches("varint|decimal");
    }

    DataType type() {
        return switch (cqlType) {
            case "boolean" -> DataType.BOOLEAN;
            case "tinyint", "smallint", "int" -> DataType.INT;
            case "bigint", "counter" -> DataType.LONG;
            case "varint" -> DataType.decimal(DataType.MAX_PRECISION, 0);
            case "decimal" -> Survey.ANY_DECIMAL;
            case "float", "double" -> DataType.DOUBLE;
            case "blob" -> DataType.BINARY;
            case "date" -> DataType.DATE;
            case "time" -> DataType.TIME;
            case "timestamp" -> DataType.TIMESTAMPTZ;
            default -> cqlType.matches("\\w+") ? DataType.TEXT : DataType.JSON;
        };
    }

    /** @param nested whether it is a collection, a tuple, a vector or of a user's type */
    static void put(Object value, boolean nested, ValueSink sink) {
        switch (value) {
            case null -> sink.putNull();
            case Object _ when nested -> sink.putJson(JsonText.of(value, CqlColumn::plain));
            case Boolean flag -> sink.putBoolean(flag);
            case BigDecimal number -> sink.putDecimal(number);
            case BigInteger number -> sink.putDecimal(new BigDecimal(number));
            case Float number -> sink.putFloat(number);
            case Double number -> sink.putDouble(number);
            case Number number -> sink.putLong(number.longValue());
            case ByteBuffer _ -> sink.putBytes((byte[]) plain(value));
            case LocalDate day -> sink.putDate(day.toEpochDay());
            case LocalTime time -> sink.putTime(time.toNanoOfDay());
            case Instant instant -> sink.putInstant(instant);
            default -> sink.putText(plain(value).toString());
        }
    }

    private static Object plain(Object value) {
        return switch (value) {
            case ByteBuffer buffer -> {
                byte[] bytes = new byte[buffer.remaining()];
                buffer.duplicate().get(bytes);
                yield bytes;
            }
            case InetAddress address -> address.getHostAddress();
            case Iterable<?> _ ->
                new Handle(value).items().stream().map(Handle::object).toList();
            case Object _
            when value.getClass().getSimpleName().matches(".*(Udt|Tuple)Value") -> fieldsOf(new Handle(value));
            default -> value;
        };
    }

    private static Object fieldsOf(Handle structure) {
        List<Object> values = IntStream.range(
                        0, (Integer) structure.call("size").object())
                .mapToObj(i -> structure.call("getObject", i).object())
                .toList();
        Handle type = structure.call("getType");
        if (!type.has("getFieldNames")) {
            return values;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Handle name : type.call("getFieldNames").items()) {
            fields.put(name.call("asInternal").text(), values.get(fields.size()));
        }
        return fields;
    }

    /** The driver takes a parameter only in the class of its type. A finer value is rounded down. */
    Object parameter(Watermark watermark) {
        return switch (watermark) {
            case Watermark.OfNumber(BigDecimal number) ->
                switch (cqlType) {
                    case "tinyint" -> (Object) (byte) Math.max(Byte.MIN_VALUE, number.longValue());
                    case "smallint" -> (Object) (short) Math.max(Short.MIN_VALUE, number.longValue());
                    case "int" -> (Object) Math.clamp(number.longValue(), Integer.MIN_VALUE, Integer.MAX_VALUE);
                    case "bigint", "counter" -> (Object) number.longValue();
                    case "varint" -> number.toBigInteger();
                    case "float" -> (Object) number.floatValue();
                    case "double" -> (Object) number.doubleValue();
                    default -> number;
                };
            case Watermark.OfText(String text) -> text;
            case Watermark.OfDate(LocalDate day) -> day;
            case Watermark.OfTime(LocalTime time) -> time;
            case Watermark.OfTimestamp(LocalDateTime wallClock) -> wallClock.toInstant(ZoneOffset.UTC);
            case Watermark.OfInstant(Instant instant) ->
                cqlType.equals("date") ? LocalDate.ofInstant(instant, ZoneOffset.UTC) : instant;
        };
    }
}
