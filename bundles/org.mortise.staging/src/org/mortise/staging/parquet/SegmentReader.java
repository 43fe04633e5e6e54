package org.mortise.staging.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.crypto.ParquetCryptoRuntimeException;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.io.LocalInputFile;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData.Segment;
import org.mortise.staging.TableData.StagedColumn;

/** Reads any columns of any row groups of one segment. Its file is checked when first needed. Any thread may ask. */
public final class SegmentReader implements AutoCloseable {
    private final DataFolder folder;
    private final Segment segment;
    private final Path path;
    private ParquetFileReader file;
    private boolean decrypts;
    private BitSet superseded;
    private int[] starts;

    /** Some columns of one row group, read but not yet decoded. */
    public record RowGroup(List<ColumnDescriptor> columns, List<PageReader> pages, int rows, BitSet skipped) {
        /** Replaces the content of a batch that has these columns with the rows that count. It works once. */
        public void readInto(VectorSchemaRoot batch) {
            for (int column = 0; column < columns.size(); column++) {
                ColumnDecoder.decode(columns.get(column), pages.get(column), skipped, batch.getVector(column));
            }
            batch.setRowCount(rows - skipped.cardinality());
        }
    }

    /** Pages that were decrypted at once, since all row groups of a column share one cipher. */
    private record Decrypted(DictionaryPage readDictionaryPage, long getTotalValueCount, Queue<DataPage> pages)
            implements PageReader {
        static PageReader of(PageReader source) {
            return new Decrypted(
                    source.readDictionaryPage(),
                    source.getTotalValueCount(),
                    Stream.generate(source::readPage)
                            .takeWhile(Objects::nonNull)
                            .collect(Collectors.toCollection(ArrayDeque::new)));
        }

        @Override
        public DataPage readPage() {
            return pages.poll();
        }
    }

    public SegmentReader(DataFolder folder, Segment segment) {
        this.folder = folder;
        this.segment = segment;
        path = folder.stagedFile(segment.file().id());
    }

    /** For each row group, how many rows that count come before it; and then how many there are in all. */
    public synchronized int[] liveStarts() {
        check();
        int[] live = new int[starts.length];
        for (int group = 1; group < starts.length; group++) {
            live[group] = live[group - 1]
                    + starts[group]
                    - starts[group - 1]
                    - skippedIn(group - 1).cardinality();
        }
        return live;
    }

    public synchronized int rowGroups() {
        check();
        return starts.length - 1;
    }

    private BitSet skippedIn(int group) {
        return superseded.get(starts[group], starts[group + 1]);
    }

    public synchronized RowGroup read(int group, List<StagedColumn> wanted) {
        check();
        try {
            if (!decrypts && wanted.stream().anyMatch(column -> column.key() != null)) {
                open(wanted);
                decrypts = true;
            }
            List<ColumnDescriptor> columns = ParquetTypes.schema(wanted).getColumns();
            file.setRequestedSchema(columns);
            PageReadStore store = file.readRowGroup(group);
            List<PageReader> pages = new ArrayList<>();
            for (int column = 0; column < columns.size(); column++) {
                PageReader reader = store.getPageReader(columns.get(column));
                pages.add(wanted.get(column).key() == null ? reader : Decrypted.of(reader));
            }
            return new RowGroup(columns, pages, (int) store.getRowCount(), skippedIn(group));
        } catch (IOException failure) {
            throw Disk.failure("read", path, failure);
        } catch (ParquetCryptoRuntimeException failure) {
            throw new MortiseException("the staging file " + path + " has been altered", failure);
        }
    }

    /** Fails unless the file is as it was written. */
    public synchronized void check() {
        if (starts != null) {
            return;
        }
        try {
            verify(segment.file());
            superseded = SupersededRows.read(folder, segment);
            open(List.of());
        } catch (IOException failure) {
            throw Disk.failure("read", path, failure);
        }
        List<BlockMetaData> groups = file.getRowGroups();
        starts = new int[groups.size() + 1];
        for (int group = 0; group < groups.size(); group++) {
            starts[group + 1] = starts[group] + (int) groups.get(group).getRowCount();
        }
    }

    private void open(List<StagedColumn> columns) throws IOException {
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new Codecs())
                .withDecryption(Encryption.forReading(columns).orElse(null))
                .build();
        try (ParquetFileReader _ = file) {
            file = ParquetFileReader.open(new LocalInputFile(path), options);
        }
    }

    private void verify(StagedFile expected) throws IOException {
        if (Files.notExists(path)) {
            throw new MortiseException("the staging file " + path + " is missing");
        }
        CRC32C checksum = new CRC32C();
        try (InputStream bytes = new CheckedInputStream(Files.newInputStream(path), checksum)) {
            if (bytes.transferTo(OutputStream.nullOutputStream()) != expected.bytes()
                    || checksum.getValue() != expected.crc32c()) {
                throw new MortiseException("the staging file " + path + " is damaged");
            }
        }
    }

    @Override
    public synchronized void close() {
        try (ParquetFileReader _ = file) {
            file = null;
        } catch (IOException failure) {
            throw Disk.failure("read", path, failure);
        }
    }
}
