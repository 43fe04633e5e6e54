package org.mortise.sources.typed;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.HexFormat;

/** Writes a nested value as JSON: numbers exactly, times in ISO 8601, and bytes in hexadecimal. */
public final class JsonSink implements ValueSink {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final int LONGEST = 16_000_000;

    private final StringWriter text = new StringWriter();
    private final JsonGenerator out;
    private boolean expectsKey;
    private String fault;

    /** A step of writing. */
    @FunctionalInterface
    public interface Content {
        void writeTo(JsonSink json) throws IOException;
    }

    @FunctionalInterface
    private interface Token {
        void write() throws IOException;
    }

    private JsonSink() throws IOException {
        out = FACTORY.createGenerator(text);
    }

    /** Gives the sink one value, as part of its own if it is writing JSON already. */
    public static void put(ValueSink sink, Content content) throws IOException {
        if (sink instanceof JsonSink outer && !outer.expectsKey) {
            content.writeTo(outer);
            return;
        }
        JsonSink json = new JsonSink();
        content.writeTo(json);
        json.out.close();
        if (json.fault == null) {
            sink.putJson(json.text.toString());
        } else {
            sink.putBad(json.text.toString(), json.fault);
        }
    }

    public void startObject() {
        write(out::writeStartObject);
    }

    public void endObject() {
        write(out::writeEndObject);
    }

    public void startArray() {
        write(out::writeStartArray);
    }

    public void endArray() {
        write(out::writeEndArray);
    }

    public void key(String name) {
        write(() -> out.writeFieldName(name));
    }

    /** Makes the next value, of whatever type, a key. */
    public void nextIsKey() {
        expectsKey = true;
    }

    private void write(Token token) {
        try {
            token.write();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        if (text.getBuffer().length() > LONGEST) {
            throw new IllegalStateException("a nested value is longer than the limit of 16 million characters");
        }
    }

    private void scalar(String value, boolean quoted) {
        if (expectsKey) {
            expectsKey = false;
            key(value);
        } else {
            write(quoted ? () -> out.writeString(value) : () -> out.writeRawValue(value));
        }
    }

    @Override
    public void putNull() {
        scalar("null", false);
    }

    @Override
    public void putBoolean(boolean value) {
        scalar(Boolean.toString(value), false);
    }

    @Override
    public void putLong(long value) {
        scalar(Long.toString(value), false);
    }

    @Override
    public void putDecimal(long unscaled, int scale) {
        putDecimal(BigDecimal.valueOf(unscaled, scale));
    }

    @Override
    public void putDecimal(BigDecimal value) {
        scalar(Display.of(value), false);
    }

    @Override
    public void putDouble(double value) {
        scalar(Display.of(value), !Double.isFinite(value));
    }

    @Override
    public void putText(String value) {
        scalar(value, true);
    }

    @Override
    public void putUtf8(byte[] bytes, int offset, int length) {
        try {
            putText(Display.utf8(bytes, offset, length));
        } catch (CharacterCodingException _) {
            putBad(HexFormat.of().formatHex(bytes, offset, offset + length), "holds text that is not valid UTF-8");
        }
    }

    @Override
    public void putJson(String value) {
        putText(value);
    }

    @Override
    public void putBytes(byte[] bytes, int offset, int length) {
        putText(HexFormat.of().formatHex(bytes, offset, offset + length));
    }

    @Override
    public void putDate(long epochDay) {
        putText(LocalDate.ofEpochDay(epochDay).toString());
    }

    @Override
    public void putTime(long nanoOfDay) {
        putText(Display.of(LocalTime.ofNanoOfDay(nanoOfDay)));
    }

    @Override
    public void putTimestamp(long epochSecond, int nano) {
        putText(Display.of(LocalDateTime.ofEpochSecond(epochSecond, nano, ZoneOffset.UTC)));
    }

    @Override
    public void putInstant(long epochSecond, int nano) {
        putText(Display.of(Instant.ofEpochSecond(epochSecond, nano)));
    }

    @Override
    public void putBad(String value, String reason) {
        fault = reason;
        putText(value);
    }
}
