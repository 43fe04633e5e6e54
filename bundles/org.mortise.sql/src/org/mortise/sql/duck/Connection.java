package org.mortise.sql.duck;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.mortise.model.Cancellation;

/** Runs statements for one thread. A failure is a {@link DuckException}, or whatever a scanned table threw. */
public final class Connection implements AutoCloseable {
    private static final int WATCH_MILLIS = 20;

    /** DuckDB recurses as deep as a statement nests, and a native stack that overflows ends the process. */
    private static final ExecutorService DEEP_STACKS = Executors.newCachedThreadPool(Thread.ofPlatform()
            .name("mortise-sql")
            .stackSize(256L << 20)
            .daemon()
            .factory());

    private final Scans scans;
    private final Cancellation cancellation;
    private long handle;

    Connection(long handle, Scans scans, Cancellation cancellation) {
        this.handle = handle;
        this.scans = scans;
        this.cancellation = cancellation;
    }

    /** Makes a table readable, and returns a query of its rows. */
    public String offer(ScannedTable table) {
        return scans.register(handle, table);
    }

    public void execute(String sql) {
        query(sql, _ -> {});
    }

    /** The rows of a result whose columns are all text. */
    public List<List<String>> texts(String sql) {
        List<List<String>> rows = new ArrayList<>();
        query(sql, chunk -> {
            for (int row = 0; row < chunk.size(); row++) {
                rows.add(chunk.texts(row));
            }
        });
        return rows;
    }

    /** Each chunk is valid only while the reader has it. */
    public void query(String sql, Consumer<Chunk> reader) {
        cancellation.check();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment result = arena.allocate(Api.RESULT);
            try {
                if (Api.failed(run(arena.allocateFrom(sql).address(), result.address()))) {
                    cancellation.check();
                    scans.rethrowFailure();
                    throw DuckException.of(Api.MEMORY.getString(Api.RESULT_ERROR.call(result.address())));
                }
                read(result, reader);
            } finally {
                Api.DESTROY_RESULT.call(result.address());
            }
        }
    }

    /** Never returns before DuckDB does, which is still writing the result. */
    private long run(long sql, long result) {
        Future<Long> state = DEEP_STACKS.submit(() -> Api.QUERY.call(handle, sql, result));
        while (true) {
            try {
                return Uninterruptibles.getUninterruptibly(state, WATCH_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException _) {
                if (cancellation.requested()) {
                    Api.INTERRUPT.call(handle);
                }
            } catch (ExecutionException failure) {
                throw new IllegalStateException(failure.getCause());
            }
        }
    }

    private static void read(MemorySegment result, Consumer<Chunk> reader) {
        for (long chunk; (chunk = Api.FETCH_CHUNK.callWith(result)) != 0; ) {
            try {
                reader.accept(new Chunk(chunk));
            } finally {
                Api.DESTROY_DATA_CHUNK.release(chunk);
            }
        }
    }

    @Override
    public void close() {
        if (handle != 0) {
            Api.DISCONNECT.release(handle);
            handle = 0;
        }
    }
}
