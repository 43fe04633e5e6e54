package org.mortise.staging.parquet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.mortise.staging.DataFolder;
import org.mortise.staging.DiskFile;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData.StagedColumn;

/** One Parquet file being written, and the checksum of its bytes. */
final class SegmentFile implements OutputFile {
    private static final int BUFFER = 1 << 16;
    /** A footer keeps this much of the least and the greatest text. */
    private static final int BOUND_BYTES = 64;

    private final String id = DataFolder.newId();
    private final Path path;
    private final CRC32C checksum = new CRC32C();
    private DiskFile file;
    private OutputStream stream;
    private ParquetFileWriter writer;
    private long bytes;
    private long rows;
    private int columnChunks;
    private int rowGroups;

    SegmentFile(DataFolder folder) {
        path = folder.stagedFile(id);
    }

    Path path() {
        return path;
    }

    long bytes() {
        return bytes;
    }

    int columnChunks() {
        return columnChunks;
    }

    void start(List<StagedColumn> columns) throws IOException {
        writer = new ParquetFileWriter(
                this,
                ParquetTypes.schema(columns),
                ParquetFileWriter.Mode.CREATE,
                0,
                0,
                ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH,
                BOUND_BYTES,
                false,
                Encryption.forWriting(columns).orElse(null));
        writer.start();
    }

    void append(int rowCount, List<EncodedColumn> columns) throws IOException {
        writer.startBlock(rowCount);
        for (int position = 0; position < columns.size(); position++) {
            columns.get(position).writeTo(writer, position, rowGroups);
        }
        writer.endBlock();
        rowGroups++;
        rows += rowCount;
        columnChunks += columns.size();
    }

    StagedFile finish() throws IOException {
        writer.end(Map.of());
        stream.close();
        writer = null;
        return new StagedFile(id, rows, bytes, checksum.getValue());
    }

    void abandon() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException _) {
            // The file is about to be deleted.
        }
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) throws IOException {
        file = DiskFile.create(path);
        stream = new BufferedOutputStream(new CheckedOutputStream(file.stream(), checksum), BUFFER);
        return new PositionOutputStream() {
            @Override
            public long getPos() {
                return bytes;
            }

            @Override
            public void write(int value) throws IOException {
                stream.write(value);
                bytes++;
            }

            @Override
            public void write(byte[] source, int start, int length) throws IOException {
                stream.write(source, start, length);
                bytes += length;
            }
        };
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) throws IOException {
        return create(blockSizeHint);
    }

    @Override
    public boolean supportsBlockSize() {
        return false;
    }

    @Override
    public long defaultBlockSize() {
        return 0;
    }
}
