package org.mortise.loader;

import java.nio.file.Path;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.engine.index.KeyCollapse;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.storage.EngineFile;
import org.mortise.engine.storage.EngineFileBuilder;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.Origin;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.Segment;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.StagingWriter;
import org.mortise.staging.parquet.SupersededRows;

/** The full load of one table: from its source into staging and an engine file, with one row for each key. */
final class TableLoad {
    /** The engine numbers rows with ints, and its loops need some room past the last. */
    private static final long MAX_ROWS = 2_000_000_000L;

    private final Job job;
    private final Table table;
    private final DataFolder folder;
    private final List<StagedColumn> columns;
    private final String extracted = Instant.now().toString();
    private final String id = DataFolder.newId();
    private List<StagedFile> staged = List.of();
    private long rowsRead;
    private long sizeRead;

    TableLoad(Job job, Table table) {
        this.job = job;
        this.table = table;
        folder = job.transaction().folder();
        columns = table.getColumns().stream().map(StagedColumn::of).toList();
    }

    /** @param rowsNow how many rows the table has before this load */
    TableData run(long rowsNow) {
        job.listener().progress(table, Phase.READING, 0, 0);
        List<DataType> types = table.getColumns().stream().map(DataType::of).toList();
        Path file = folder.engineFile(id);
        try (TableReader reader = job.sources().apply(table);
                EngineFileBuilder engine = new EngineFileBuilder(folder, id, types)) {
            extract(reader, engine);
            if (rowsRead == 0 && rowsNow > 0) {
                confirmEmptying(rowsNow);
            }
            job.listener().progress(table, Phase.BUILDING, 1, rowsRead);
            engine.write(file, job.crew());
            BitSet superseded = collapse(reader);
            if (!superseded.isEmpty()) {
                job.files().discard(id);
                engine.remove(superseded, job.crew());
                engine.write(file, job.crew());
            }
            job.transaction().add(file);
            return dataWithout(superseded);
        } catch (MortiseException failure) {
            // Other tables may need the space.
            job.files().discard(id);
            staged.forEach(segment -> Disk.discard(folder.stagedFile(segment.id())));
            throw failure;
        }
    }

    private TableData dataWithout(BitSet superseded) {
        List<Segment> segments = SupersededRows.mark(job.transaction(), staged, superseded);
        return new TableData(id, TableData.Name.of(table), Origin.of(table), columns, extracted, segments);
    }

    private void extract(TableReader reader, EngineFileBuilder engine) {
        try (StagingWriter staging = new StagingWriter(job.transaction(), columns);
                Batches batches = new Batches(columns)) {
            job.crew().drain(reader::next, part -> count(reader, part, copy(part, batches, staging, engine)));
            staged = staging.finish();
        }
    }

    private static int copy(SourcePart part, Batches batches, StagingWriter staging, EngineFileBuilder engine) {
        try {
            StagingWriter.RowGroup group = staging.newRowGroup();
            int rows = batches.read(part::readInto, (column, chunk) -> {
                group.add(chunk);
                engine.add(part.sequence(), column, chunk);
            });
            staging.append(part.sequence(), group);
            return rows;
        } catch (RuntimeException | Error failure) {
            staging.abandon();
            throw failure;
        }
    }

    private synchronized void count(TableReader reader, SourcePart part, int rows) {
        rowsRead += rows;
        sizeRead += part.size();
        if (rowsRead > MAX_ROWS) {
            throw new MortiseException("it has more than " + MAX_ROWS + " rows, which is the most that a table holds");
        }
        double fraction = Math.min(1, (double) sizeRead / Math.max(1, reader.size()));
        job.listener().progress(table, Phase.READING, fraction, rowsRead);
    }

    private void confirmEmptying(long rowsNow) {
        synchronized (job.transaction()) {
            if (!job.listener().confirmEmptying(table, rowsNow)) {
                throw new MortiseException("its source has no rows, so the load would remove the " + rowsNow
                        + " that it has; load with --yes if that is meant");
            }
        }
    }

    private BitSet collapse(TableReader reader) {
        List<Column> key = Schemas.keyOf(table);
        if (key.isEmpty() || rowsRead < 2) {
            return new BitSet();
        }
        TableData data = dataWithout(new BitSet());
        EngineFile file = job.files().table(data);
        KeyColumns keys = file.keyColumns(
                data, key.stream().map(table.getColumns()::indexOf).toList());
        KeyCollapse.Result result = KeyCollapse.run(keys, rule(file), job.crew());
        result.conflict().ifPresent(conflict -> {
            String names = key.stream().map(Column::getName).collect(Collectors.joining(", "));
            throw new MortiseException(reader.locate(conflict.laterRow()) + ": the key "
                    + (key.size() == 1 ? names : "(" + names + ")") + " = " + keys.describe(conflict.laterRow())
                    + " is also at " + reader.locate(conflict.firstRow()) + ", with another value in "
                    + table.getColumns().get(conflict.column()).getName()
                    + "; correct the data or the key, or say which row wins with keep last");
        });
        return result.superseded();
    }

    private KeyCollapse.Rule rule(EngineFile file) {
        if (table.getKeep() == null) {
            return new KeyCollapse.Rule.Identical(
                    IntStream.range(0, columns.size()).mapToObj(file::column).toList());
        }
        Column by = table.getKeep().getBy();
        return by == null
                ? new KeyCollapse.Rule.KeepLast()
                : new KeyCollapse.Rule.KeepLastBy(file.column(table.getColumns().indexOf(by)));
    }
}
