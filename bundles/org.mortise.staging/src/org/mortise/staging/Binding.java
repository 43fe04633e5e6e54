package org.mortise.staging;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.staging.TableData.StagedColumn;

/**
 * Which stored data belongs to which table of a model. A table can only get data of its own {@link Origin}; names
 * just decide among several tables that extract the same rows. An alias has its target's data.
 *
 * <p>The data that a binding hands out bears the model's names. A job publishes all that it keeps in that form, which
 * is how managed and derived tables follow a rename.
 */
public final class Binding {
    private final List<Table> tables;
    private final List<TableData> stored;
    private final Map<Table, TableData> fitting = new HashMap<>();
    private final Map<Table, TableData> outdated = new HashMap<>();

    public Binding(List<Schema> model, List<TableData> stored) {
        this.stored = stored;
        tables = Schemas.tablesOf(model).toList();
        Pairing pairing = new Pairing(model, tables, stored);
        pairing.fitting().forEach((table, data) -> fitting.put(table, relabel(table, data, pairing.originOf(table))));
        pairing.outdated().forEach((table, data) -> outdated.put(table, data.named(TableData.Name.of(table))));
    }

    private static TableData relabel(Table table, TableData data, Origin origin) {
        Map<ColumnOrigin, Column> readers = Schemas.storedColumnsOf(table).stream()
                .collect(Collectors.toMap(
                        ColumnOrigin::of, column -> column, (one, other) -> Schemas.isRequired(other) ? other : one));
        List<StagedColumn> columns = data.columns().stream()
                .map(column ->
                        readers.containsKey(column.origin()) ? column.seenAs(readers.get(column.origin())) : column)
                .toList();
        return data.relabelled(TableData.Name.of(table), origin, columns)
                .served(data.serving().seenAs(table));
    }

    /** All tables of the model. */
    public List<Table> tables() {
        return tables;
    }

    /** The rows that the object's definition describes. They may lack some of its columns. */
    public Optional<TableData> dataOf(DataObject object) {
        return Schemas.findTableOf(object).map(fitting::get);
    }

    /** What a load of the object would replace: its data, even if that no longer fits its definition. */
    public Optional<TableData> previousDataOf(DataObject object) {
        return dataOf(object).or(() -> Schemas.findTableOf(object).map(outdated::get));
    }

    private List<TableData> kept() {
        return tables.stream().flatMap(table -> previousDataOf(table).stream()).toList();
    }

    /** All stored data, with what this model claims in its names and order. A later model is best bound to this. */
    public List<TableData> relabelled() {
        return Stream.concat(kept().stream(), unclaimed().stream()).toList();
    }

    /** The data that no table has a claim to, which the next publication drops. */
    public List<TableData> unclaimed() {
        Set<String> kept = kept().stream().map(TableData::id).collect(Collectors.toSet());
        return stored.stream().filter(data -> !kept.contains(data.id())).toList();
    }

    /** @param column no formula */
    public ColumnState stateOf(Column column) {
        TableData data = fitting.get(Schemas.tableOf(column));
        if (data == null) {
            return ColumnState.MISSING;
        }
        if (positionOf(data, column) >= 0) {
            return ColumnState.STORED;
        }
        return Schemas.isRequired(column) || formerOf(column).isPresent() ? ColumnState.MISSING : ColumnState.PENDING;
    }

    /** How a column was stored before it got another type, source column or way of reading. */
    public Optional<StagedColumn> formerOf(Column column) {
        String source = ColumnOrigin.of(column).name();
        return unread(Schemas.tableOf(column))
                .filter(old -> old.origin().name().equalsIgnoreCase(source)
                        || old.lastName().equalsIgnoreCase(column.getName()))
                .min(Comparator.comparing(old -> !old.origin().name().equalsIgnoreCase(source)));
    }

    /** The stored columns of a table that none of its columns reads any more. */
    public Stream<StagedColumn> unread(Table table) {
        Set<ColumnOrigin> read =
                Schemas.storedColumnsOf(table).stream().map(ColumnOrigin::of).collect(Collectors.toSet());
        return previousDataOf(table).stream()
                .flatMap(data -> data.columns().stream())
                .filter(column -> !read.contains(column.origin()));
    }

    private static int positionOf(TableData data, Column column) {
        return Schemas.isFormula(column) ? -1 : data.positionOf(ColumnOrigin.of(column));
    }
}
