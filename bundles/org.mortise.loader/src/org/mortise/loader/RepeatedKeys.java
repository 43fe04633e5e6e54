package org.mortise.loader;

import java.util.List;
import java.util.stream.Collectors;
import org.mortise.engine.Crew;
import org.mortise.engine.index.KeyCollapse;
import org.mortise.engine.index.KeyColumns;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.TableReader;

/** Leaves one row for each key of an extraction. */
final class RepeatedKeys {
    private RepeatedKeys() {}

    /** Gives how many rows were left out. */
    static int collapse(Table table, NewRows rows, TableReader reader, Crew crew) {
        List<Column> key = Schemas.keyOf(table);
        if (key.isEmpty() || rows.count() < 2) {
            return 0;
        }
        KeyColumns keys = rows.columns(key);
        KeyCollapse.Result result = KeyCollapse.run(keys, rule(table, rows), crew);
        result.conflict().ifPresent(conflict -> {
            throw new MortiseException(reader.locate(rows.sourceRow(conflict.laterRow())) + ": "
                    + describe(table, rows, conflict.laterRow())
                    + " is also at " + reader.locate(rows.sourceRow(conflict.firstRow())) + ", with another value in "
                    + Schemas.storedColumnsOf(table).get(conflict.column()).getName()
                    + "; correct the data or the key, or say which row wins with keep last");
        });
        rows.leaveOut(result.superseded());
        return result.superseded().cardinality();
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
