package org.mortise.staging.parquet;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.staging.DataFolder;
import org.mortise.staging.TableData.Segment;
import org.mortise.staging.TableData.StagedColumn;

/** Reads the rows of segments that still count, in order, as parts that threads decode side by side. */
public final class StagingReader implements AutoCloseable {
    private final DataFolder folder;
    private final List<StagedColumn> columns;
    private final Iterator<Segment> segments;
    private SegmentReader file;
    private int group;
    private int sequence;

    /**
     * One row group, read but not yet decoded.
     *
     * @param sequence the place of this part among all, from 0 and with no gaps
     */
    public record Part(int sequence, SegmentReader.RowGroup rows) {
        /** Replaces the content of a batch that has the reader's columns. A part is decoded once. */
        public void readInto(VectorSchemaRoot batch) {
            rows.readInto(batch);
        }
    }

    public StagingReader(DataFolder folder, List<StagedColumn> columns, List<Segment> segments) {
        this.folder = folder;
        this.columns = columns;
        this.segments = segments.iterator();
    }

    /** The next part, or nothing at the end. Any thread may call this. */
    public synchronized Optional<Part> next() {
        while (file == null || group == file.rowGroups()) {
            close();
            if (!segments.hasNext()) {
                return Optional.empty();
            }
            file = new SegmentReader(folder, segments.next());
            group = 0;
        }
        return Optional.of(new Part(sequence++, file.read(group++, columns)));
    }

    @Override
    public synchronized void close() {
        try (SegmentReader _ = file) {
            file = null;
        }
    }
}
