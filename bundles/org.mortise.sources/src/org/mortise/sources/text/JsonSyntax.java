package org.mortise.sources.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;

/** A class of its own, so that the JSON library is loaded only for JSON columns. */
public final class JsonSyntax {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonSyntax() {}

    static String quoted(String value) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
    }

    public static boolean isValid(char[] text, int from, int to) {
        try (JsonParser parser = FACTORY.createParser(text, from, to - from)) {
            return parser.nextToken() != null && parser.skipChildren().nextToken() == null;
        } catch (IOException invalid) {
            return false;
        }
    }
}
