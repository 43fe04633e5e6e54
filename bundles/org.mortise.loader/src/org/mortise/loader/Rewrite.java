package org.mortise.loader;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mortise.engine.storage.EngineFile;
import org.mortise.model.schema.Table;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.History;
import org.mortise.staging.Serving;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.parquet.RowNumbers;

/** Writes the stored rows of a table anew, which leaves behind all that no longer counts. */
record Rewrite(Job job, Table table) {
    /** Rows after a deleted one move up. */
    TableData without(TableData data, BitSet deleted) {
        return write(data, data.columns(), deleted);
    }

    /** The rows with just the table's present columns, in its order, and in the engine if it asks so. */
    TableData withPresentColumns(TableData data) {
        List<StagedColumn> wanted = job.state().encryption().stagedColumnsOf(table);
        if (formsOf(wanted).equals(formsOf(data.columns())) && data.isInEngine() != table.isNotOptimized()) {
            return data;
        }
        List<StagedColumn> columns = wanted.stream()
                .map(column -> table.isManaged() || data.holdsWhole(column.origin()) ? column : column.asPartial())
                .toList();
        return write(data, columns, new BitSet());
    }

    private record Form(ColumnOrigin origin, String key) {}

    private static List<Form> formsOf(List<StagedColumn> columns) {
        return columns.stream()
                .map(column -> new Form(column.origin(), column.key()))
                .toList();
    }

    /**
     * Keeps increments few and small, at a cost that their own size has paid for. Rows keep their numbers.
     */
    TableData compactIfDue(TableData data) {
        List<History.Increment> increments = data.history().increments();
        if (!EngineFile.isSmall(
                increments.stream().mapToLong(History.Increment::rows).sum(), data.baseRows())) {
            return without(data, new BitSet());
        }
        return increments.size() > EngineFile.MAX_PATCHES ? merge(data) : data;
    }

    private TableData merge(TableData data) {
        BitSet changed = new BitSet();
        IntStream.of(RowNumbers.placesOf(job.transaction().folder(), data)).forEach(changed::set);
        int[] places = changed.stream().toArray();
        try (NewRows rows = new NewRows(job, table, data.columns())) {
            rows.copy(data, places);
            History.Increment all =
                    rows.finishPatch(job.files().table(data).baseId(), places, data.rows() - data.baseRows());
            return data.withId(rows.id()).with(data.history().with(List.of(all)));
        }
    }

    private TableData write(TableData data, List<StagedColumn> columns, BitSet deleted) {
        int count = data.rows();
        int gathered = data.history().gathered();
        History history = data.history()
                .compacted(gathered - deleted.get(count - gathered, count).cardinality());
        try (NewRows rows = new NewRows(job, table, columns)) {
            rows.copy(
                    data,
                    IntStream.range(0, count).filter(row -> !deleted.get(row)).toArray());
            return new TableData(
                    rows.id(),
                    data.lastName(),
                    data.origin(),
                    columns,
                    data.extracted(),
                    rows.finishWhole(),
                    history,
                    Serving.of(table));
        }
    }
}
