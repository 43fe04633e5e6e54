package org.mortise.sources.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.TextFile;
import org.mortise.sources.text.TextInput;

/** An open file of JSON objects: one a line, one after another, or in an array. */
public abstract sealed class JsonFile implements TextFile permits JsonLines, JsonDocument {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .build();

    private static final int START_LENGTH = 1 << 18;

    private final SourceFile file;
    private final Charset encoding;
    private final List<String> wanted;
    private final List<String> keys;
    private final Header header;
    private final KeyLog others = new KeyLog();

    JsonFile(SourceFile file, Charset encoding, List<String> keys) {
        this.file = file;
        this.encoding = encoding;
        wanted = keys;
        this.keys = keys.stream().distinct().toList();
        header = new Header(this.keys);
    }

    /**
     * @param records the keys that lead to the array of rows, with slashes between; empty if the rows are not in an
     * object
     * @param keys those whose values become the fields, exactly as the file has them
     */
    public static JsonFile open(SourceFile file, Charset encoding, String records, List<String> keys, int sliceSize) {
        return records.isEmpty() && hasLines(file, encoding)
                ? new JsonLines(file, encoding, keys, sliceSize)
                : new JsonDocument(file, encoding, records, keys, sliceSize);
    }

    /** Lines are read side by side, and a bad one spoils no other. The second line speaks for a first that is bad. */
    private static boolean hasLines(SourceFile file, Charset encoding) {
        char[] start = new char[START_LENGTH];
        try (TextInput input = new TextInput(file, encoding)) {
            String text = new String(start, 0, file.readAs("JSON", () -> IOUtils.read(input, start))).strip();
            return text.startsWith("{")
                    && text.lines().filter(line -> !line.isBlank()).limit(2).anyMatch(JsonFile::isObject);
        }
    }

    private static boolean isObject(String line) {
        try (JsonParser parser = FACTORY.createParser(line)) {
            return line.startsWith("{")
                    && parser.nextToken() != null
                    && parser.skipChildren().nextToken() == null;
        } catch (IOException _) {
            return false;
        }
    }

    /** The cause in a parser's fault, without its hints for programmers. */
    static String cause(JsonProcessingException fault) {
        String cause =
                fault instanceof JsonEOFException || fault.getOriginalMessage().startsWith("Unexpected end-of-input")
                        ? "it ends in the middle of a value"
                        : fault.getOriginalMessage()
                                .replaceFirst("(?s)(\\(for \\w+ starting|, from `|: enable `|\\(not recognized).*", "")
                                .strip();
        return "this is not valid JSON: " + Characters.printable(cause);
    }

    final JsonRows newRows() {
        return new JsonRows(name(), keys, others);
    }

    @Override
    public final String name() {
        return file.name();
    }

    @Override
    public final Header header() {
        return header;
    }

    /** The keys, exactly as the file has them. */
    @Override
    public final List<String> namesSeen() {
        return Stream.concat(keys.stream(), others.keys().stream()).toList();
    }

    /** The keys are those that {@link JsonKeys} has found for these columns, in their order. */
    @Override
    public final int[] fieldsOf(List<Column> columns) {
        return wanted.stream().mapToInt(keys::indexOf).toArray();
    }

    @Override
    public final String encodingAdvice() {
        return Characters.encodingAdvice(encoding);
    }
}
