package org.mortise.sources.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.BiConsumer;
import org.mortise.sources.server.SqlText;
import org.mortise.sources.typed.ValueSink;

/** Hands one value of a result's current row to its column. */
@FunctionalInterface
interface Decoder {
    Decoder BOOLEAN = (row, index, sink) -> {
        boolean value = row.getBoolean(index);
        if (row.wasNull()) {
            sink.putNull();
        } else {
            sink.putBoolean(value);
        }
    };

    Decoder LONG = (row, index, sink) -> {
        long value = row.getLong(index);
        if (value == 0 && row.wasNull()) {
            sink.putNull();
        } else {
            sink.putLong(value);
        }
    };

    Decoder DOUBLE = of((row, index) -> orNull(row.getDouble(index), row), ValueSink::putDouble);
    Decoder FLOAT = of((row, index) -> orNull(row.getFloat(index), row), ValueSink::putFloat);
    Decoder DECIMAL = of(ResultSet::getBigDecimal, ValueSink::putDecimal);
    Decoder BYTES = of(ResultSet::getBytes, ValueSink::putBytes);
    Decoder TEXT = ofText(ValueSink::putText);
    Decoder JSON = ofText(ValueSink::putJson);
    Decoder PRINTED_DECIMAL = ofText((sink, text) -> SqlText.putDecimal(text, sink));
    Decoder PRINTED_MOMENT = ofText((sink, text) -> SqlText.putMoment(text, false, sink));

    /** Databases compare values of char(n) without their padding, so joins must too. */
    Decoder PADDED = ofText((sink, text) -> {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        sink.putText(text.substring(0, end));
    });

    void copy(ResultSet row, int index, ValueSink sink) throws SQLException;

    /** What reads the same values for a text column. */
    default Decoder forText() {
        return this;
    }

    /** Where the database itself has text, a text column gets that unchanged. */
    record Spelled(Decoder typed, Decoder forText) implements Decoder {
        @Override
        public void copy(ResultSet row, int index, ValueSink sink) throws SQLException {
            typed.copy(row, index, sink);
        }
    }

    /** Fetches a value, or null. */
    @FunctionalInterface
    interface Getter<T> {
        T get(ResultSet row, int index) throws SQLException;
    }

    static <T> Decoder of(Getter<T> getter, BiConsumer<ValueSink, T> putter) {
        return (row, index, sink) -> {
            T value = getter.get(row, index);
            if (value == null) {
                sink.putNull();
            } else {
                putter.accept(sink, value);
            }
        };
    }

    static <T> Decoder ofClass(Class<T> type, BiConsumer<ValueSink, T> putter) {
        return of((row, index) -> row.getObject(index, type), putter);
    }

    static Decoder ofText(BiConsumer<ValueSink, String> putter) {
        return of(ResultSet::getString, putter);
    }

    private static <T> T orNull(T value, ResultSet row) throws SQLException {
        return row.wasNull() ? null : value;
    }
}
