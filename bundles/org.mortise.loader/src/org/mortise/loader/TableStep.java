package org.mortise.loader;

import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Optional;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.derive.RowFailure;
import org.mortise.engine.eval.EvaluationException;
import org.mortise.model.LoadType;
import org.mortise.model.MortiseException;
import org.mortise.model.RowDelta;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.staging.Binding;
import org.mortise.staging.ColumnState;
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
        return job.attempt(() -> done(performDiscreetly(), start), error -> {
            job.listener().progress(table, Phase.FAILED, 1, 0);
            return new Done(new TableResult.Failed(table, error), Optional.empty(), Optional.empty());
        });
    }

    /** An expression that fails, such as that of {@code retain}, shows what it fails on. */
    private Stored performDiscreetly() {
        try {
            return perform();
        } catch (MortiseException failure) {
            if (!job.state().encryption().coversAny(table.getColumns())) {
                throw failure;
            }
            if (failure.getCause() instanceof RowFailure row) {
                throw new MortiseException("retain fails on " + row.discreetMessage());
            }
            throw failure instanceof EvaluationException
                    ? new MortiseException("an expression of it fails on a value that may be encrypted")
                    : failure;
        }
    }

    private Stored perform() {
        return switch (job.work().getOrDefault(table, Work.FULL)) {
            case Work.Empty _ -> new Rebuild(job, table, before).empty();
            case Work.Fill fill -> fill(fill);
            case Work.Load(LoadType type) ->
                switch (type) {
                    case FULL -> inFull();
                    case INCREMENTAL -> incrementally();
                    case STAGING -> fromStaging();
                    case PURGE -> purge();
                };
        };
    }

    private Stored inFull() {
        if (table.isManaged()) {
            Rebuild rebuild = new Rebuild(job, table, before);
            return rebuild.isNeedless() ? fromStaging() : rebuild.keepingRows();
        }
        Optional<TableData> previous = before.previousDataOf(table);
        if (isIncrementalOnly() && previous.isPresent()) {
            TableData kept = updatable().orElseThrow(TableStep::fullLoadDisabled);
            job.listener().deviation(table, "says incremental only, so a full load leaves it as it is");
            return Stored.untouched(kept);
        }
        return new TableLoad(job, table, previous).run();
    }

    private Stored incrementally() {
        if (table.isManaged() && updatable().isPresent()) {
            return Stored.untouched(stored());
        }
        Optional<Updates> updates = Updates.of(job, table);
        if (updates.isEmpty()) {
            return inFull();
        }
        Optional<Updates.Pending> pending = updatable().flatMap(updates.get()::after);
        if (pending.isPresent()) {
            return new TableUpdate(job, table, stored()).run(pending.get());
        }
        Optional<TableData> previous = before.previousDataOf(table);
        boolean misfit = previous.isPresent() && updatable().isEmpty();
        if (misfit && isIncrementalOnly()) {
            throw fullLoadDisabled();
        }
        job.listener()
                .deviation(
                        table,
                        (misfit ? "has changed since it was loaded" : "has no watermark yet")
                                + ", so it loads in full");
        return new TableLoad(job, table, previous).run();
    }

    private boolean isIncrementalOnly() {
        return table.getIncremental() != null && table.getIncremental().isOnly();
    }

    private static MortiseException fullLoadDisabled() {
        return new MortiseException(
                "it has changed and needs a full load, which incremental only forbids; undo that, or remove only");
    }

    private Stored fill(Work.Fill fill) {
        if (before.previousDataOf(table).isEmpty()) {
            return new TableLoad(job, table, Optional.empty()).run(fill.rows());
        }
        if (updatable().isPresent()) {
            return new TableUpdate(job, table, stored()).fill(fill.rows(), fill.append());
        }
        throw new MortiseException(
                "its stored rows do not fit its definition; rebuild it with mortise load " + TableData.Name.of(table));
    }

    /** The stored rows, if they lack no more than optional columns that are new. */
    private Optional<TableData> updatable() {
        return before.dataOf(table)
                .filter(_ -> Schemas.storedColumnsOf(table).stream()
                        .allMatch(column -> before.stateOf(column) != ColumnState.MISSING));
    }

    private TableData stored() {
        return before.dataOf(table)
                .orElseThrow(
                        () -> new MortiseException("staging has no rows that fit its definition; load it in full"));
    }

    private Stored fromStaging() {
        return fromStaging(stored());
    }

    private Stored fromStaging(TableData stored) {
        TableData data = stored.withId(DataFolder.newId()).served(Serving.of(table));
        job.listener().progress(table, Phase.BUILDING, 0, data.rows());
        if (data.isInEngine()) {
            job.transaction().add(job.files().writeFromStaging(data));
        } else {
            job.files().check(data);
        }
        boolean sorted = Partitions.of(table, data.columns()).fields().equals(data.partitionFields());
        return Stored.whole(sorted ? data : new Rewrite(job, table).without(data, new BitSet()), data.rows(), 0);
    }

    /** Superseded versions of rows go too, since they may hold what must not be kept. */
    private Stored purge() {
        if (!Schemas.isPurged(table)) {
            return fromStaging();
        }
        TableData data = job.state().dataOf(table);
        job.listener().progress(table, Phase.BUILDING, 0, data.rows());
        // A list counts as it was when the job began, even if this purge shortens it.
        BitSet deleted = Erasure.of(
                        table, job.state().catalog().staged(), job.state().catalogBefore(), Instant.now(), job.crew())
                .deleted();
        TableData kept = deleted.isEmpty() && data.isCompact()
                ? fromStaging(data).data()
                : new Rewrite(job, table).without(data, deleted);
        return new Stored(
                kept, data.rows(), 0, Optional.of(new RowDelta(0, 0, deleted.cardinality())), Optional.empty());
    }

    private Done done(Stored stored, long start) {
        TableData data = Rejections.screened(stored.data(), job, table).served(Serving.of(table));
        long bytes = job.files().bytesOf(data);
        job.listener().progress(table, Phase.DONE, 1, data.rows());
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new Done(
                new TableResult.Loaded(
                        table,
                        stored.read(),
                        stored.collapsed(),
                        stored.rejected(),
                        data.rows(),
                        bytes,
                        time,
                        stored.delta()),
                Optional.of(data),
                stored.changes());
    }
}
