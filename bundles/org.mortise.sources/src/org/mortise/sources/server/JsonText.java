package org.mortise.sources.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Writes the arrays, maps and structures that drivers hand out as JSON. Numbers keep all their digits. */
public final class JsonText {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonText() {}

    /** @param plain turns a driver's own object into a collection, a map or a simple value, and leaves others alone */
    public static String of(Object value, UnaryOperator<Object> plain) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(value, plain, json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return text.toString();
    }

    private static void write(Object given, UnaryOperator<Object> plain, JsonGenerator json) throws IOException {
        switch (given == null ? null : plain.apply(given)) {
            case null -> json.writeNull();
            case Boolean flag -> json.writeBoolean(flag);
            case Number number when number.toString().matches(".*\\d") -> json.writeNumber(number.toString());
            case byte[] bytes -> json.writeString(HexFormat.of().formatHex(bytes));
            case Collection<?> items -> {
                json.writeStartArray();
                for (Object item : items) {
                    write(item, plain, json);
                }
                json.writeEndArray();
            }
            case Map<?, ?> members -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> member : members.entrySet()) {
                    String key = of(member.getKey(), plain);
                    json.writeFieldName(
                            key.startsWith("\"") ? plain.apply(member.getKey()).toString() : key);
                    write(member.getValue(), plain, json);
                }
                json.writeEndObject();
            }
            case Object other -> json.writeString(other.toString());
        }
    }
}
