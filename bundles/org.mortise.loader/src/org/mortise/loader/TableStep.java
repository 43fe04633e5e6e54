package org.mortise.loader;

import java.time.Duration;
import java.util.Optional;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.storage.TableFigures;
import org.mortise.model.LoadType;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Table;
import org.mortise.staging.Binding;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Serving;
import org.mortise.staging.TableData;

/** What a job does to the stored rows of one table. */
final class TableStep {
    private final Job job;
    private final Table table;
    private final Binding before;

    /**
     * @param data nothing if the table failed, and keeps its previous data
     * @param changes present if the rows kept their numbers, and the columns their positions
     */
    record Done(TableResult result, Optional<TableData> data, Optional<RowChanges> changes) {}

    TableStep(Job job, Table table, Binding before) {
        this.job = job;
        this.table = table;
        this.before = before;
    }

    Done run() {
        long start = System.nanoTime();
        return job.attempt(() -> done(perform().served(Serving.of(table)), start), error -> {
            job.listener().progress(table, Phase.FAILED, 1, 0);
            return new Done(new TableResult.Failed(table, error), Optional.empty(), Optional.empty());
        });
    }

    private TableData perform() {
        if (job.work().getOrDefault(table, Work.FULL) instanceof Work.Load(LoadType type)
                && (type == LoadType.STAGING || type == LoadType.PURGE)) {
            return fromStaging();
        }
        if (table.isManaged()) {
            Rebuild rebuild = new Rebuild(job, table, before);
            if (job.work().get(table) instanceof Work.Empty) {
                return rebuild.empty();
            }
            return rebuild.isNeedless() ? fromStaging() : rebuild.keepingRows();
        }
        // The rows of a derived table are nobody's only copy.
        return new TableLoad(job, table)
                .run(
                        table instanceof DerivedTable
                                ? 0
                                : before.previousDataOf(table)
                                        .map(TableData::rows)
                                        .orElse(0));
    }

    private TableData fromStaging() {
        TableData data = before.dataOf(table)
                .orElseThrow(() -> new MortiseException("staging has no rows that fit its definition; load it in full"))
                .withId(DataFolder.newId());
        job.listener().progress(table, Phase.BUILDING, 0, data.rows());
        job.transaction().add(job.files().writeFromStaging(data));
        return data;
    }

    private Done done(TableData data, long start) {
        long read = data.segments().stream()
                .mapToLong(segment -> segment.file().rows())
                .sum();
        long bytes = TableFigures.of(data, job.transaction().folder()).bytes();
        job.listener().progress(table, Phase.DONE, 1, data.rows());
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new Done(
                new TableResult.Loaded(table, read, read - data.rows(), data.rows(), bytes, time),
                Optional.of(data),
                Optional.empty());
    }
}
