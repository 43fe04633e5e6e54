package org.mortise.sources.parquet;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Map;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.Type;
import org.mortise.sources.typed.JsonSink;
import org.mortise.sources.typed.ValueSink;

/** Writes Parquet's groups as JSON, reading lists and maps by the format's rules for old files too. */
final class Nesting {
    private final Map<Type, Leaf> leaves = new IdentityHashMap<>();

    /** Gives the sink a field of a group: an array if it is repeated, and null if it is absent. */
    void putField(Group group, int field, ValueSink sink) throws IOException {
        int count = group.getFieldRepetitionCount(field);
        if (group.getType().getType(field).isRepetition(Type.Repetition.REPEATED)) {
            JsonSink.put(sink, json -> {
                json.startArray();
                for (int index = 0; index < count; index++) {
                    putValue(group, field, index, json);
                }
                json.endArray();
            });
        } else if (count == 0) {
            sink.putNull();
        } else {
            putValue(group, field, 0, sink);
        }
    }

    private void putValue(Group group, int field, int index, ValueSink sink) throws IOException {
        Type type = group.getType().getType(field);
        if (!type.isPrimitive()) {
            JsonSink.put(sink, json -> putGroup(group.getGroup(field, index), json));
            return;
        }
        Leaf leaf = leaves.computeIfAbsent(type, _ -> new Leaf(type.asPrimitiveType()))
                .into(sink);
        switch (type.asPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> leaf.addBoolean(group.getBoolean(field, index));
            case INT32 -> leaf.addInt(group.getInteger(field, index));
            case INT64 -> leaf.addLong(group.getLong(field, index));
            case FLOAT -> leaf.addFloat(group.getFloat(field, index));
            case DOUBLE -> leaf.addDouble(group.getDouble(field, index));
            case INT96 -> leaf.addBinary(group.getInt96(field, index));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> leaf.addBinary(group.getBinary(field, index));
        }
    }

    private void putGroup(Group group, JsonSink json) throws IOException {
        GroupType type = group.getType();
        boolean wrapsEntries = type.getFieldCount() == 1 && type.getType(0).isRepetition(Type.Repetition.REPEATED);
        switch (type.getLogicalTypeAnnotation()) {
            case ListLogicalTypeAnnotation _ when wrapsEntries -> putList(group, json);
            case MapLogicalTypeAnnotation _, MapKeyValueTypeAnnotation _ when wrapsEntries -> putMap(group, json);
            case null, default -> {
                json.startObject();
                for (int field = 0; field < type.getFieldCount(); field++) {
                    json.key(type.getFieldName(field));
                    putField(group, field, json);
                }
                json.endObject();
            }
        }
    }

    private void putList(Group list, JsonSink json) throws IOException {
        Type entry = list.getType().getType(0);
        if (entry.isPrimitive()
                || entry.asGroupType().getFieldCount() > 1
                || entry.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED)
                || entry.getName().equals("array")
                || entry.getName().equals(list.getType().getName() + "_tuple")) {
            putField(list, 0, json);
            return;
        }
        json.startArray();
        for (int index = 0; index < list.getFieldRepetitionCount(0); index++) {
            putField(list.getGroup(0, index), 0, json);
        }
        json.endArray();
    }

    private void putMap(Group map, JsonSink json) throws IOException {
        json.startObject();
        for (int index = 0; index < map.getFieldRepetitionCount(0); index++) {
            Group entry = map.getGroup(0, index);
            json.nextIsKey();
            putField(entry, 0, json);
            if (entry.getType().getFieldCount() > 1) {
                putField(entry, 1, json);
            } else {
                json.putNull();
            }
        }
        json.endObject();
    }
}
