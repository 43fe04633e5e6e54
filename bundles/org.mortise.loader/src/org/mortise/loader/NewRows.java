package org.mortise.loader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.mortise.engine.derive.ColumnSink;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.storage.EngineFile;
import org.mortise.engine.storage.EngineFileBuilder;
import org.mortise.engine.storage.Selection;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.History;
import org.mortise.staging.Patch;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.Segment;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.Chunk;
import org.mortise.staging.parquet.Chunks;
import org.mortise.staging.parquet.RowNumbers;
import org.mortise.staging.parquet.StagingWriter;
import org.mortise.staging.parquet.SupersededRows;

/** Rows on their way into staging and an engine file. Closing removes the files unless they were finished. */
final class NewRows implements AutoCloseable {
    /** The engine numbers rows with ints, and its loops need some room past the last. */
    private static final long MAX_ROWS = 2_000_000_000L;

    private final Job job;
    private final Table table;
    private final List<StagedColumn> columns;
    private final List<DataType> types;
    private final DataFolder folder;
    private final String id = DataFolder.newId();
    private final EngineFileBuilder engine;

    /** The staged rows that no longer count. */
    private final BitSet superseded = new BitSet();

    private List<StagedFile> staged = List.of();
    private long rowsRead;
    private long sizeRead;
    private boolean written;
    private boolean finished;

    NewRows(Job job, Table table, List<StagedColumn> columns) {
        this.job = job;
        this.table = table;
        this.columns = columns;
        types = columns.stream().map(column -> column.origin().dataType()).toList();
        folder = job.transaction().folder();
        engine = new EngineFileBuilder(folder, id, types, Secrets.of(columns));
    }

    static void requireRoom(long rows) {
        if (rows > MAX_ROWS) {
            throw new MortiseException("it has more than " + MAX_ROWS + " rows, which is the most that a table holds");
        }
    }

    void extract(TableReader reader, Rejections rejections) {
        job.listener().progress(table, Phase.READING, 0, 0);
        try (StagingWriter staging = new StagingWriter(job.transaction(), columns);
                Batches batches = new Batches(columns)) {
            job.crew().drain(reader::next, part -> {
                AtomicInteger rows = new AtomicInteger();
                stage(
                        staging,
                        part.sequence(),
                        group -> rows.set(batches.read(batch -> rejections.read(part, batch), (column, chunk) -> {
                            group.add(chunk);
                            engine.add(part.sequence(), column, chunk);
                        })));
                count(reader, part, rows.get());
            });
            staged = staging.finish();
        }
    }

    private synchronized void count(TableReader reader, SourcePart part, int rows) {
        rowsRead += rows;
        sizeRead += part.size();
        requireRoom(rowsRead);
        double fraction = Math.min(1, (double) sizeRead / Math.max(1, reader.size()));
        job.listener().progress(table, Phase.READING, fraction, rowsRead);
    }

    /** Takes some stored rows. A column that they lack is null. */
    void copy(TableData from, int[] rows) {
        List<Integer> positions =
                columns.stream().map(column -> from.positionOf(column.origin())).toList();
        staged = stageAll(job.files().table(from), rows, positions, engine::add);
        rowsRead = rows.length;
    }

    private List<StagedFile> stageAll(EngineFile file, int[] rows, List<Integer> positions, ColumnSink also) {
        List<Integer> present =
                positions.stream().filter(position -> position >= 0).toList();
        Selection selection = file.select(rows, present);
        try (StagingWriter staging = new StagingWriter(job.transaction(), columns)) {
            job.crew()
                    .forEach(
                            selection.parts(),
                            part -> stage(staging, part.sequence(), group -> {
                                for (int column = 0; column < columns.size(); column++) {
                                    Chunk chunk = positions.get(column) < 0
                                            ? Chunks.ofNulls(types.get(column), part.end() - part.first())
                                            : selection.chunk(present.indexOf(positions.get(column)), part);
                                    group.add(chunk);
                                    also.add(part.sequence(), column, chunk);
                                }
                            }));
            return staging.finish();
        }
    }

