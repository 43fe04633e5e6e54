package org.mortise.loader;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.storage.EngineFiles;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.BadRows;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.StagedColumn;

/** The source of a managed table's rebuild: the rows that it has, in the columns that it now declares. */
final class KeptRows implements TableReader {
    private static final int PART_ROWS = 64 * Rows.BATCH;

    private final List<Column> columns;
    private final List<Optional<Kept>> kept;
    private final int rows;
    private int parts;

    private record Kept(StoredColumn values, ColumnOrigin origin) {}

    /** @param previous nothing for a table that starts empty */
    KeptRows(Table table, Optional<TableData> previous, EngineFiles files) {
        columns = Schemas.storedColumnsOf(table);
        kept = columns.stream()
                .map(column -> previous.flatMap(data -> positionOf(column, data)
                        .map(position -> new Kept(
                                files.table(data).column(position),
                                data.columns().get(position).origin()))))
                .toList();
        rows = previous.map(TableData::rows).orElse(0);
    }

    /** A table that has just become managed knows its columns by the names that they had in the model. */
    private static Optional<Integer> positionOf(Column column, TableData data) {
        List<StagedColumn> stored = data.columns();
        String name = ColumnOrigin.of(column).name();
        IntStream byModel = IntStream.range(0, data.origin().isManaged() ? 0 : stored.size())
                .filter(position -> stored.get(position).lastName().equalsIgnoreCase(column.getName()));
        IntStream bySource = IntStream.range(0, stored.size())
                .filter(position -> stored.get(position).origin().name().equalsIgnoreCase(name));
        return IntStream.concat(byModel, bySource).boxed().findFirst();
    }

    @Override
    public long size() {
        return rows;
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        long first = (long) parts * PART_ROWS;
        return first >= rows
                ? Optional.empty()
                : Optional.of(new Part(this, parts++, Math.min(PART_ROWS, rows - first)));
    }

    @Override
    public String locate(long row) {
        return "stored row " + (row + 1);
    }

    @Override
    public List<RowPlace> find(List<Long> wanted) {
        return RowPlace.numbered("the stored rows", wanted);
    }

    @Override
    public void close() {
        // The engine's files belong to the job.
    }

    private void read(int first, int count, VectorSchemaRoot batch) {
        batch.allocateNew();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            FieldVector target = batch.getVector(i);
            kept.get(i).ifPresent(old -> {
                Kernel reader = old.values().reader();
                Retyping retyping = new Retyping(
                        column, old.origin().dataType(), old.origin().isEncrypted());
                Rows run = new Rows();
                for (int done = 0; done < count; done += Rows.BATCH) {
                    run.setRun(first + done, Math.min(Rows.BATCH, count - done));
                    retyping.copy(reader.evaluate(run), target, done);
                }
            });
            target.setValueCount(count);
            if (Schemas.isRequired(column) && target.getNullCount() > 0) {
                throw new MortiseException(
                        column.getName() + " needs a value in every row, and some stored rows have none");
            }
        }
        batch.setRowCount(count);
    }

    private record Part(KeptRows table, int sequence, long size) implements SourcePart {
        @Override
        public void readInto(VectorSchemaRoot batch, BadRows sink) {
            table.read(sequence * PART_ROWS, (int) size, batch);
        }
    }
}
