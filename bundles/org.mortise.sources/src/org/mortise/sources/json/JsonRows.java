package org.mortise.sources.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;
import org.mortise.sources.csv.Chunker;
import org.mortise.sources.csv.Tokenizer;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Cell;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.MalformedRowException;

/** Turns objects into rows, whose fields are in the order of some keys. Each thread needs its own. */
final class JsonRows {
    private final String file;
    private final Map<String, Integer> fields = new HashMap<>();
    private final KeyLog others;
    private final Set<String> logged = new HashSet<>();
    private final int[] places;
    private final Block found = new Block();
    private final CharArrayWriter nested = new CharArrayWriter();

    /** @param others hears of the keys that are not among these */
    JsonRows(String file, List<String> keys, KeyLog others) {
        this.file = file;
        this.others = others;
        keys.forEach(key -> fields.put(key, fields.size()));
        places = new int[keys.size()];
    }

    /** Adds the value at which the parser stands to the block, and leaves the parser at its end also if it is bad. */
    void add(JsonParser parser, long line, Block block) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            String text = parser.currentToken().isScalarValue() ? parser.getText() : copy(parser);
            throw new MalformedRowException(
                    file, line, text, "the row " + Characters.shown(text) + " is not an object with keys", false);
        }
        Optional<String> repeated = collect(parser, line);
        for (int place : places) {
            if (place < 0) {
                block.add("", Cell.PLAIN);
            } else {
                block.add(
                        found.text(),
                        found.start(0, place),
                        found.end(0, place) - found.start(0, place),
                        found.cell(0, place));
            }
        }
        if (repeated.isPresent()) {
            String text = IntStream.range(0, found.width())
                    .mapToObj(field -> found.string(0, field))
                    .collect(Collectors.joining("\t"));
            throw new MalformedRowException(
                    file, line, text, "the row has the key " + Characters.shown(repeated.get()) + " twice", false);
        }
        block.closeRow(line);
    }

    /** Tells a key that comes twice. */
    private Optional<String> collect(JsonParser parser, long line) throws IOException {
        Arrays.fill(places, -1);
        found.clear();
        String repeated = null;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            Integer field = fields.get(key);
            if (field == null) {
                if (logged.size() <= Tokenizer.MAX_COLUMNS && logged.add(key)) {
                    others.add(key, line);
                }
                parser.skipChildren();
                continue;
            }
            repeated = places[field] < 0 ? repeated : key;
            places[field] = found.openFields();
            if (token == JsonToken.VALUE_NULL) {
                found.add("", Cell.PLAIN);
            } else if (token.isScalarValue()) {
                found.add(
                        parser.getTextCharacters(),
                        parser.getTextOffset(),
                        parser.getTextLength(),
                        token == JsonToken.VALUE_STRING ? Cell.STRING : Cell.NATIVE);
            } else {
                found.add(copy(parser), Cell.NESTED);
            }
        }
        found.closeRow(line);
        return Optional.ofNullable(repeated);
    }

    /** An object or array without its spaces, and with each number as it is written. */
    private String copy(JsonParser parser) throws IOException {
        nested.reset();
        try (JsonGenerator out = JsonFile.FACTORY.createGenerator(nested)) {
            do {
                if (parser.currentToken().isNumeric() && !parser.isNaN()) {
                    out.writeNumber(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
                } else {
                    out.copyCurrentEvent(parser);
                }
                if (nested.size() > Chunker.MAX_ROW) {
                    throw new MortiseException(
                            file + ": a nested value is longer than the limit of 16 million characters;"
                                    + " if it holds the rows, name its key with the option records");
                }
            } while (!out.getOutputContext().inRoot() && parser.nextToken() != null);
        }
        return nested.toString();
    }
}
