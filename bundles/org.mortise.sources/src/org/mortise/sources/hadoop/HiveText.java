package org.mortise.sources.hadoop;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.Coverage;
import org.mortise.sources.text.HeadedFile;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.Slice;

/** A sequence file or RC file in which Hive keeps a table as text, with no header and \N for null. */
public final class HiveText extends HeadedFile {
    static final String SEQUENCE = "sequence";
    static final String COLUMNAR = "RC";

    private final String format;
    private final Records records;
    private final Charset encoding;
    private final int sliceSize;
    private final Coverage coverage;
    private boolean more;
    private boolean ended;
    private long number;

    private HiveText(SourceFile file, String format, Callable<Records> opener, Charset encoding, int sliceSize) {
        super(file);
        this.format = format;
        this.encoding = encoding;
        this.sliceSize = sliceSize;
        coverage = new Coverage(file.size());
        records = file.readAs(format, opener);
        start(() -> file.readAs(format, this::readFirst));
    }

    private Header readFirst() throws IOException {
        more = records.next();
        return Header.blank(
                records instanceof ColumnarRecords columnar
                        ? columnar.width()
                        : more ? records.cells().size() : 0);
    }

    public static HiveText ofSequence(SourceFile file, String delimiter, int sliceSize) {
        return new HiveText(
                file, SEQUENCE, () -> new SequenceRecords(file, delimiter), StandardCharsets.UTF_8, sliceSize);
    }

    public static HiveText ofColumnar(SourceFile file, Charset encoding, int sliceSize) {
        return new HiveText(file, COLUMNAR, () -> new ColumnarRecords(file), encoding, sliceSize);
    }

    @Override
    public int[] fieldsOf(List<Column> columns) {
        return ColumnMatcher.byPosition(columns, header(), name() + ":1");
    }

    @Override
    public Optional<Slice> next() {
        return ended ? Optional.empty() : file().readAs(format, this::take);
    }

    private Optional<Slice> take() throws IOException {
        HiveSlice slice = new HiveSlice(name(), number + 1, header().names().size(), encoding);
        for (; more && slice.size() < sliceSize; more = records.next()) {
            slice.add(records);
            number++;
        }
        ended = !more;
        slice.cover(coverage.upTo(ended ? 1 : records.fraction()));
        return Optional.of(slice);
    }

    @Override
    public String encodingAdvice() {
        return format.equals(COLUMNAR)
                ? Characters.encodingAdvice(encoding) + ", or encoding 'binary' for Hive's binary cells"
                : "";
    }

    @Override
    public void close() {
        try {
            records.close();
        } catch (IOException failure) {
            throw file().unreadable(failure);
        }
    }
}
