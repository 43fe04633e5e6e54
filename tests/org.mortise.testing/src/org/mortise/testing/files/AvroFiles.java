package org.mortise.testing.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.ZoneOffset;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;

/** Writes files with Avro's own library. */
public final class AvroFiles {
    private static final String ORDER = """
            {"type": "record", "name": "order", "fields": [
              {"name": "id", "type": "long"},
              {"name": "customer_id", "type": "long"},
              {"name": "placed", "type": {"type": "int", "logicalType": "date"}},
              {"name": "changed", "type": {"type": "long", "logicalType": "local-timestamp-millis"}},
              {"name": "amount", "type": {"type": "bytes", "logicalType": "decimal", "precision": 12, "scale": 2}},
              {"name": "status", "type": "string"},
              {"name": "note", "type": ["null", "string"]}]}""";

    private AvroFiles() {}

    public static void write(Path file, Iterable<Order> orders, String codec) throws IOException {
        Schema schema = new Schema.Parser().parse(ORDER);
        GenericData.Record row = new GenericData.Record(schema);
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
            writer.setCodec(CodecFactory.fromString(codec)).create(schema, file.toFile());
            for (Order order : orders) {
                row.put("id", order.id());
                row.put("customer_id", order.customer());
                row.put("placed", (int) order.placed().toEpochDay());
                row.put("changed", order.changed().toInstant(ZoneOffset.UTC).toEpochMilli());
                row.put("amount", ByteBuffer.wrap(order.amount().unscaledValue().toByteArray()));
                row.put("status", order.status());
                row.put("note", order.note());
                writer.append(row);
            }
        }
    }

    /** Writes rows that are given in Avro's JSON encoding. */
    public static void write(Path file, String schemaText, String... rows) throws IOException {
        Schema schema = new Schema.Parser().parse(schemaText);
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
            writer.create(schema, file.toFile());
            for (String row : rows) {
                writer.append(new GenericDatumReader<>(schema)
                        .read(null, DecoderFactory.get().jsonDecoder(schema, row)));
            }
        }
    }
}
