package org.mortise.engine.storage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
import org.mortise.staging.ArrowTypes;

/** The most compact Arrow form of a column, given all of its values. */
record ColumnLayout(Field field, ArrowArray values, Optional<ArrowArray> dictionary) {
    static ColumnLayout of(int position, DataType type, List<Piece> pieces, Spill spill, Cancellation cancellation) {
        return switch (type.storage()) {
            case EXACT -> exact(position, type, as(Piece.Numbers.class, pieces));
            case REAL ->
                plain(
                        position,
                        FieldType.nullable(ArrowTypes.of(type)),
                        ArrowArray.ofNumbers(as(Piece.Numbers.class, pieces), Double.BYTES));
            case BYTES -> {
                List<Piece.Varying> values = as(Piece.Varying.class, pieces);
                yield DictionaryBuilder.encode(values, spill, cancellation)
                        .map(encoded -> coded(position, type, encoded))
                        .orElseGet(() -> bytes(position, type, values));
            }
        };
    }

    private static <P> List<P> as(Class<P> kind, List<Piece> pieces) {
        return pieces.stream().map(kind::cast).toList();
    }

    private static ColumnLayout exact(int position, DataType type, List<Piece.Numbers> pieces) {
        int width = widthOf(pieces);
        ArrowArray values = ArrowArray.ofNumbers(pieces, width);
        if (width == Packing.WIDE) {
            return plain(position, FieldType.nullable(ArrowTypes.of(type)), values);
        }
        boolean empty = values.nullCount() == values.rows();
        long min =
                empty ? 0 : pieces.stream().mapToLong(Piece.Numbers::min).min().orElseThrow();
        long max =
                empty ? 0 : pieces.stream().mapToLong(Piece.Numbers::max).max().orElseThrow();
        Map<String, String> bounds = Map.of(MappedFile.MIN, Long.toString(min), MappedFile.MAX, Long.toString(max));
        return plain(position, new FieldType(true, integer(width), null, bounds), values);
    }

    private static ColumnLayout bytes(int position, DataType type, List<Piece.Varying> pieces) {
        if (ArrowArray.bytesOf(pieces) <= Integer.MAX_VALUE) {
            return plain(position, FieldType.nullable(ArrowTypes.of(type)), ArrowArray.ofBytes(pieces, Integer.BYTES));
        }
        ArrowType large =
                type.kind() == TypeKind.BINARY ? ArrowType.LargeBinary.INSTANCE : ArrowType.LargeUtf8.INSTANCE;
        return plain(position, FieldType.nullable(large), ArrowArray.ofBytes(pieces, Long.BYTES));
    }

    private static ColumnLayout coded(int position, DataType type, DictionaryBuilder.Encoded encoded) {
        int width = widthOf(encoded.codes());
        DictionaryEncoding encoding = new DictionaryEncoding(position, false, integer(width));
        return new ColumnLayout(
                field(position, new FieldType(true, ArrowTypes.of(type), encoding)),
                ArrowArray.ofNumbers(encoded.codes(), width),
                Optional.of(ArrowArray.ofBytes(List.of(encoded.entries()), Integer.BYTES)));
    }

    private static ColumnLayout plain(int position, FieldType type, ArrowArray values) {
        return new ColumnLayout(field(position, type), values, Optional.empty());
    }

    private static Field field(int position, FieldType type) {
        return new Field("c" + position, type, List.of());
    }

    private static int widthOf(List<Piece.Numbers> pieces) {
        return pieces.stream().mapToInt(Piece.Numbers::width).max().orElse(Byte.BYTES);
    }

    private static ArrowType.Int integer(int width) {
        return new ArrowType.Int(width * Byte.SIZE, true);
    }
}
