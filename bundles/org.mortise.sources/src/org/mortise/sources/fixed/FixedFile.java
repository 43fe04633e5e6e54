package org.mortise.sources.fixed;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.Dialect;
import org.mortise.model.csv.Span;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.csv.Chunk;
import org.mortise.sources.csv.Chunker;
import org.mortise.sources.csv.LineSlice;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Cell;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.HeadedFile;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.MalformedRowException;
import org.mortise.sources.text.Slice;

/** An open file of fixed width. Positions count characters, and the spaces around a value are padding. */
public final class FixedFile extends HeadedFile {
    private final Dialect dialect;
    private final List<Span> spans;
    private final Chunker chunker;
    private long headerLine;
    private Chunk waiting;

    public FixedFile(SourceFile file, Dialect dialect, List<Span> spans, int chunkSize) {
        super(file);
        this.dialect = dialect;
        this.spans = spans;
        chunker = new Chunker(file, dialect.withQuote(""), chunkSize);
        start(() -> dialect.header() ? readHeader() : Header.blank(spans.size()));
    }

    /** Whether a line only underlines or frames others. */
    public static boolean isRule(String line) {
        return line.chars().allMatch(each -> "-=+| ".indexOf(each) >= 0)
                && (line.contains("---") || line.contains("==="));
    }

    /** The fields of a line. */
    public static List<String> cut(String line, List<Span> spans) {
        Block block = new Block();
        cut(line.toCharArray(), 0, line.length(), spans, block);
        block.closeRow(0);
        return IntStream.range(0, spans.size())
                .mapToObj(field -> block.string(0, field))
                .toList();
    }

    private static void cut(char[] text, int from, int to, List<Span> spans, Block block) {
        int length = Character.codePointCount(text, from, to - from);
        for (Span span : spans) {
            int start = from + Math.min(span.start(), length);
            int end = from + Math.min(span.end(), length);
            if (length < to - from) {
                start = Character.offsetByCodePoints(text, from, to - from, from, start - from);
                end = Character.offsetByCodePoints(text, from, to - from, from, end - from);
            }
            start = Characters.skipSpaces(text, start, end);
            block.add(text, start, Characters.dropSpaces(text, start, end) - start, Cell.PLAIN);
        }
    }

    private Header readHeader() {
        long bytes = 0;
        while (true) {
            Chunk chunk = chunker.next().orElseThrow(() -> Header.missingIn(name(), dialect.skip()));
            bytes += chunk.bytes();
            long blank = chunk.text().lines().takeWhile(String::isBlank).count();
            Optional<String> line = chunk.text().lines().skip(blank).findFirst();
            if (line.isPresent()) {
                headerLine = chunk.firstLine() + blank;
                Header header = new Header(cut(line.get(), spans));
                header.requireValid(name() + ":" + headerLine, encodingAdvice());
                waiting = new Chunk(chunk.withoutLines(blank + 1).text(), headerLine + 1, bytes);
                return header;
            }
        }
    }

    /** The spans are those of all the table's columns. A header shows whether they still lie where they did. */
    @Override
    public int[] fieldsOf(List<Column> columns) {
        List<Column> all = Schemas.storedColumnsOf(Schemas.tableOf(columns.getFirst()));
        int[] fields = columns.stream().mapToInt(all::indexOf).toArray();
        for (int field : fields) {
            String name = Schemas.sourceNameOf(all.get(field));
            if (dialect.header() && !header().isAt(name, field)) {
                throw new MortiseException(
                        name() + ":" + headerLine + ": the header has " + Characters.shown(header().written(field))
                                + " at position " + (spans.get(field).start() + 1) + ", not " + Characters.shown(name)
                                + "; correct the column's position, width or name in the source,"
                                + " or add the option no header if the line is data");
            }
        }
        return fields;
    }

    @Override
    public Optional<Slice> next() {
        Optional<Chunk> chunk = Optional.ofNullable(waiting).or(chunker::next);
        waiting = null;
        return chunk.map(Rows::new);
    }

    @Override
    public String encodingAdvice() {
        return Characters.encodingAdvice(dialect.encoding());
    }

    @Override
    public void close() {
        chunker.close();
    }

    private final class Rows extends LineSlice {
        private int lines;
        private int shortest = Integer.MAX_VALUE;
        private int longest;

        Rows(Chunk chunk) {
            super(chunk);
        }

        @Override
        protected void read(char[] text, int from, int to, long line, Block block) {
            if (line == headerLine + 1 && dialect.header() && isRule(new String(text, from, to - from))) {
                return;
            }
            cut(text, from, to, spans, block);
            if (!dialect.totals().isEmpty() && block.isOpenRowLabelled(dialect.totals())) {
                block.dropOpenRow();
                return;
            }
            // Lines may lack their last fields, but where all are padded, a short one with no end was cut off.
            if (to == text.length && lines > 1 && shortest == longest && to - from < shortest) {
                throw new MalformedRowException(
                        name(),
                        line,
                        new String(text, from, to - from),
                        "the last line has " + (to - from) + " characters and no line end, but those above have "
                                + shortest + "; the file seems to be cut short, and if it is not, end the line",
                        false);
            }
            lines++;
            shortest = Math.min(shortest, to - from);
            longest = Math.max(longest, to - from);
            block.closeRow(line);
        }
    }
}
