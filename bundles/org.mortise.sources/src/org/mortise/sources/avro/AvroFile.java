package org.mortise.sources.avro;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableFileInput;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.mortise.model.DataType;
import org.mortise.sources.SourceFile;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.TypedFile;
import org.mortise.sources.typed.ValueSink;

/** An open Avro file. Its blocks are unpacked in order and decoded side by side. */
public final class AvroFile implements TypedFile {
    private final SeekableFileInput input;
    private final DataFileReader<Object> reader;
    private final long length;
    private final List<String> names;
    private final List<Schema> schemas;
    private final List<AvroValue> values;
    private int[] selected;

    private record Block(int rows, byte[] bytes) {}

    public AvroFile(SourceFile file) throws IOException {
        length = file.size();
        input = new SeekableFileInput(file.path().toFile());
        try {
            reader = new DataFileReader<>(input, new GenericDatumReader<>());
            Schema root = reader.getSchema();
            boolean record = root.getType() == Schema.Type.RECORD;
            names = record ? root.getFields().stream().map(Schema.Field::name).toList() : List.of("value");
            schemas =
                    record ? root.getFields().stream().map(Schema.Field::schema).toList() : List.of(root);
            values = schemas.stream().map(AvroValue::of).toList();
        } catch (IOException | RuntimeException failure) {
            input.close();
            throw failure;
        }
    }

    @Override
    public List<Field> fields() {
        return IntStream.range(0, names.size())
                .mapToObj(i -> values.get(i).asField(names.get(i)))
                .toList();
    }

    @Override
    public void select(int[] fields, List<DataType> types) {
        selected = fields;
    }

    @Override
    public Optional<Portion> next(RowBuffer rows, int size) throws IOException {
        List<Block> blocks = new ArrayList<>();
        int count = 0;
        for (long taken = 0; taken < size && hasBlock(); ) {
            int blockRows = Math.toIntExact(reader.getBlockCount());
            ByteBuffer plain = reader.nextBlock();
            byte[] bytes = new byte[plain.remaining()];
            plain.duplicate().get(bytes);
            blocks.add(new Block(blockRows, bytes));
            count = Math.addExact(count, blockRows);
            taken += bytes.length + (long) blockRows * selected.length * RowBuffer.VALUE_BYTES;
        }
        return blocks.isEmpty()
                ? Optional.empty()
                : Optional.of(new Portion(count, (double) reader.previousSync() / length, () -> decode(blocks, rows)));
    }

    /** The library takes a block that is cut short, or has no rows, for the file's end. */
    private boolean hasBlock() throws IOException {
        while (reader.previousSync() < length) {
            if (reader.hasNext() && reader.getBlockCount() > 0) {
                return true;
            }
            if (reader.getBlockCount() != 0 || !skipEmptyBlock()) {
                throw new EOFException();
            }
        }
        return false;
    }

    private boolean skipEmptyBlock() throws IOException {
        long start = reader.previousSync();
        input.seek(start);
        boolean isEmpty = input.read() == 0;
        reader.sync(start);
        return isEmpty && reader.previousSync() > start;
    }

    private void decode(List<Block> blocks, RowBuffer rows) throws IOException {
        // A field that several columns read takes several passes.
        for (BitSet open = all(); !open.isEmpty(); ) {
            ValueSink[] sinks = new ValueSink[values.size()];
            for (int column = open.nextSetBit(0); column >= 0; column = open.nextSetBit(column + 1)) {
                if (sinks[selected[column]] == null) {
                    sinks[selected[column]] = rows.column(column);
                    open.clear(column);
                }
            }
            for (Block block : blocks) {
                decode(block, sinks);
            }
        }
    }

    private BitSet all() {
        BitSet columns = new BitSet();
        columns.set(0, selected.length);
        return columns;
    }

    private void decode(Block block, ValueSink[] sinks) throws IOException {
        BinaryDecoder in = DecoderFactory.get().binaryDecoder(block.bytes(), null);
        for (int row = 0; row < block.rows(); row++) {
            for (int field = 0; field < sinks.length; field++) {
                if (sinks[field] == null) {
                    GenericDatumReader.skip(schemas.get(field), in);
                } else {
                    values.get(field).read(in, sinks[field]);
                }
            }
        }
        if (!in.isEnd()) {
            throw new IOException("a block holds more than its rows");
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
