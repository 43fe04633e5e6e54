package org.mortise.sources.avro;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.typed.Display;
import org.mortise.sources.typed.JsonSink;
import org.mortise.sources.typed.TypedFile;
import org.mortise.sources.typed.ValueSink;

/** Reads the values of one Avro schema straight from their encoding. Threads may share it. */
final class AvroValue {
    private static final long THOUSAND = 1000;

    private final Schema schema;
    private final String logical;
    private final int scale;
    private final long perSecond;
    private final DataType type;
    private final List<AvroValue> parts = new ArrayList<>();

    /** @param known the values made so far, since a record may contain itself */
    private AvroValue(Schema schema, Map<Schema, AvroValue> known) {
        this.schema = schema;
        known.put(schema, this);
        logical = schema.getLogicalType() == null ? "" : schema.getLogicalType().getName();
        scale = schema.getLogicalType() instanceof LogicalTypes.Decimal decimal ? decimal.getScale() : 0;
        perSecond = logical.endsWith("millis")
                ? THOUSAND
                : logical.endsWith("micros") ? THOUSAND * THOUSAND : ValueSink.NANOS_PER_SECOND;
        type = typeOf(schema);
        List<Schema> inner = switch (schema.getType()) {
            case RECORD -> schema.getFields().stream().map(Schema.Field::schema).toList();
            case UNION -> schema.getTypes();
            case ARRAY -> List.of(schema.getElementType());
            case MAP -> List.of(schema.getValueType());
            case ENUM, FIXED, STRING, BYTES, INT, LONG, FLOAT, DOUBLE, BOOLEAN, NULL -> List.of();
        };
        inner.forEach(part -> parts.add(known.containsKey(part) ? known.get(part) : new AvroValue(part, known)));
    }

    static AvroValue of(Schema schema) {
        return new AvroValue(schema, new IdentityHashMap<>());
    }

    private static DataType typeOf(Schema schema) {
        if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            return TypedFile.decimal(decimal.getPrecision(), decimal.getScale());
        }
        return switch (schema.getLogicalType() == null
                ? ""
                : schema.getLogicalType().getName()) {
            case "date" -> DataType.DATE;
            case "time-millis", "time-micros" -> DataType.TIME;
            case "timestamp-millis", "timestamp-micros", "timestamp-nanos" -> DataType.TIMESTAMPTZ;
            case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" -> DataType.TIMESTAMP;
            case "uuid" -> DataType.TEXT;
            default ->
                switch (schema.getType()) {
                    case BOOLEAN -> DataType.BOOLEAN;
                    case INT -> DataType.INT;
                    case LONG -> DataType.LONG;
                    case FLOAT, DOUBLE -> DataType.DOUBLE;
                    case STRING, ENUM, NULL -> DataType.TEXT;
                    case BYTES, FIXED -> DataType.BINARY;
                    case RECORD, ARRAY, MAP -> DataType.JSON;
                    case UNION -> unionType(schema);
                };
        };
    }

    private static DataType unionType(Schema union) {
        Set<DataType> types = union.getTypes().stream()
                .filter(each -> each.getType() != Schema.Type.NULL)
                .map(AvroValue::typeOf)
                .collect(Collectors.toSet());
        if (types.equals(Set.of(DataType.INT, DataType.LONG))) {
            return DataType.LONG;
        }
        return types.size() > 1 ? DataType.JSON : types.stream().findFirst().orElse(DataType.TEXT);
    }

    TypedFile.Field asField(String name) {
        boolean nanos = logical.endsWith("nanos")
                || schema.isUnion() && parts.stream().anyMatch(part -> part.logical.endsWith("nanos"));
        return new TypedFile.Field(name, type, nanos);
    }

    void read(Decoder in, ValueSink sink) throws IOException {
        switch (schema.getType()) {
            case NULL -> sink.putNull();
            case BOOLEAN -> sink.putBoolean(in.readBoolean());
            case INT -> putInteger(in.readInt(), sink);
            case LONG -> putInteger(in.readLong(), sink);
            case FLOAT -> sink.putFloat(in.readFloat());
            case DOUBLE -> sink.putDouble(in.readDouble());
            case ENUM -> sink.putText(schema.getEnumSymbols().get(in.readEnum()));
            case STRING -> readText(in, sink);
            case BYTES -> putBytes(in.readBytes(null), sink);
            case FIXED -> {
                byte[] bytes = new byte[schema.getFixedSize()];
                in.readFixed(bytes);
                putBytes(ByteBuffer.wrap(bytes), sink);
            }
            case UNION -> readBranch(parts.get(in.readIndex()), in, sink);
            case RECORD -> JsonSink.put(sink, json -> readRecord(in, json));
            case ARRAY -> JsonSink.put(sink, json -> readArray(in, json));
            case MAP -> JsonSink.put(sink, json -> readMap(in, json));
        }
    }

    private void readBranch(AvroValue branch, Decoder in, ValueSink sink) throws IOException {
        if (type.kind() == TypeKind.JSON && branch.schema.getType() != Schema.Type.NULL) {
            JsonSink.put(sink, json -> branch.read(in, json));
        } else {
            branch.read(in, sink);
        }
    }

    private static void readText(Decoder in, ValueSink sink) throws IOException {
        ByteBuffer text = in.readBytes(null);
        sink.putUtf8(text.array(), 0, text.limit());
    }

    private void putInteger(long value, ValueSink sink) {
        if (type.isInteger()) {
            sink.putLong(value);
        } else if (type.kind() == TypeKind.DATE) {
            sink.putDate(value);
        } else if (type.kind() == TypeKind.TIME) {
            sink.putTime(Math.multiplyExact(value, ValueSink.NANOS_PER_SECOND / perSecond));
        } else {
            sink.putMoment(value, perSecond, type.kind() == TypeKind.TIMESTAMPTZ);
        }
    }

    private void putBytes(ByteBuffer bytes, ValueSink sink) {
        switch (logical) {
            case "decimal" -> sink.putDecimal(bytes.array(), 0, bytes.limit(), scale);
            case "uuid" -> sink.putText(Display.uuid(bytes));
            default -> sink.putBytes(bytes.array(), 0, bytes.limit());
        }
    }

    private void readRecord(Decoder in, JsonSink json) throws IOException {
        json.startObject();
        for (int i = 0; i < parts.size(); i++) {
            json.key(schema.getFields().get(i).name());
            parts.get(i).read(in, json);
        }
        json.endObject();
    }

    private void readArray(Decoder in, JsonSink json) throws IOException {
        json.startArray();
        for (long left = in.readArrayStart(); left > 0; left = left > 1 ? left - 1 : in.arrayNext()) {
            parts.getFirst().read(in, json);
        }
        json.endArray();
    }

    private void readMap(Decoder in, JsonSink json) throws IOException {
        json.startObject();
        for (long left = in.readMapStart(); left > 0; left = left > 1 ? left - 1 : in.mapNext()) {
            json.nextIsKey();
            readText(in, json);
            parts.getFirst().read(in, json);
        }
        json.endObject();
    }
}
