package org.mortise.sources.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.crypto.ParquetCryptoRuntimeException;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.TypedFile;

/** An open Parquet file. Only the selected columns are read, a row group at a time. */
public final class ParquetFile implements TypedFile {
    private final SourceFile file;
    private final ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(new PageCodecs())
            .usePageChecksumVerification(true)
            .build();
    private final ParquetFileReader reader;
    private final MessageType schema;
    private final List<ColumnCursor> cursors = new ArrayList<>();
    private List<Type> selected;
    private int group;
    private long left;
    private long taken;
    private double rowBytes;

    public ParquetFile(SourceFile file) throws IOException {
        this.file = file;
        try {
            reader = ParquetFileReader.open(new NamedFile(file), options);
        } catch (ParquetCryptoRuntimeException encrypted) {
            throw encrypted();
        }
        schema = reader.getFileMetaData().getSchema();
    }

    /** The library puts a file into its messages. */
    private static final class NamedFile extends LocalInputFile {
        NamedFile(SourceFile file) {
            super(file.path());
        }

        @Override
        public String toString() {
            return "it";
        }
    }

    private MortiseException encrypted() {
        return new MortiseException(file.name()
                + " is an encrypted Parquet file, and Mortise takes no keys; write it again without encryption");
    }

    @Override
    public List<Field> fields() {
        return schema.getFields().stream()
                .map(field -> ColumnCursor.isFlat(field)
                        ? new Leaf(field.asPrimitiveType()).asField(field.getName())
                        : new Field(field.getName(), DataType.JSON))
                .toList();
    }

    @Override
    public void select(int[] fields, List<DataType> types) {
        selected = IntStream.of(fields).mapToObj(schema::getType).toList();
    }

    @Override
    public Optional<Portion> next(RowBuffer rows, int size) throws IOException {
        while (left == 0) {
            if (group == reader.getRowGroups().size()) {
                return Optional.empty();
            }
            try {
                openGroup(reader.getRowGroups().get(group));
            } catch (ParquetCryptoRuntimeException encrypted) {
                throw encrypted();
            }
            group++;
        }
        int count = (int) Math.min(left, (long) Math.max(1, size / rowBytes));
        left -= count;
        taken += count;
        List<Decoding> columns = IntStream.range(0, cursors.size())
                .mapToObj(i -> cursors.get(i).order(count, rows.column(i)))
                .toList();
        return Optional.of(new Portion(count, (double) taken / reader.getRecordCount(), () -> {
            for (Decoding column : columns) {
                column.run();
            }
        }));
    }

    private void openGroup(BlockMetaData block) throws IOException {
        cursors.clear();
        left = block.getRowCount();
        if (left < 0) {
            throw new IOException("a row group has fewer than no rows");
        }
        if (left == 0) {
            return;
        }
        Set<Type> distinct = new LinkedHashSet<>(selected);
        PageReadStore shared = read(List.copyOf(distinct));
        for (Type field : selected) {
            // Pages are used up by reading, so a second column of the same field needs its own.
            cursors.add(new ColumnCursor(
                    field,
                    distinct.remove(field) ? shared : read(List.of(field)),
                    reader.getFileMetaData().getCreatedBy()));
        }
        Set<String> names = selected.stream().map(Type::getName).collect(Collectors.toSet());
        long stored = block.getColumns().stream()
                .filter(chunk -> names.contains(chunk.getPath().toArray()[0]))
                .mapToLong(ColumnChunkMetaData::getTotalUncompressedSize)
                .sum();
        rowBytes = selected.size() * RowBuffer.VALUE_BYTES + (double) Math.max(stored, 0) / left;
    }

    private PageReadStore read(List<Type> fields) throws IOException {
        reader.setRequestedSchema(new MessageType(schema.getName(), fields));
        return reader.readRowGroup(group);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
