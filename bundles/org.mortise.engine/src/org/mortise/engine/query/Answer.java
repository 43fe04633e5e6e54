package org.mortise.engine.query;

import java.io.IOException;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.types.pojo.Schema;
import org.mortise.engine.Workers;
import org.mortise.engine.scan.Relation;
import org.mortise.engine.scan.RowSet;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.Cancellation;
import org.mortise.model.plan.QueryPlan.ResultColumn;
import org.mortise.staging.ArrowTypes;

/** The rows of a query's result, whose values are computed as they are read. It serves one thread at a time. */
public final class Answer {
    private final List<ResultColumn> columns;
    private final Relation relation;
    private final List<Kernel> kernels;
    private final RowSet rows;
    private final Cancellation cancellation;

    Answer(List<ResultColumn> columns, Relation relation, RowSet rows, Cancellation cancellation) {
        this.columns = columns;
        this.relation = relation;
        this.rows = rows;
        this.cancellation = cancellation;
        kernels = newKernels();
    }

    private List<Kernel> newKernels() {
        return columns.stream().map(column -> relation.kernel(column.term())).toList();
    }

    private ObjIntConsumer<VectorSchemaRoot> filler(List<Kernel> own) {
        Rows batch = new Rows();
        return (root, position) -> {
            rows.batch(position, batch);
            for (int column = 0; column < own.size(); column++) {
                ArrowExport.copy(own.get(column).evaluate(batch), root.getVector(column));
            }
            root.setRowCount(batch.count());
        };
    }

    /** Consecutive rows of a table are copied about as fast as a reader takes them. */
    private boolean gainsFromCores() {
        return Workers.CORES > 1
                && rows.size() > ReadAhead.BATCHES_PER_CORE * Rows.BATCH
                && (relation instanceof GroupRelation || !(rows instanceof RowSet.Run));
    }

    public long rowCount() {
        return rows.size();
    }

    /** All values of one column. */
    public Vector column(int column) {
        return valuesOf(column, rows);
    }

    private Vector valuesOf(int column, RowSet some) {
        Kernel kernel = relation.kernel(columns.get(column).term());
        Vector values = Vector.of(columns.get(column).type());
        Rows batch = new Rows();
        for (int position = 0; position < some.size(); position += batch.count()) {
            cancellation.check();
            values.appendAll(kernel.evaluate(some.batch(position, batch)));
        }
        return values;
    }

    /** Streams the rows from the start. Loading a batch may throw a {@link org.mortise.model.MortiseException}. */
    public ArrowReader open(BufferAllocator allocator) {
        return new Batches(allocator);
    }

    /** Replaces a batch's content with some of the rows. Unlike streams, several threads may do this at once. */
    public void readInto(VectorSchemaRoot batch, int first, int count) {
        RowSet part = rows.slice(first, count);
        for (int column = 0; column < columns.size(); column++) {
            ArrowExport.copy(valuesOf(column, part), batch.getVector(column));
        }
        batch.setRowCount(part.size());
    }

    private final class Batches extends ArrowReader {
        private final ObjIntConsumer<VectorSchemaRoot> filler = filler(kernels);
        private ReadAhead ahead;
        private int position;

        Batches(BufferAllocator allocator) {
            super(allocator);
        }

        @Override
        protected Schema readSchema() {
            return new Schema(columns.stream()
                    .map(column -> ArrowTypes.field(column.name(), column.type()))
                    .toList());
        }

        @Override
        public boolean loadNextBatch() throws IOException {
            prepareLoadNextBatch();
            if (position == rows.size()) {
                return false;
            }
            cancellation.check();
            VectorSchemaRoot root = getVectorSchemaRoot();
            if (position == 0 || !gainsFromCores()) {
                filler.accept(root, position);
            } else {
                if (ahead == null) {
                    ahead = new ReadAhead(root.getSchema(), allocator, rows.size(), () -> filler(newKernels()));
                }
                ahead.moveInto(root, position);
            }
            position += root.getRowCount();
            return true;
        }

        @Override
        public long bytesRead() {
            return 0;
        }

        @Override
        protected void closeReadSource() {
            // The catalog belongs to the caller.
            if (ahead != null) {
                ahead.close();
            }
        }
    }
}
