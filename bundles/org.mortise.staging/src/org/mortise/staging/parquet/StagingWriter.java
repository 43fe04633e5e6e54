package org.mortise.staging.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.ColumnDescriptor;
import org.mortise.model.CancelledException;
import org.mortise.staging.Disk;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.Transaction;

/** Writes the parts of an extraction, which threads hand over in any order, as Parquet files in source order. */
public final class StagingWriter implements AutoCloseable {
    /** A file ends at this size, so that it is synced while the next is written. */
    private static final long FILE_BYTES = 64 << 20;
    /** A file also ends at this many column chunks, since its footer is held in memory. */
    private static final int FILE_COLUMN_CHUNKS = 20_000;
    /** How far threads may run ahead of a slow part. */
    private static final int LEAD = 2 * Runtime.getRuntime().availableProcessors();

    private final Transaction transaction;
    private final List<StagedColumn> stagedColumns;
    private final List<ColumnDescriptor> columns;
    private final Map<Integer, RowGroup> waiting = new HashMap<>();
    private final List<StagedFile> finished = new ArrayList<>();
    private SegmentFile current;
    private int next;
    private boolean abandoned;

    /** The rows of one part. One thread fills it, column by column. */
    public final class RowGroup {
        private final List<EncodedColumn> encoded = new ArrayList<>();
        private int rows;

        public void add(Chunk chunk) {
            try {
                encoded.add(new EncodedColumn(columns.get(encoded.size()), chunk));
                rows = chunk.rows();
            } catch (IOException impossibleInMemory) {
                throw new UncheckedIOException(impossibleInMemory);
            }
        }
    }

    public StagingWriter(Transaction transaction, List<StagedColumn> stagedColumns) {
        this.transaction = transaction;
        this.stagedColumns = stagedColumns;
        columns = ParquetTypes.schema(stagedColumns).getColumns();
    }

    public RowGroup newRowGroup() {
        return new RowGroup();
    }

    /** Takes the part with this place in source order. Places count from 0, and a part may be empty. */
    public synchronized void append(int sequence, RowGroup group) {
        try {
            while (sequence - next > LEAD && !abandoned) {
                wait();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
        waiting.put(sequence, group);
        while (!abandoned && waiting.containsKey(next)) {
            write(waiting.remove(next));
            next++;
            notifyAll();
        }
    }

    /** Says that some part will never come, so that no thread waits for it. */
    public synchronized void abandon() {
        abandoned = true;
        notifyAll();
    }

    private void write(RowGroup group) {
        try {
            if (group.rows > 0) {
                startFile();
                current.append(group.rows, group.encoded);
                if (current.bytes() >= FILE_BYTES || current.columnChunks() >= FILE_COLUMN_CHUNKS) {
                    endFile();
                }
            }
        } catch (IOException failure) {
            throw Disk.failure("write", current.path(), failure);
        }
    }

    private void startFile() throws IOException {
        if (current == null) {
            current = new SegmentFile(transaction.folder());
            current.start(stagedColumns);
        }
    }

    private void endFile() throws IOException {
        finished.add(current.finish());
        transaction.add(current.path());
        current = null;
    }

    /** The files in source order. Even a table with no rows gets one, which records its columns. */
    public synchronized List<StagedFile> finish() {
        try {
            if (current != null || finished.isEmpty()) {
                startFile();
                endFile();
            }
        } catch (IOException failure) {
            throw Disk.failure("write", current.path(), failure);
        }
        List<StagedFile> files = List.copyOf(finished);
        finished.clear();
        return files;
    }

    /** Removes the files unless they were finished, since other tables may need the space. */
    @Override
    public synchronized void close() {
        if (current != null) {
            current.abandon();
            Disk.discard(current.path());
        }
        finished.forEach(file -> Disk.discard(transaction.folder().stagedFile(file.id())));
    }
}
