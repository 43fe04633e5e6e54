package org.mortise.engine.index;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.eval.ValueText;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;

/** The columns of one table that make a key, or one end of a join. */
public record KeyColumns(int rows, List<StoredColumn> columns, List<DataType> types) {
    public static KeyColumns of(Catalog catalog, DataObject object, List<Column> columns) {
        return new KeyColumns(
                catalog.rowCount(object),
                columns.stream().map(column -> catalog.column(object, column)).toList(),
                columns.stream().map(DataType::of).toList());
    }

    /** The columns at some positions. */
    public KeyColumns part(List<Integer> positions) {
        return new KeyColumns(
                rows,
                positions.stream().map(columns::get).toList(),
                positions.stream().map(types::get).toList());
    }

    /** The first position that holds the very same column as this one. */
    int firstLike(int position) {
        return IntStream.rangeClosed(0, position)
                .filter(other -> columns.get(other) == columns.get(position))
                .findFirst()
                .orElseThrow();
    }

    /** Each column once. */
    KeyColumns distinct() {
        return part(IntStream.range(0, columns.size())
                .map(this::firstLike)
                .distinct()
                .boxed()
                .toList());
    }

    /** A row's key for a message: {@code 17} or {@code (17, 'north')}. */
    public String describe(int row) {
        StringJoiner text = columns.size() == 1 ? new StringJoiner("") : new StringJoiner(", ", "(", ")");
        for (int part = 0; part < columns.size(); part++) {
            Vector value = columns.get(part).reader().evaluate(new Rows().setRun(row, 1));
            text.add(ValueText.quoted(types.get(part), value, 0));
        }
        return text.toString();
    }
}
