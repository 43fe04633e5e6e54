package org.mortise.loader;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.engine.Crew;
import org.mortise.engine.index.KeyCollapse;
import org.mortise.engine.index.KeyColumns;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.RowPlace;
import org.mortise.sources.TableReader;
import org.mortise.staging.RejectedRow;

/** Leaves one row for each key of an extraction. */
final class RepeatedKeys {
    private RepeatedKeys() {}

    /** Gives how many rows were left out and are not bad. Of rows that differ, the first stays. */
    static int collapse(Table table, NewRows rows, TableReader reader, Rejections rejections, Crew crew) {
        List<Column> key = Schemas.keyOf(table);
        if (key.isEmpty() || rows.count() < 2) {
            return 0;
        }
        KeyColumns keys = rows.columns(key);
        KeyCollapse.Result result = KeyCollapse.run(keys, rule(table, rows), rejections.limit(), crew);
        if (!result.conflicts().isEmpty()) {
            reject(result.conflicts(), table, rows, reader, rejections);
        }
        rows.leaveOut(result.superseded());
        return result.superseded().cardinality() - result.conflicts().size();
    }

    private static void reject(
            List<KeyCollapse.Conflict> conflicts,
            Table table,
            NewRows rows,
            TableReader reader,
            Rejections rejections) {
        List<Column> columns = Schemas.storedColumnsOf(table);
        if (rejections.limit() == 0) {
            KeyCollapse.Conflict conflict = conflicts.getFirst();
            throw new MortiseException(reader.locate(rows.sourceRow(conflict.laterRow())) + ": "
                    + reason(table, rows, conflict, reader.locate(rows.sourceRow(conflict.firstRow()))));
        }
        List<Integer> involved = conflicts.stream()
                .flatMap(conflict -> Stream.of(conflict.firstRow(), conflict.laterRow()))
                .distinct()
                .sorted()
                .toList();
        List<RowPlace> places = reader.find(rows.sourceRows(involved));
        KeyColumns values = rows.columns(columns);
        for (KeyCollapse.Conflict conflict : conflicts) {
            RowPlace first = places.get(Collections.binarySearch(involved, conflict.firstRow()));
            RowPlace later = places.get(Collections.binarySearch(involved, conflict.laterRow()));
            rejections.add(new RejectedRow(
                    later.source(),
                    later.line(),
                    columns.get(conflict.column()).getName(),
                    later.text().isEmpty() ? values.describe(conflict.laterRow()) : later.text(),
                    reason(table, rows, conflict, first.toString()),
                    "its key is also at " + first + ", with another value"));
        }
    }

    private static String reason(Table table, NewRows rows, KeyCollapse.Conflict conflict, String firstPlace) {
        return describe(table, rows, conflict.laterRow()) + " is also at " + firstPlace
                + ", with another value in "
                + Schemas.storedColumnsOf(table).get(conflict.column()).getName()
                + "; correct the data or the key, or say which row wins with keep last";
    }

    /** A row's key for a message: {@code the key id = 17}. */
    static String describe(Table table, NewRows rows, int row) {
        List<Column> key = Schemas.keyOf(table);
        String names = key.stream().map(Column::getName).collect(Collectors.joining(", "));
        String subject = key.size() == 1 ? names : "(" + names + ")";
        return rows.isEncrypted(key)
                ? "this row's encrypted key " + subject
                : "the key " + subject + " = " + rows.columns(key).describe(row);
    }

    private static KeyCollapse.Rule rule(Table table, NewRows rows) {
        if (table.getKeep() == null) {
            return new KeyCollapse.Rule.Identical(
                    rows.columns(Schemas.storedColumnsOf(table)).columns());
        }
        Column by = table.getKeep().getBy();
        return by == null
                ? new KeyCollapse.Rule.KeepLast()
                : new KeyCollapse.Rule.KeepLastBy(
                        rows.columns(List.of(by)).columns().getFirst());
    }
}
