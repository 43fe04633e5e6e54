package org.mortise.sources.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.HeldSlice;
import org.mortise.sources.text.MalformedRowException;
import org.mortise.sources.text.Slice;
import org.mortise.sources.text.TextInput;

/** JSON whose rows can only be found in order. It is streamed, and a fault of syntax ends the reading. */
final class JsonDocument extends JsonFile {
    private final SourceFile file;
    private final String records;
    private final int sliceSize;
    private final TextInput input;
    private final JsonParser parser;
    private final JsonRows rows = newRows();
    private boolean inArray;
    private boolean ended;

    JsonDocument(SourceFile file, Charset encoding, String records, List<String> keys, int sliceSize) {
        super(file, encoding, keys);
        this.file = file;
        this.records = records;
        this.sliceSize = sliceSize;
        input = new TextInput(file, encoding);
        parser = file.readAs("JSON", () -> FACTORY.createParser(input));
    }

    @Override
    public Optional<Slice> next() {
        if (ended) {
            return Optional.empty();
        }
        HeldSlice slice = new HeldSlice();
        try {
            long start = parser.currentLocation().getCharOffset();
            for (long at = start; at - start < sliceSize && slice.size() < sliceSize && !ended; ) {
                ended = !toRow();
                at = parser.currentLocation().getCharOffset();
                addRow(slice);
            }
        } catch (JsonProcessingException fault) {
            throw new MortiseException(
                    name() + ":" + parser.currentLocation().getLineNr() + ": " + cause(fault), fault);
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
        return slice.covering(input.takeBytes());
    }

    private void addRow(HeldSlice slice) throws IOException {
        try {
            if (!ended) {
                rows.add(parser, parser.currentTokenLocation().getLineNr(), slice.open());
            }
        } catch (MalformedRowException malformed) {
            slice.reject(malformed);
        }
    }

    /** Moves to the first token of the next row, if there is one. */
    private boolean toRow() throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (inArray && token == JsonToken.END_ARRAY) {
                inArray = false;
                while (!parser.getParsingContext().inRoot()) {
                    parser.nextToken();
                }
            } else if (inArray || records.isEmpty() && token != JsonToken.START_ARRAY) {
                return true;
            } else {
                toRecords();
                inArray = true;
            }
        }
        return false;
    }

    private void toRecords() throws IOException {
        while (parser.currentToken() != JsonToken.START_ARRAY
                || !JsonKeys.pathAt(parser).equals(records)) {
            if (parser.currentToken() == JsonToken.START_ARRAY) {
                parser.skipChildren();
            }
            if (parser.getParsingContext().inRoot() || parser.nextToken() == null) {
                throw new MortiseException(
                        name() + ":" + parser.currentLocation().getLineNr() + ": the document has no array at "
                                + Characters.shown(records) + "; check the option records");
            }
        }
    }

    @Override
    public void close() {
        input.close();
    }
}
