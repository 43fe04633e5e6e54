package org.mortise.sources.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.Slice;
import org.mortise.sources.text.TextInput;

/** Finds out which keys a JSON file has. */
public final class JsonKeys {
    private static final int SLICE_SIZE = 1 << 16;
    private static final int MOST_ARRAYS = 100;

    private JsonKeys() {}

    /** The keys of the first rows, as many as it takes to have enough, or of all. */
    public static List<String> until(
            Predicate<List<String>> enough,
            SourceFile file,
            Charset encoding,
            String records,
            Cancellation cancellation) {
        try (JsonFile json = JsonFile.open(file, encoding, records, List.of(), SLICE_SIZE)) {
            for (Optional<Slice> slice = json.next(); slice.isPresent(); slice = json.next()) {
                cancellation.check();
                slice.get().forEachBlock(_ -> {}, _ -> {});
                if (enough.test(json.namesSeen())) {
                    break;
                }
            }
            return json.namesSeen();
        }
    }

    /**
     * The key to read for each column. A row may lack any, but one that no row has is taken for a change of the source,
     * unless its column says {@code null ''}.
     */
    public static List<String> of(
            List<Column> columns, SourceFile file, Charset encoding, String records, Cancellation cancellation) {
        List<String> wanted = columns.stream().map(Schemas::sourceNameOf).toList();
        List<String> seen = until(keys -> Set.copyOf(keys).containsAll(wanted), file, encoding, records, cancellation);
        Header header = new Header(seen);
        List<Column> needed = columns.stream()
                .filter(column -> !seen.isEmpty() && !seen.contains(Schemas.sourceNameOf(column)))
                .filter(column -> !CsvOptions.nullsIn(column.getOptions()).contains(""))
                .toList();
        try {
            ColumnMatcher.byName(needed, header, file.name());
        } catch (MortiseException missing) {
            throw new MortiseException(
                    missing.getMessage() + " (a key that whole files may lack needs the option null '' on its column"
                            + (records.isEmpty() ? ", and rows inside an object need the option records)" : ")"),
                    missing);
        }
        return columns.stream().map(column -> keyOf(column, seen, header)).toList();
    }

    /** The key that is written as the column's name, or else the one that is like it. */
    private static String keyOf(Column column, List<String> keys, Header header) {
        String name = Schemas.sourceNameOf(column);
        return keys.contains(name) || header.find(name) < 0 ? name : keys.get(header.find(name));
    }

    /**
     * An array of objects within a document.
     *
     * @param path as the option records writes it
     * @param share how much of the document it is, from 0 to 1
     */
    public record Records(String path, double share) {}

    /** If the file is one object, its arrays of objects. */
    public static Optional<List<Records>> arraysIn(SourceFile file, Charset encoding, Cancellation cancellation) {
        Map<String, Long> lengths = new LinkedHashMap<>();
        try (TextInput input = new TextInput(file, encoding);
                JsonParser parser = JsonFile.FACTORY.createParser(input)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return Optional.empty();
            }
            while (!parser.getParsingContext().inRoot()) {
                if (parser.nextToken() == JsonToken.START_ARRAY) {
                    String path = pathAt(parser);
                    long start = parser.currentLocation().getCharOffset();
                    if (skipArray(parser, cancellation) && lengths.size() < MOST_ARRAYS) {
                        lengths.putIfAbsent(path, parser.currentLocation().getCharOffset() - start);
                    }
                }
            }
            double whole = parser.currentLocation().getCharOffset();
            List<Records> arrays = lengths.keySet().stream()
                    .map(path -> new Records(path, lengths.get(path) / whole))
                    .toList();
            return parser.nextToken() == null ? Optional.of(arrays) : Optional.empty();
        } catch (JsonProcessingException _) {
            // Reading its rows tells the cause and the place.
            return Optional.empty();
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    /** Tells whether it has elements, and only objects. */
    private static boolean skipArray(JsonParser parser, Cancellation cancellation) throws IOException {
        long objects = 0;
        long others = 0;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            cancellation.check();
            objects += token == JsonToken.START_OBJECT ? 1 : 0;
            others += token == JsonToken.START_OBJECT ? 0 : 1;
            parser.skipChildren();
        }
        return objects > 0 && others == 0;
    }

    /** The keys that lead to the array that the parser has just entered. */
    static String pathAt(JsonParser parser) {
        return parser.getParsingContext().pathAsPointer().toString().replaceFirst("^/", "");
    }
}
