package org.mortise.sources.csv;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.mortise.model.csv.Dialect;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.HeadedFile;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.MalformedRowException;
import org.mortise.sources.text.Slice;

/** An open CSV file: its header, and its rows in chunks. One thread takes the chunks; any may read them. */
public final class CsvFile extends HeadedFile {
    private final Dialect dialect;
    private final boolean emptyIsNull;
    private final Chunker chunker;
    private final Queue<Chunk> waiting = new ArrayDeque<>();
    private long headerLine;

    /** @param emptyIsNull whether a row of quoted empty fields is blank */
    public CsvFile(SourceFile file, Dialect dialect, boolean emptyIsNull, int chunkSize) {
        super(file);
        this.dialect = dialect;
        this.emptyIsNull = emptyIsNull;
        chunker = new Chunker(file, dialect, chunkSize);
        start(this::readHeader);
    }

    private Header readHeader() {
        long bytes = 0;
        for (Optional<Chunk> next = chunker.next(); next.isPresent(); next = chunker.next()) {
            Chunk chunk = next.get();
            bytes += chunk.bytes();
            Tokenizer tokenizer = new Tokenizer(name(), dialect, chunk, emptyIsNull);
            if (tokenizer.nextRow()) {
                Block first = tokenizer.block();
                headerLine = first.line(0, 0);
                Header header = new Header(IntStream.range(0, first.width())
                        .mapToObj(field -> dialect.header() ? first.string(0, field) : "")
                        .toList());
                header.requireValid(name() + ":" + headerLine, encodingAdvice());
                chunker.fitTo(first.width());
                Chunk rows =
                        chunk.withoutLines(dialect.header() ? first.line(0, first.width()) + 1 - chunk.firstLine() : 0);
                waiting.add(new Chunk(rows.text(), rows.firstLine(), bytes));
                return header;
            }
        }
        if (dialect.header()) {
            throw Header.missingIn(name(), dialect.skip());
        }
        waiting.add(new Chunk("", 1, bytes));
        return Header.blank(0);
    }

    @Override
    public String encodingAdvice() {
        return Characters.encodingAdvice(dialect.encoding());
    }

    @Override
    public int[] fieldsOf(List<Column> columns) {
        String place = name() + ":" + headerLine;
        return dialect.header()
                ? ColumnMatcher.byName(
                        columns, header(), place + ": the header", "; check the options delimiter and skip")
                : ColumnMatcher.byPosition(columns, header(), place);
    }

    @Override
    public Optional<Slice> next() {
        return (waiting.isEmpty() ? chunker.next() : Optional.of(waiting.remove())).map(Rows::new);
    }

    private final class Rows implements Slice {
        private final Chunk chunk;
        private Tokenizer tokenizer;

        Rows(Chunk chunk) {
            this.chunk = chunk;
        }

        @Override
        public long bytes() {
            return chunk.bytes();
        }

        @Override
        public boolean isEmpty() {
            return chunk.text().isEmpty();
        }

        @Override
        public void forEachBlock(Consumer<Block> action, Consumer<MalformedRowException> malformed) {
            tokenizer = new Tokenizer(name(), dialect, chunk, emptyIsNull);
            for (boolean more = true; more; ) {
                try {
                    more = tokenizer.nextBlock(header().names());
                    action.accept(tokenizer.block());
                } catch (MalformedRowException fault) {
                    action.accept(tokenizer.block());
                    malformed.accept(fault);
                    tokenizer.skip(fault);
                }
            }
        }

        @Override
        public String textOf(Block block, int row) {
            return tokenizer.textOf(row);
        }

        @Override
        public boolean mayHave(String text) {
            return chunk.text().contains(text);
        }
    }

    @Override
    public void close() {
        chunker.close();
    }
}
