package org.mortise.cli.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.model.DataType;
import org.mortise.service.ResultColumn;
import org.mortise.service.rows.RowWriter;

/** The columns in which a report prints its items. A value may be null. */
final class Columns<T> {
    private final List<ResultColumn> columns = new ArrayList<>();
    private final List<Function<T, ?>> values = new ArrayList<>();

    Columns<T> text(String name, Function<T, String> value) {
        return add(name, DataType.TEXT, value);
    }

    Columns<T> number(String name, Function<T, ?> value) {
        return add(name, DataType.DOUBLE, value);
    }

    /** Adds those columns of a part of the item whose names are not yet taken. */
    <P> Columns<T> of(Function<T, Optional<P>> part, Columns<P> others) {
        for (int i = 0; i < others.columns.size(); i++) {
            Function<P, ?> value = others.values.get(i);
            if (!columns.contains(others.columns.get(i))) {
                columns.add(others.columns.get(i));
                values.add(item -> part.apply(item).map(value).orElse(null));
            }
        }
        return this;
    }

    private Columns<T> add(String name, DataType type, Function<T, ?> value) {
        columns.add(new ResultColumn(name, type));
        values.add(value);
        return this;
    }

    void print(List<T> items, Format format, Terminal terminal) throws IOException {
        String missing = format == Format.TABLE ? "" : null;
        RowWriter writer = format.open(columns, terminal);
        for (T item : items) {
            writer.row(values.stream()
                    .map(value -> Objects.toString(value.apply(item), missing))
                    .toArray(String[]::new));
        }
        writer.finish();
    }
}
