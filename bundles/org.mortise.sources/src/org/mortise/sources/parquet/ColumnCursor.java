package org.mortise.sources.parquet;

import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.mortise.sources.typed.TypedFile;
import org.mortise.sources.typed.ValueSink;

/**
 * One field of one row group, which can only be decoded in order. Each part orders its rows here, and whichever thread
 * comes first decodes all that were ordered up to its own. So threads work on different columns of a large row group.
 */
final class ColumnCursor {
    private final MessageType schema;
    private final PageReadStore pages;
    private final String writer;
    private final Queue<Order> orders = new ConcurrentLinkedQueue<>();
    private Decoder decoder;

    /** Rows that one part wants. */
    private static final class Order {
        private final int rows;
        private final ValueSink sink;
        private boolean done;

        private Order(int rows, ValueSink sink) {
            this.rows = rows;
            this.sink = sink;
        }
    }

    @FunctionalInterface
    private interface Decoder {
        void decode(int rows, ValueSink sink) throws IOException;
    }

    /** @param writer the program that made the file, some of whose faults the library works round */
    ColumnCursor(Type field, PageReadStore pages, String writer) {
        schema = new MessageType("row", field);
        this.pages = pages;
        this.writer = writer;
    }

    static boolean isFlat(Type field) {
        return field.isPrimitive() && !field.isRepetition(Type.Repetition.REPEATED);
    }

    /** Orders the next rows, and gives the work that delivers them. */
    TypedFile.Decoding order(int rows, ValueSink sink) {
        Order order = new Order(rows, sink);
        orders.add(order);
        return () -> deliver(order);
    }

    private synchronized void deliver(Order wanted) throws IOException {
        if (decoder == null) {
            decoder = isFlat(schema.getType(0)) ? flat() : nested();
        }
        while (!wanted.done) {
            Order next = orders.element();
            decoder.decode(next.rows, next.sink);
            orders.remove().done = true;
        }
    }

    private Decoder flat() {
        ColumnDescriptor column = schema.getColumns().getFirst();
        Leaf leaf = new Leaf(column.getPrimitiveType());
        ColumnReader reader = new ColumnReadStoreImpl(pages, new Root(leaf), schema, writer).getColumnReader(column);
        if (pages.getPageReader(column).getTotalValueCount() != pages.getRowCount()) {
            throw new IllegalStateException("a column has another number of rows than its row group");
        }
        return (rows, sink) -> {
            leaf.into(sink);
            for (int row = 0; row < rows; row++) {
                if (reader.getCurrentDefinitionLevel() == column.getMaxDefinitionLevel()) {
                    reader.writeCurrentValueToConverter();
                } else {
                    sink.putNull();
                }
                reader.consume();
            }
        };
    }

    private Decoder nested() {
        RecordReader<Group> records = new ColumnIOFactory(writer)
                .getColumnIO(schema)
                .getRecordReader(pages, new GroupRecordConverter(schema));
        Nesting nesting = new Nesting();
        return (rows, sink) -> {
            for (int row = 0; row < rows; row++) {
                nesting.putField(records.read(), 0, sink);
            }
        };
    }

    private static final class Root extends GroupConverter {
        private final Leaf leaf;

        Root(Leaf leaf) {
            this.leaf = leaf;
        }

        @Override
        public Converter getConverter(int field) {
            return leaf;
        }

        @Override
        public void start() {
            // Only the leaf is driven.
        }

        @Override
        public void end() {
            // Only the leaf is driven.
        }
    }
}
