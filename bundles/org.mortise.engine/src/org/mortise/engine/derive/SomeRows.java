package org.mortise.engine.derive;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.Link;
import org.mortise.engine.column.StoredColumn;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/** Some rows of one table as a table of their own, which costs no more than they do. It has no joins. */
final class SomeRows implements Catalog {
    private final Inputs inputs;
    private final int[] rows;
    private final Map<Column, StoredColumn> columns = new ConcurrentHashMap<>();

    SomeRows(Inputs inputs, int[] rows) {
        this.inputs = inputs;
        this.rows = rows;
    }

    @Override
    public int rowCount(DataObject object) {
        return rows.length;
    }

    @Override
    public StoredColumn column(DataObject object, Column column) {
        return columns.computeIfAbsent(column, _ -> inputs.column(column, rows));
    }

    @Override
    public Link index(Join join) {
        throw new IllegalArgumentException("a choice of rows has no joins");
    }

    @Override
    public Optional<Children> children(Join join) {
        return Optional.empty();
    }
}
