package org.mortise.loader;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.storage.EngineFile;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.KeyTable;
import org.mortise.engine.vector.Rows;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.TableData;

/** Finds the rows of an update that a table with no key already has, because the last load read them too. */
record Boundary(Table table, Column cursor, TableData data, EngineFile stored) {
    private static final int ROWS_AT_ONCE = 1 << 16;

    /** Each stored row accounts for one equal row, so a row that the source has twice is there twice. */
    BitSet repeatedIn(NewRows rows) {
        BitSet repeated = new BitSet();
        List<Column> compared = Schemas.storedColumnsOf(table).stream()
                .filter(column -> data.holdsWhole(ColumnOrigin.of(column)))
                .toList();
        int[] candidates =
                rows.count() == 0 || compared.isEmpty() ? new int[0] : candidatesFor(rows.columns(List.of(cursor)));
        if (candidates.length == 0) {
            return repeated;
        }
        KeyTable distinct = new KeyTable();
        int[] numbers = distinct.addAll(readersOf(rows.columns(compared)), rows.count());
        int[] held = new int[distinct.size()];
        for (int first = 0; first < candidates.length; first += ROWS_AT_ONCE) {
            int[] some = Arrays.copyOfRange(candidates, first, Math.min(candidates.length, first + ROWS_AT_ONCE));
            count(stored.keyColumns(data, data.positionsOf(compared), some), distinct, held);
        }
        for (int row = 0; row < numbers.length; row++) {
            repeated.set(row, held[numbers[row]]-- > 0);
        }
        return repeated;
    }

    /** The stored rows that are not older than all new ones. */
    private int[] candidatesFor(KeyColumns cursors) {
        Optional<Mark> lowest = Mark.lowest(cursors);
        boolean nullsMatter = cursors.columns().getFirst().nullCount() > 0 || !data.holdsWhole(ColumnOrigin.of(cursor));
        IntStream.Builder candidates = IntStream.builder();
        for (EngineFile.Layer layer : stored.layers(data, data.positionsOf(List.of(cursor)))) {
            StoredColumn values = layer.columns().columns().getFirst();
            BitSet older = lowest.map(mark -> mark.rowsBelow(layer.columns())).orElseGet(BitSet::new);
            for (int row = older.nextClearBit(0); row < layer.columns().rows(); row = older.nextClearBit(row + 1)) {
                if (values.isNull(row) ? nullsMatter : lowest.isPresent()) {
                    candidates.add(layer.places().applyAsInt(row));
                }
            }
        }
        return candidates.build().sorted().distinct().toArray();
    }

    private static void count(KeyColumns rows, KeyTable distinct, int[] held) {
        List<Kernel> readers = readersOf(rows);
        Rows batch = new Rows();
        long[] scratch = new long[Rows.BATCH];
        int[] found = new int[Rows.BATCH];
        for (int first = 0; first < rows.rows(); first += Rows.BATCH) {
            batch.setRun(first, Math.min(Rows.BATCH, rows.rows() - first));
            distinct.find(Kernel.evaluateAll(readers, batch), scratch, found);
            Arrays.stream(found, 0, batch.count())
                    .filter(number -> number != KeyTable.ABSENT)
                    .forEach(number -> held[number]++);
        }
    }

    private static List<Kernel> readersOf(KeyColumns columns) {
        return columns.columns().stream().map(StoredColumn::reader).toList();
    }
}
