package org.mortise.testing.files;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.io.RCFile;
import org.apache.hadoop.hive.serde2.columnar.BytesRefArrayWritable;
import org.apache.hadoop.hive.serde2.columnar.BytesRefWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;

/** Writes files with the writers of ORC, Hadoop and Hive. */
public final class HadoopFiles {
    private static final String ORDER = "struct<id:bigint,customer_id:bigint,placed:date,changed:timestamp,"
            + "amount:decimal(12,2),status:string,note:string>";

    private HadoopFiles() {}

    private static FileSystem system(Configuration configuration) throws IOException {
        FileSystem system = new RawLocalFileSystem();
        system.initialize(URI.create("file:///"), configuration);
        return system;
    }

    private static org.apache.hadoop.fs.Path pathOf(Path file) {
        return new org.apache.hadoop.fs.Path(file.toUri());
    }

    public static void writeOrc(Path file, Iterable<Order> orders, CompressionKind codec) throws IOException {
        Configuration configuration = new Configuration(false);
        TypeDescription schema = TypeDescription.fromString(ORDER);
        OrcFile.WriterOptions options = OrcFile.writerOptions(configuration)
                .fileSystem(system(configuration))
                .setSchema(schema)
                .compress(codec)
                .useUTCTimestamp(true)
                .overwrite(true);
        try (Writer writer = OrcFile.createWriter(pathOf(file), options)) {
            VectorizedRowBatch batch = schema.createRowBatch();
            for (Order order : orders) {
                if (batch.size == batch.getMaxSize()) {
                    writer.addRowBatch(batch);
                    batch.reset();
                }
                put(order, batch, batch.size++);
            }
            writer.addRowBatch(batch);
        }
    }

    private static void put(Order order, VectorizedRowBatch batch, int row) {
        ((LongColumnVector) batch.cols[0]).vector[row] = order.id();
        ((LongColumnVector) batch.cols[1]).vector[row] = order.customer();
        ((LongColumnVector) batch.cols[2]).vector[row] = order.placed().toEpochDay();
        TimestampColumnVector changed = (TimestampColumnVector) batch.cols[3];
        changed.setIsUTC(true);
        changed.time[row] = order.changed().toInstant(ZoneOffset.UTC).toEpochMilli();
        changed.nanos[row] = 0;
        ((DecimalColumnVector) batch.cols[4]).vector[row].set(HiveDecimal.create(order.amount()));
        ((BytesColumnVector) batch.cols[5]).setVal(row, order.status().getBytes(StandardCharsets.UTF_8));
        if (order.note() == null) {
            batch.cols[6].noNulls = false;
            batch.cols[6].isNull[row] = true;
        } else {
            ((BytesColumnVector) batch.cols[6]).setVal(row, order.note().getBytes(StandardCharsets.UTF_8));
        }
    }

    /** As Hive stores a table: with empty keys, and its delimiter in the values. */
    public static void writeSequence(
            Path file, Iterable<Order> orders, CompressionType type, Class<? extends CompressionCodec> codec)
            throws IOException {
        writeSequence(
                file,
                type,
                codec,
                () -> StreamSupport.stream(orders.spliterator(), false)
                        .map(order -> Map.<Writable, Writable>entry(
                                new BytesWritable(), new Text(String.join("\001", order.cells("\\N")))))
                        .iterator());
    }

    /** @param entries at least one */
    public static void writeSequence(
            Path file,
            CompressionType type,
            Class<? extends CompressionCodec> codec,
            Iterable<Map.Entry<Writable, Writable>> entries)
            throws IOException {
        Configuration configuration = new Configuration(false);
        Map.Entry<Writable, Writable> first = entries.iterator().next();
        try (FSDataOutputStream stream = system(configuration).create(pathOf(file));
                SequenceFile.Writer writer = SequenceFile.createWriter(
                        configuration,
                        SequenceFile.Writer.stream(stream),
                        SequenceFile.Writer.keyClass(first.getKey().getClass()),
                        SequenceFile.Writer.valueClass(first.getValue().getClass()),
                        SequenceFile.Writer.compression(
                                type,
                                type == CompressionType.NONE
                                        ? null
                                        : ReflectionUtils.newInstance(codec, configuration)))) {
            for (Map.Entry<Writable, Writable> entry : entries) {
                writer.append(entry.getKey(), entry.getValue());
            }
        }
    }

    /** An RC file with cells of text. */
    public static void writeColumnar(Path file, Iterable<Order> orders, Class<? extends CompressionCodec> codec)
            throws IOException {
        writeColumnar(
                file,
                Order.NAMES.size(),
                codec,
                () -> StreamSupport.stream(orders.spliterator(), false)
                        .map(order -> {
                            BytesRefArrayWritable row = new BytesRefArrayWritable();
                            order.cells("\\N")
                                    .forEach(cell -> row.set(
                                            row.size(), new BytesRefWritable(cell.getBytes(StandardCharsets.UTF_8))));
                            return (Writable) row;
                        })
                        .iterator());
    }

    /** @param codec null for none */
    public static void writeColumnar(
            Path file, int width, Class<? extends CompressionCodec> codec, Iterable<Writable> rows) throws IOException {
        Configuration configuration = new Configuration(false);
        configuration.setInt("hive.io.rcfile.column.number.conf", width);
        RCFile.Writer writer = new RCFile.Writer(
                system(configuration),
                configuration,
                pathOf(file),
                1 << 16,
                (short) 1,
                1L << 27,
                null,
                new SequenceFile.Metadata(),
                codec == null ? null : ReflectionUtils.newInstance(codec, configuration));
        try {
            for (Writable row : rows) {
                writer.append(row);
            }
        } finally {
            writer.close();
        }
    }
}
