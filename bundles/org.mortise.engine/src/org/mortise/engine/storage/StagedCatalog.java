package org.mortise.engine.storage;

import java.util.Optional;
import java.util.function.Supplier;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.Link;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.derive.Inputs;
import org.mortise.engine.vector.Kernel;
import org.mortise.model.MortiseException;
import org.mortise.model.NeedsLoadException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Table;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.TableData;

/** The stored columns of tables with all the rows that staging holds: before load filters, formulas and joins. */
public record StagedCatalog(Holdings holdings) implements Inputs {
    static MortiseException needsLoad(String cause, DataObject object) {
        Table table = Schemas.tableOf(object);
        return new NeedsLoadException(cause, table, "run mortise load " + TableData.Name.of(table));
    }

    static String columnId(String rowsId, int position) {
        return rowsId + "#" + position;
    }

    TableData dataOf(DataObject object) {
        return holdings.dataOf(Schemas.tableOf(object));
    }

    int positionOf(Column column) {
        Table table = Schemas.tableOf(column);
        int position = dataOf(table).positionOf(ColumnOrigin.of(column));
        if (position < 0) {
            throw needsLoad(
                    "the column " + Schemas.describe(column) + " is new or has changed since its table was loaded",
                    table);
        }
        return position;
    }

    @Override
    public String idOf(DataObject object) {
        return dataOf(object).id();
    }

    @Override
    public String idOf(Column column) {
        return columnId(idOf(Schemas.tableOf(column)), positionOf(column));
    }

    @Override
    public String idOf(Join join) {
        throw noJoins();
    }

    @Override
    public int rowCount(DataObject object) {
        return dataOf(object).rows();
    }

    @Override
    public StoredColumn column(DataObject object, Column column) {
        return stored(Schemas.tableOf(object), positionOf(column));
    }

    @Override
    public StoredColumn column(Column column, int[] rows) {
        return stored(Schemas.tableOf(column), positionOf(column), rows);
    }

    @Override
    public StoredColumn stored(Table table, int position) {
        return fileOf(table).column(position);
    }

    @Override
    public StoredColumn stored(Table table, int position, int[] rows) {
        return fileOf(table).column(position, rows);
    }

    @Override
    public Optional<Supplier<Kernel>> streamed(DataObject object, Column column) {
        TableData data = dataOf(object);
        return data.isInEngine()
                ? Optional.empty()
                : Optional.of(holdings.files().staged(data).stream(positionOf(column)));
    }

    EngineFile fileOf(Table table) {
        return holdings.files().table(dataOf(table));
    }

    @Override
    public int[] parents(Join join, int[] children) {
        throw noJoins();
    }

    @Override
    public Link index(Join join) {
        throw noJoins();
    }

    @Override
    public Optional<Children> children(Join join) {
        throw noJoins();
    }

    private static IllegalArgumentException noJoins() {
        return new IllegalArgumentException("staged rows have no joins");
    }
}
