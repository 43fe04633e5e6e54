package org.mortise.sources.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.mortise.model.csv.Dialect;
import org.mortise.sources.SourceFile;
import org.mortise.sources.csv.Chunk;
import org.mortise.sources.csv.Chunker;
import org.mortise.sources.csv.LineSlice;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.MalformedRowException;
import org.mortise.sources.text.Slice;

/** JSON with an object on each line. */
final class JsonLines extends JsonFile {
    private final Chunker chunker;

    JsonLines(SourceFile file, Charset encoding, List<String> keys, int chunkSize) {
        super(file, encoding, keys);
        chunker = new Chunker(file, Dialect.DEFAULT.withEncoding(encoding).withQuote(""), chunkSize);
    }

    @Override
    public Optional<Slice> next() {
        return chunker.next().map(Rows::new);
    }

    @Override
    public void close() {
        chunker.close();
    }

    private final class Rows extends LineSlice {
        private final JsonRows rows = newRows();

        Rows(Chunk chunk) {
            super(chunk);
        }

        @Override
        protected void read(char[] text, int from, int to, long line, Block block) {
            try (JsonParser parser = FACTORY.createParser(text, from, to - from)) {
                while (parser.nextToken() != null) {
                    rows.add(parser, line, block);
                }
            } catch (JsonProcessingException fault) {
                throw new MalformedRowException(name(), line, new String(text, from, to - from), cause(fault), false);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }
    }
}
