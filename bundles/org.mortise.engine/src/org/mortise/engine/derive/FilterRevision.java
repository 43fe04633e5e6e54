package org.mortise.engine.derive;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.column.StoredColumn;
import org.mortise.model.schema.Table;

/**
 * Copies the changed rows that a load filter keeps. An earlier row that enters or leaves the filter would move all
 * later ones, so then all is computed anew.
 */
record FilterRevision(Update update, FilteredRows earlier, FilteredRows rows) {
    Revision revision() {
        Table table = rows.table();
        Update.require(!rows.stagedTypes().isEmpty() && !earlier.stagedTypes().isEmpty());
        // The two differ if they read the clock.
        Update.require(rows.filter().equals(earlier.filter()));
        RowChanges staged = update.changesOf(
                earlier.staged().idOf(table),
                rows.staged().idOf(table),
                rows.staged().rowCount(table));
        int[] replaced = kept(rows, staged.replaced());
        Update.require(Arrays.equals(replaced, kept(earlier, staged.replaced())));
        int[] kept = kept(rows, staged.rows());
        int before = update.before().rowCount(table);
        RowChanges changes = new RowChanges(before, placesOf(replaced), before + kept.length - replaced.length);
        return new Revision(changes, sink -> copy(kept, sink), Optional.empty());
    }

    private int[] kept(FilteredRows state, int[] some) {
        RowTerms terms = new RowTerms(new SomeRows(state.staged(), some), state.table(), update.crew());
        return IntStream.of(terms.matching(List.of(state.filter()), new Parts.Part(0, 0, some.length)))
                .map(place -> some[place])
                .toArray();
    }

    private int[] placesOf(int[] stagedRows) {
        if (stagedRows.length == 0) {
            return stagedRows;
        }
        StoredColumn numbers =
                update.before().stored(rows.table(), rows.stagedTypes().size());
        return IntStream.of(stagedRows)
                .map(row -> placeOf(row, ((StoredColumn.Narrow) numbers).values()))
                .toArray();
    }

    private static int placeOf(int row, PackedInts ascending) {
        int low = 0;
        for (int length = (int) ascending.size(); length > 1; length -= length / 2) {
            low += ascending.get(low + length / 2) <= row ? length / 2 : 0;
        }
        return low;
    }

    private void copy(int[] kept, ColumnSink sink) {
        update.crew().forEach(Parts.of(kept.length), part -> {
            int[] some = Arrays.copyOfRange(kept, part.start(), part.end());
            rows.copy(
                    part.number(),
                    some,
                    column -> rows.staged().stored(rows.table(), column, some),
                    IntStream.range(0, some.length).toArray(),
                    sink);
        });
    }
}
