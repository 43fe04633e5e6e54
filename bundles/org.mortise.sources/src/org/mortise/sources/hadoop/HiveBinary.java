package org.mortise.sources.hadoop;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.Header;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.TypedFile;
import org.mortise.sources.typed.ValueSink;

/**
 * An RC file with the binary cells of Hive's default serializer. They can only be read by the types that are declared.
 */
public final class HiveBinary implements TypedFile {
    private static final int ROWS_JUDGED = 100;

    /** Stands for the empty text, since a cell without bytes is null. */
    private static final ByteBuffer EMPTY_TEXT =
            ByteBuffer.wrap(new byte[] {(byte) 0xBF}).asReadOnlyBuffer();

    private final ColumnarRecords records;
    private int[] selected;
    private List<DataType> types;

    public HiveBinary(SourceFile file) throws IOException {
        records = new ColumnarRecords(file);
    }

    /**
     * Whether the first rows have bytes that no text has. Hive's text uses the first three to separate nested values.
     */
    public static boolean isBinary(SourceFile file, Charset encoding) {
        return file.readAs(HiveText.COLUMNAR, () -> {
            try (ColumnarRecords first = new ColumnarRecords(file)) {
                for (int row = 0; row < ROWS_JUDGED && first.next(); row++) {
                    if (first.cells().stream()
                            .map(cell -> encoding.decode(cell).toString())
                            .anyMatch(
                                    cell -> cell.matches("(?s)\\p{Cntrl}|.*[\\x00\\x04-\\x08\\x0e-\\x1f\\ufffd].*"))) {
                        return true;
                    }
                }
                return false;
            }
        });
    }

    @Override
    public List<Field> fields() {
        return Header.blank(records.width()).names().stream()
                .map(name -> new Field(name, DataType.BINARY))
                .toList();
    }

    @Override
    public int[] fieldsOf(List<Column> columns, String file) {
        return ColumnMatcher.byPosition(columns, Header.blank(records.width()), file + ":1");
    }

    @Override
    public void select(int[] fields, List<DataType> declared) {
        selected = fields;
        types = declared;
    }

    @Override
    public Optional<Portion> next(RowBuffer rows, int size) throws IOException {
        return records.fill(rows, size, () -> {
            List<ByteBuffer> cells = records.cells();
            for (int column = 0; column < selected.length; column++) {
                ByteBuffer cell = cells.get(selected[column]);
                byte[] bytes = Arrays.copyOfRange(cell.array(), cell.position(), cell.limit());
                if (bytes.length == 0) {
                    rows.column(column).putNull();
                } else if (!put(bytes, types.get(column), rows.column(column))) {
                    rows.column(column)
                            .putBad(
                                    HexFormat.of().formatHex(bytes),
                                    "is not how Hive stores a " + types.get(column)
                                            + "; give the column the type that it has in Hive");
                }
            }
        });
    }

    /** Tells whether the bytes can be of this type. */
    private static boolean put(byte[] bytes, DataType type, ValueSink sink) throws IOException {
        ByteBuffer cell = ByteBuffer.wrap(bytes);
        int first = WritableUtils.decodeVIntSize(bytes[0]);
        if (!hasLength(bytes, type, first)) {
            return false;
        }
        switch (type.kind()) {
            case TEXT, JSON -> sink.putUtf8(bytes, 0, cell.equals(EMPTY_TEXT) ? 0 : bytes.length);
            case BINARY -> sink.putBytes(bytes);
            case BOOLEAN -> sink.putBoolean(bytes[0] != 0);
            case INT, LONG -> sink.putLong(WritableComparator.readVLong(bytes, 0));
            case DATE -> sink.putDate(WritableComparator.readVLong(bytes, 0));
            case DOUBLE -> {
                if (bytes.length == Float.BYTES) {
                    sink.putFloat(cell.getFloat());
                } else {
                    sink.putDouble(cell.getDouble());
                }
            }
            case DECIMAL -> sink.putDecimal(bytes, first + 1, bytes[first], bytes[0]);
            case TIMESTAMP, TIMESTAMPTZ, TIME -> {
                TimestampWritableV2 moment = new TimestampWritableV2(bytes, 0);
                sink.putTimestamp(moment.getSeconds(), moment.getNanos());
            }
        }
        return true;
    }

    /** @param first how long a number of varying length would be that starts the cell */
    private static boolean hasLength(byte[] bytes, DataType type, int first) {
        return switch (type.kind()) {
            case TEXT, JSON, BINARY -> true;
            case BOOLEAN -> bytes.length == 1 && (bytes[0] == 0 || bytes[0] == 1);
            case INT, LONG, DATE -> bytes.length == first;
            case DOUBLE -> bytes.length == Double.BYTES || bytes.length == Float.BYTES;
            case DECIMAL -> first == 1 && bytes.length > 2 && bytes.length == 2 + bytes[1];
            case TIMESTAMP, TIMESTAMPTZ ->
                bytes.length >= Integer.BYTES
                        && TimestampWritableV2.getTotalLength(Arrays.copyOf(bytes, 2 * Long.BYTES + Integer.BYTES), 0)
                                == bytes.length;
            case TIME -> false;
        };
    }

    @Override
    public void close() {
        records.close();
    }
}
