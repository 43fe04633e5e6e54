package org.mortise.sources.hadoop;

import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.orc.TypeDescription;
import org.mortise.model.DataType;
import org.mortise.sources.typed.JsonSink;
import org.mortise.sources.typed.TypedFile;
import org.mortise.sources.typed.ValueSink;

/** Gives the values in ORC's vectors their meaning. */
final class OrcValues {
    private static final int MILLIS_PER_SECOND = 1000;

    private final long clockShift;

    /** @param clockShift the milliseconds to add to each timestamp without a zone */
    OrcValues(long clockShift) {
        this.clockShift = clockShift;
    }

    static TypedFile.Field fieldOf(String name, TypeDescription stored) {
        DataType type = switch (stored.getCategory()) {
            case BOOLEAN -> DataType.BOOLEAN;
            case BYTE, SHORT, INT -> DataType.INT;
            case LONG -> DataType.LONG;
            case FLOAT, DOUBLE -> DataType.DOUBLE;
            case STRING, VARCHAR, CHAR -> DataType.TEXT;
            case BINARY, Geometry, Geography -> DataType.BINARY;
            case DECIMAL -> TypedFile.decimal(stored.getPrecision(), stored.getScale());
            case DATE -> DataType.DATE;
            case TIMESTAMP -> DataType.TIMESTAMP;
            case TIMESTAMP_INSTANT -> DataType.TIMESTAMPTZ;
            case LIST, MAP, STRUCT, UNION -> DataType.JSON;
        };
        return new TypedFile.Field(name, type, type.equals(DataType.TIMESTAMP) || type.equals(DataType.TIMESTAMPTZ));
    }

    void put(TypeDescription type, ColumnVector vector, int index, ValueSink sink) throws IOException {
        int row = vector.isRepeating ? 0 : index;
        if (!vector.noNulls && vector.isNull[row]) {
            sink.putNull();
            return;
        }
        switch (type.getCategory()) {
            case BOOLEAN -> sink.putBoolean(((LongColumnVector) vector).vector[row] != 0);
            case BYTE, SHORT, INT, LONG -> sink.putLong(((LongColumnVector) vector).vector[row]);
            case DATE -> sink.putDate(((LongColumnVector) vector).vector[row]);
            case FLOAT -> sink.putFloat((float) ((DoubleColumnVector) vector).vector[row]);
            case DOUBLE -> sink.putDouble(((DoubleColumnVector) vector).vector[row]);
            case STRING, VARCHAR, CHAR -> putBytes((BytesColumnVector) vector, row, true, sink);
            case BINARY, Geometry, Geography -> putBytes((BytesColumnVector) vector, row, false, sink);
            case DECIMAL -> putDecimal(vector, row, sink);
            case TIMESTAMP, TIMESTAMP_INSTANT -> putMoment(type, (TimestampColumnVector) vector, row, sink);
            case LIST -> JsonSink.put(sink, json -> putList(type, (ListColumnVector) vector, row, json));
            case MAP -> JsonSink.put(sink, json -> putMap(type, (MapColumnVector) vector, row, json));
            case STRUCT -> JsonSink.put(sink, json -> putStruct(type, (StructColumnVector) vector, row, json));
            case UNION -> {
                UnionColumnVector union = (UnionColumnVector) vector;
                JsonSink.put(
                        sink,
                        json -> put(type.getChildren().get(union.tags[row]), union.fields[union.tags[row]], row, json));
            }
        }
    }

    private static void putBytes(BytesColumnVector vector, int row, boolean isText, ValueSink sink) {
        if (vector.length[row] == 0) {
            sink.putText("");
        } else if (isText) {
            sink.putUtf8(vector.vector[row], vector.start[row], vector.length[row]);
        } else {
            sink.putBytes(vector.vector[row], vector.start[row], vector.length[row]);
        }
    }

    private static void putDecimal(ColumnVector vector, int row, ValueSink sink) {
        if (vector instanceof Decimal64ColumnVector narrow) {
            sink.putDecimal(narrow.vector[row], narrow.scale);
        } else {
            sink.putDecimal(
                    ((DecimalColumnVector) vector).vector[row].getHiveDecimal().bigDecimalValue());
        }
    }

    private void putMoment(TypeDescription type, TimestampColumnVector vector, int row, ValueSink sink) {
        if (type.getCategory() == TypeDescription.Category.TIMESTAMP) {
            sink.putTimestamp(Math.floorDiv(vector.time[row] + clockShift, MILLIS_PER_SECOND), vector.nanos[row]);
        } else {
            sink.putInstant(Math.floorDiv(vector.time[row], MILLIS_PER_SECOND), vector.nanos[row]);
        }
    }

    private void putList(TypeDescription type, ListColumnVector list, int row, JsonSink json) throws IOException {
        json.startArray();
        for (int i = 0; i < list.lengths[row]; i++) {
            put(type.getChildren().getFirst(), list.child, (int) list.offsets[row] + i, json);
        }
        json.endArray();
    }

    /** As ORC's own tools write a map. */
    private void putMap(TypeDescription type, MapColumnVector map, int row, JsonSink json) throws IOException {
        json.startArray();
        for (int i = 0; i < map.lengths[row]; i++) {
            json.startObject();
            json.key("key");
            put(type.getChildren().getFirst(), map.keys, (int) map.offsets[row] + i, json);
            json.key("value");
            put(type.getChildren().getLast(), map.values, (int) map.offsets[row] + i, json);
            json.endObject();
        }
        json.endArray();
    }

    private void putStruct(TypeDescription type, StructColumnVector struct, int row, JsonSink json) throws IOException {
        json.startObject();
        for (int field = 0; field < struct.fields.length; field++) {
            json.key(type.getFieldNames().get(field));
            put(type.getChildren().get(field), struct.fields[field], row, json);
        }
        json.endObject();
    }
}
