package org.mortise.sources.hadoop;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.RecordReaderImpl;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.TypedFile;

/** An open ORC file. Only the selected columns are read, a stripe at a time. */
public final class OrcTable implements TypedFile {
    /** Timestamps count from here, in the zone of their writer. */
    private static final LocalDateTime ORC_EPOCH = LocalDateTime.of(2015, 1, 1, 0, 0);

    private final SourceFile file;
    private final OrcFile.ReaderOptions options;
    private final Reader reader;
    private final List<String> names;
    private final List<TypeDescription> types;
    private RecordReader records;
    private VectorizedRowBatch batch;
    private OrcValues values;
    private int[] selected;
    private long taken;

    public OrcTable(SourceFile file) throws IOException {
        this.file = file;
        if (!file.start().startsWith("ORC")) {
            throw new IOException("it does not start with ORC");
        }
        Configuration configuration = LocalFiles.configuration();
        options = OrcFile.readerOptions(configuration)
                .filesystem(LocalFiles.system(configuration))
                .useUTCTimestamp(true)
                .convertToProlepticGregorian(true);
        reader = OrcFile.createReader(LocalFiles.pathOf(file), options);
        TypeDescription root = reader.getSchema();
        boolean struct = root.getCategory() == TypeDescription.Category.STRUCT;
        names = struct ? root.getFieldNames() : List.of("value");
        types = struct ? root.getChildren() : List.of(root);
    }

    @Override
    public List<Field> fields() {
        return IntStream.range(0, names.size())
                .mapToObj(i -> OrcValues.fieldOf(names.get(i), types.get(i)))
                .toList();
    }

    @Override
    public void select(int[] fields, List<DataType> declared) throws IOException {
        // Without its key, the library would give a column's masked copy, which is mostly null.
        if (reader.getEncryptionVariants().length > 0) {
            throw new MortiseException(file.name()
                    + " is an encrypted ORC file, and Mortise takes no keys; write it again without encryption");
        }
        selected = fields;
        boolean[] included = new boolean[reader.getSchema().getMaximumId() + 1];
        included[0] = true;
        IntStream.of(fields)
                .mapToObj(types::get)
                .forEach(type -> Arrays.fill(included, type.getId(), type.getMaximumId() + 1, true));
        records = reader.rows(reader.options().include(included));
        batch = reader.getSchema().createRowBatchV2();
        values = new OrcValues(0);
        if (lacksZone()) {
            // The library takes this machine's zone for the writer's. Told to convert nothing, it only adds its offset.
            records.close();
            options.useUTCTimestamp(false);
            records = OrcFile.createReader(LocalFiles.pathOf(file), options)
                    .rows(reader.options().include(included));
            values = new OrcValues(TimeZone.getDefault()
                    .getOffset(ORC_EPOCH.toInstant(ZoneOffset.UTC).toEpochMilli()));
        }
    }

    private boolean lacksZone() throws IOException {
        return !reader.getStripes().isEmpty()
                && ((RecordReaderImpl) records)
                        .readStripeFooter(reader.getStripes().getFirst())
                        .getWriterTimezone()
                        .isEmpty();
    }

    @Override
    public Optional<Portion> next(RowBuffer rows, int size) throws IOException {
        while (rows.size() < size && records.nextBatch(batch)) {
            for (int column = 0; column < selected.length; column++) {
                for (int row = 0; row < batch.size; row++) {
                    values.put(types.get(selected[column]), batch.cols[selected[column]], row, rows.column(column));
                }
            }
        }
        taken += rows.rows();
        if (rows.rows() == 0 && taken != reader.getNumberOfRows()) {
            throw new IOException("its stripes have another number of rows than its footer says");
        }
        return Optional.of(new Portion(rows.rows(), (double) taken / reader.getNumberOfRows(), Decoding.NONE))
                .filter(portion -> portion.rows() > 0);
    }

    @Override
    public void close() throws IOException {
        try (reader) {
            if (records != null) {
                records.close();
            }
        }
    }
}