    private static void stage(StagingWriter staging, int sequence, Consumer<StagingWriter.RowGroup> fill) {
        try {
            StagingWriter.RowGroup group = staging.newRowGroup();
            fill.accept(group);
            staging.append(sequence, group);
        } catch (RuntimeException | Error failure) {
            staging.abandon();
            throw failure;
        }
    }

    String id() {
        return id;
    }

    /** The rows that have not been left out. */
    int count() {
        return (int) rowsRead - superseded.cardinality();
    }

    /** Where a row stood among all that were read. */
    long sourceRow(int row) {
        return sourceRows(List.of(row)).getFirst();
    }

    /** As {@link #sourceRow}, for many rows in ascending order. */
    List<Long> sourceRows(List<Integer> rows) {
        List<Long> positions = new ArrayList<>();
        int position = superseded.nextClearBit(0);
        int passed = 0;
        for (int row : rows) {
            for (; passed < row; passed++) {
                position = superseded.nextClearBit(position + 1);
            }
            positions.add((long) position);
        }
        return positions;
    }

    /** Some columns of the rows. They can be read until rows are left out. */
    KeyColumns columns(List<Column> wanted) {
        List<Integer> positions =
                wanted.stream().map(Schemas.storedColumnsOf(table)::indexOf).toList();
        return new KeyColumns(
                count(),
                positions.stream().map(file()::column).toList(),
                positions.stream().map(types::get).toList());
    }

    boolean isEncrypted(List<Column> some) {
        return job.state().encryption().coversAny(some);
    }

    private EngineFile file() {
        if (!written) {
            engine.write(folder.engineFile(id), job.crew());
            written = true;
        }
        return job.files().written(id);
    }

    /** Those that follow close up. */
    void leaveOut(BitSet rows) {
        if (rows.isEmpty()) {
            return;
        }
        for (int row = 0, position = superseded.nextClearBit(0); row < rows.length(); row++) {
            superseded.set(position, rows.get(row));
            position = superseded.nextClearBit(position + 1);
        }
        unwrite();
        engine.remove(rows, job.crew());
    }

    private void unwrite() {
        job.files().discard(id);
        written = false;
    }

    /** Rows that were left out are just marked, unless they may be ones that must not be kept. */
    private List<Segment> segments(boolean restage) {
        if (restage || !superseded.isEmpty() && !table.getExclusions().isEmpty()) {
            restage(IntStream.range(0, count()).toArray());
            return SupersededRows.mark(job.transaction(), staged, new BitSet());
        }
        return SupersededRows.mark(job.transaction(), staged, superseded);
    }

    private void restage(int[] rows) {
        List<StagedFile> kept = stageAll(
                file(), rows, IntStream.range(0, columns.size()).boxed().toList(), (_, _, _) -> {});
        discardStaged();
        staged = kept;
    }

    private List<Segment> partitioned(Partitions partitions) {
        int[] order = partitions.order(file());
        restage(order);
        return RowNumbers.partitioned(job.transaction(), staged, partitions.fields(), order);
    }

    /** Makes the rows all that a table has. */
    List<Segment> finishWhole() {
        Partitions partitions = Partitions.of(table, columns);
        List<Segment> segments = partitions.positions().isEmpty() ? segments(false) : partitioned(partitions);
        if (table.isNotOptimized()) {
            unwrite();
        } else {
            file();
            job.transaction().add(folder.engineFile(id));
        }
        finished = true;
        return segments;
    }

    /** Makes the rows a patch on an engine file, in which they take these places. */
    History.Increment finishPatch(String over, int[] places, int added) {
        // An update file that is read again and again would otherwise pile up in staging.
        List<Segment> segments = segments(superseded.cardinality() > count());
        List<StagedFile> marks = added == places.length ? List.of() : RowNumbers.write(job.transaction(), places);
        unwrite();
        if (!table.isNotOptimized()) {
            engine.writePatch(folder.engineFile(id), over, places, job.crew());
            job.transaction().add(new Patch(id, over));
        }
        finished = true;
        return new History.Increment(segments, marks, added);
    }

    private void discardStaged() {
        staged.forEach(file -> Disk.discard(folder.stagedFile(file.id())));
    }

    @Override
    public void close() {
        engine.close();
        if (!finished) {
            // Other tables may need the space.
            unwrite();
            discardStaged();
        }
    }
}
