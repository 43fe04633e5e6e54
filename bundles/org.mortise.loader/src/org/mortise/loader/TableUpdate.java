package org.mortise.loader;

import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.index.KeyFinder;
import org.mortise.engine.vector.Rows;
import org.mortise.model.MortiseException;
import org.mortise.model.RowDelta;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.TableReader;
import org.mortise.staging.Bookmark;
import org.mortise.staging.History;
import org.mortise.staging.TableData;

/** Adds rows to a stored table: each takes the place of the row with its key, or else follows the last. */
final class TableUpdate {
    private final Job job;
    private final Table table;
    private final TableData before;
    private final Rewrite rewrite;
    private final String extracted = Instant.now().toString();

    /** The stored rows, with the table's present columns. */
    private final TableData data;

    TableUpdate(Job job, Table table, TableData before) {
        this.job = job;
        this.table = table;
        this.before = before;
        rewrite = new Rewrite(job, table);
        data = rewrite.withPresentColumns(before);
    }

    /** @param append whether a key that the table has is refused */
    Stored fill(Supplier<TableReader> source, boolean append) {
        return run(source, append, _ -> data.history().bookmark());
    }

    Stored run(Updates.Pending update) {
        return run(update.source(), false, rows -> update.end().apply(rows, data));
    }

    /** @param sift leaves out the rows that are not news, and says how far the source has been read */
    private Stored run(Supplier<TableReader> source, boolean append, Function<NewRows, Bookmark> sift) {
        try (TableReader reader = DiscreetReader.open(source, table, job.state().encryption());
                NewRows rows = new NewRows(job, table, data.columns())) {
            Rejections rejections = new Rejections(table, false);
            rows.extract(reader, rejections);
            int read = rows.count();
            job.listener().progress(table, Phase.BUILDING, 1, read);
            TableData marked = data.with(data.history().with(sift.apply(rows))).extractedAt(extracted);
            int collapsed = RepeatedKeys.collapse(table, rows, reader, rejections, job.crew());
            int[] holders = holdersOf(rows);
            if (append) {
                refuseHeld(rows, holders, reader);
            }
            BitSet excluded = Erasure.excluded(table, rows::columns, job.state().catalog(), job.crew());
            // A stored row whose new version is excluded would not be there after a full load either.
            BitSet deleted = new BitSet();
            excluded.stream()
                    .map(row -> holders[row])
                    .filter(row -> row != Rows.MISSING)
                    .forEach(deleted::set);
            rows.leaveOut(excluded);
            int[] places = IntStream.range(0, holders.length)
                    .filter(row -> !excluded.get(row))
                    .map(row -> holders[row])
                    .toArray();
            RowChanges changes = place(places);
            TableData patched = patch(marked, rows, places, changes);
            RowDelta delta = new RowDelta(
                    changes.rowsNow() - changes.rowsBefore(), changes.replaced().length, deleted.cardinality());
            Stored stored = deleted.isEmpty()
                    ? new Stored(
                            rewrite.compactIfDue(patched),
                            read,
                            collapsed,
                            Optional.of(delta),
                            Optional.of(changes).filter(_ -> data == before))
                    : new Stored(
                            rewrite.without(patched, deleted), read, collapsed, Optional.of(delta), Optional.empty());
            return stored.with(rejections, job);
        }
    }

    /** For each new row, the stored row with its key, or {@link Rows#MISSING}. */
    private int[] holdersOf(NewRows rows) {
        int[] holders = new int[rows.count()];
        Arrays.fill(holders, Rows.MISSING);
        List<Column> key = Schemas.keyOf(table);
        if (!key.isEmpty() && holders.length > 0) {
            KeyColumns keys = rows.columns(key);
            // The keys are distinct, so each has the number of its row.
            KeyFinder finder = new KeyFinder(keys, keys.types());
            job.crew()
                    .forEach(
                            job.files().table(data).layers(data, data.positionsOf(key)),
                            layer -> finder.find(
                                    layer.columns(),
                                    job.crew(),
                                    (row, number) ->
                                            holders[number] = layer.places().applyAsInt(row)));
        }
        return holders;
    }

    private void refuseHeld(NewRows rows, int[] holders, TableReader reader) {
        IntStream.range(0, holders.length)
                .filter(row -> holders[row] != Rows.MISSING)
                .findFirst()
                .ifPresent(row -> {
                    throw new MortiseException(reader.locate(rows.sourceRow(row)) + ": the table already has "
                            + RepeatedKeys.describe(table, rows, row)
                            + "; upsert the rows to replace it");
                });
    }

    /** Gives the rows that replace none the next numbers. */
    private RowChanges place(int[] places) {
        int[] replaced = IntStream.of(places)
                .filter(place -> place != Rows.MISSING)
                .sorted()
                .toArray();
        int next = data.rows();
        NewRows.requireRoom((long) next + places.length - replaced.length);
        for (int row = 0; row < places.length; row++) {
            places[row] = places[row] == Rows.MISSING ? next++ : places[row];
        }
        return new RowChanges(data.rows(), replaced, next);
    }

    private static TableData patch(TableData stored, NewRows rows, int[] places, RowChanges changes) {
        if (places.length == 0) {
            return stored;
        }
        History.Increment increment = rows.finishPatch(stored.id(), places, changes.rowsNow() - changes.rowsBefore());
        return stored.withId(rows.id()).with(stored.history().then(increment));
    }
}
