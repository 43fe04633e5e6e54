package org.mortise.loader;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Table;
import org.mortise.sources.TableReader;
import org.mortise.staging.Bookmark;
import org.mortise.staging.History;
import org.mortise.staging.Origin;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.StagedColumn;

/** The full load of one table: from its source into staging and an engine file, with one row for each key. */
record TableLoad(Job job, Table table, Optional<TableData> previous) {
    Stored run() {
        Optional<Updates> updates = Updates.of(job, table);
        Optional<Updates.FullRead> read = updates.map(Updates::beforeFullLoad);
        return run(
                () -> job.sources().apply(table),
                (rows, complete) ->
                        read.map(begun -> begun.end(rows, previous, complete)).orElse(Bookmark.NONE));
    }

    Stored run(Supplier<TableReader> source) {
        return run(source, (_, _) -> Bookmark.NONE);
    }

    /** @param bookmarks is told the rows, and whether they include all that incremental loads had gathered */
    private Stored run(Supplier<TableReader> source, BiFunction<NewRows, Boolean, Bookmark> bookmarks) {
        String extracted = Instant.now().toString();
        List<StagedColumn> columns = job.state().encryption().stagedColumnsOf(table);
        try (TableReader reader = DiscreetReader.open(source, table, job.state().encryption());
                NewRows rows = new NewRows(job, table, columns)) {
            Rejections rejections = new Rejections(table, DiscreetReader.sourceOf(reader) instanceof KeptRows);
            rows.extract(reader, rejections);
            int read = rows.count();
            job.listener().progress(table, Phase.BUILDING, 1, read);
            int collapsed = RepeatedKeys.collapse(table, rows, reader, rejections, job.crew());
            long lost = previous.map(data -> GatheredRows.missingFrom(rows, table, data, job))
                    .orElse(0L);
            confirmLosses(read, lost);
            History history = History.NONE
                    .with(bookmarks.apply(rows, lost == 0))
                    .withWidths(new FieldCounts(job, table).confirmed(previous));
            // Only a purge, which asks first, deletes rows that a managed table already has.
            if (!(DiscreetReader.sourceOf(reader) instanceof KeptRows)) {
                rows.leaveOut(Erasure.excluded(table, rows::columns, job.state().catalog(), job.crew()));
            }
            TableData data = new TableData(
                            rows.id(),
                            TableData.Name.of(table),
                            Origin.of(table),
                            columns,
                            extracted,
                            rows.finishWhole())
                    .with(history);
            return Stored.whole(data, read, collapsed).with(rejections, job);
        }
    }

    private void confirmLosses(int rowsRead, long gatheredLost) {
        // The rows of a derived table are nobody's only copy, unless it gathered them.
        long rowsNow = table instanceof DerivedTable
                ? 0
                : previous.map(TableData::rows).orElse(0);
        if (rowsRead == 0 && rowsNow > 0) {
            confirm(
                    () -> job.listener().confirmEmptying(table, rowsNow),
                    "its source has no rows, so the load would remove the " + rowsNow + " that it has");
        } else if (gatheredLost > 0) {
            confirm(
                    () -> job.listener().confirmDropping(table, gatheredLost),
                    "its source no longer has " + gatheredLost
                            + " of the rows that incremental loads gathered, so a full load would drop them");
        }
    }

    private void confirm(BooleanSupplier question, String loss) {
        synchronized (job.transaction()) {
            if (!question.getAsBoolean()) {
                throw new MortiseException(loss + "; load with --yes if that is meant");
            }
        }
    }
}
