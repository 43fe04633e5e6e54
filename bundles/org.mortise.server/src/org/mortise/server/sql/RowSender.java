package org.mortise.server.sql;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.arrow.flight.FlightProducer.ServerStreamListener;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;
import org.mortise.service.Answer;

/** Streams one answer no faster than its client reads. */
final class RowSender {
    /** The engine's batches are small, and a message for each would cost more than making them. */
    private static final int ENOUGH_BYTES = 768 << 10;

    /** The first messages are smaller, so that the client starts early. */
    private static final int FIRST_BYTES = ENOUGH_BYTES / 8;

    private static final long FIRST_PAUSE_NANOS = 200_000;
    private static final long LONGEST_PAUSE_NANOS = 50_000_000;

    private final BufferAllocator allocator;
    private final Duration patience;

    /** @param patience how long a client may hold a snapshot and a query's memory without reading */
    RowSender(BufferAllocator allocator, Duration patience) {
        this.allocator = allocator;
        this.patience = patience;
    }

    void send(Answer answer, Schema announced, ServerStreamListener listener, Cancellation cancellation)
            throws IOException {
        VectorSchemaRoot batch = answer.rows().getVectorSchemaRoot();
        if (!typesOf(batch.getSchema()).equals(typesOf(announced))) {
            throw new MortiseException("the statement's columns have changed since it was prepared; prepare it again");
        }
        // Some clients insist on the very schema that they were told, with its metadata.
        try (GatheredRows gathered = new GatheredRows(announced, allocator)) {
            listener.start(gathered.rows());
            int enough = FIRST_BYTES;
            while (answer.rows().loadNextBatch()) {
                gathered.add(batch);
                if (gathered.bytes() >= enough) {
                    listener.putNext();
                    gathered.clear();
                    enough = Math.min(2 * enough, ENOUGH_BYTES);
                    awaitRoom(listener, cancellation);
                }
            }
            if (gathered.rows().getRowCount() > 0) {
                listener.putNext();
            }
        }
    }

    private static List<ArrowType> typesOf(Schema schema) {
        return schema.getFields().stream().map(Field::getType).toList();
    }

    /** It looks again and again, since gRPC tells a call nothing while its handler runs. */
    private void awaitRoom(ServerStreamListener listener, Cancellation cancellation) {
        long start = System.nanoTime();
        while (!listener.isReady()) {
            cancellation.check();
            long waited = System.nanoTime() - start;
            if (waited > patience.toNanos()) {
                throw new MortiseException("the server has dropped this result, of which nothing was read for "
                        + patience.toMinutes() + " minutes");
            }
            LockSupport.parkNanos(Math.clamp(waited / 4, FIRST_PAUSE_NANOS, LONGEST_PAUSE_NANOS));
        }
    }
}
