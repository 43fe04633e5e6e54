package org.mortise.sources.csv;

import java.io.IOException;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.mortise.model.MortiseException;
import org.mortise.model.csv.Dialect;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Characters;

/** Decodes a file and cuts it into chunks of whole rows, leaving out the lines that its dialect skips. */
public final class Chunker implements AutoCloseable {

    /** The longest row, in characters. */
    public static final int MAX_ROW = 16_000_000;

    private static final int READ_BYTES = 1 << 16;

    private final SourceFile file;
    private final Dialect dialect;
    private final FileChannel channel;
    private final Reader reader;
    private final int size;
    private char[] buffer;
    private int filled;
    private long line = 1;
    private long bytesGiven;
    private boolean ended;

    public Chunker(SourceFile file, Dialect dialect, int size) {
        this.file = file;
        this.dialect = dialect;
        this.size = Math.clamp(file.size() + 1, 1, Math.min(size, MAX_ROW));
        buffer = new char[this.size];
        try {
            channel = FileChannel.open(file.path());
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
        try {
            reader = decode(channel, dialect.encoding());
        } catch (IOException failure) {
            close();
            throw file.unreadable(failure);
        }
    }

    /** Invalid bytes are marked and travel on, so that the error can name their line, column and value. */
    public static Reader decode(FileChannel channel, Charset encoding) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(Channels.newInputStream(channel))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        CharsetDecoder decoder = (bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(Characters.INVALID));
        return Channels.newReader(Channels.newChannel(bytes), decoder, READ_BYTES);
    }

    /** The next chunk, which may be empty, or nothing at the end. */
    public Optional<Chunk> next() {
        if (ended) {
            return Optional.empty();
        }
        try {
            boolean skipping = line <= dialect.skip();
            // Title lines are not CSV, so a quote in them means nothing.
            Chunk chunk = read(skipping ? "" : dialect.quote());
            if (skipping) {
                Chunk rest = chunk.withoutLines(dialect.skip() - line + 1);
                consume(chunk.text().length() - rest.text().length());
                line = rest.firstLine();
                ended &= filled == 0;
                return Optional.of(new Chunk("", line, chunk.bytes()));
            }
            consume(chunk.text().length());
            line = chunk.nextLine();
            return Optional.of(chunk);
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    private Chunk read(String quote) throws IOException {
        for (int wanted = Math.max(size, filled); ; wanted = (int) Math.min(2L * wanted, MAX_ROW)) {
            fill(wanted);
            String text = new String(buffer, 0, filled);
            int cut = ended ? filled : RowBoundary.last(text, dialect.delimiter(), quote);
            if (cut > 0 || ended) {
                long bytes = channel.position() - bytesGiven;
                bytesGiven += bytes;
                return new Chunk(text.substring(0, cut), line, bytes);
            }
            if (wanted == MAX_ROW) {
                throw new MortiseException(file.name() + ":" + line + ": the row that starts "
                        + Characters.shown(text) + " is longer than the limit of 16 million characters;"
                        + " perhaps a quote is not closed");
            }
        }
    }

    private void fill(int wanted) throws IOException {
        if (buffer.length < wanted) {
            buffer = Arrays.copyOf(buffer, wanted);
        }
        while (filled < wanted && !ended) {
            int count = reader.read(buffer, filled, wanted - filled);
            ended = count < 0;
            filled += Math.max(count, 0);
        }
    }

    private void consume(int count) {
        filled -= count;
        System.arraycopy(buffer, count, buffer, 0, filled);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }
}
