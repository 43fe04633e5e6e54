package org.mortise.service.local;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.staging.Binding;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.Origin;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.StagedColumn;

/** Edits a table so that its columns and key describe its stored data again. Names and descriptions stay. */
final class SchemaFromData {
    private final Table table;
    private final Binding binding;
    private final TableData data;
    private final SchemaEdits edits;

    SchemaFromData(ParsedModel draft, Table table, List<TableData> stored) {
        this.table = table;
        binding = new Binding(draft.schemas(), stored);
        edits = new SchemaEdits(draft);
        data = binding.previousDataOf(table)
                .orElseThrow(() -> new MortiseException(table.getName() + " has no stored data to take a schema from"));
    }

    Map<String, List<TextEdit>> edits() {
        Origin now = Origin.of(table);
        boolean sameRows = now.isManaged()
                ? data.origin().isManaged()
                : now.hasPlaceOf(data.origin())
                        && now.options().equals(data.origin().options())
                        && now.keepLast() == data.origin().keepLast();
        if (!sameRows || table instanceof Analysis) {
            throw new MortiseException("the stored rows of " + table.getName() + " came from another source or"
                    + " definition, which they do not record; restore an earlier version, or load it in full");
        }
        List<StagedColumn> claimed = Schemas.storedColumnsOf(table).stream()
                .flatMap(column -> fit(column).stream())
                .toList();
        binding.unread(table)
                .filter(column -> !claimed.contains(column))
                .filter(column -> isKey(column) || table.isManaged())
                .forEach(this::addBack);
        Map<String, List<TextEdit>> all = edits.edits();
        if (all.isEmpty()) {
            throw new MortiseException("the columns of " + table.getName() + " already fit its data");
        }
        return all;
    }

    /** Returns the stored column that it reads afterwards. One that was never stored stays, as an optional one. */
    private Optional<StagedColumn> fit(Column column) {
        ColumnOrigin now = ColumnOrigin.of(column);
        int position = data.positionOf(now);
        Optional<StagedColumn> stored =
                position >= 0 ? Optional.of(data.columns().get(position)) : binding.formerOf(column);
        boolean key = stored.filter(this::isKey).isPresent();
        if (column.isKey() != key) {
            edits.setKey(column, key);
        }
        if (column.isRequired()
                && stored.map(old -> data.mayHoldNulls(old.origin())).orElse(true)) {
            edits.setRequired(column, false);
        }
        stored.map(StagedColumn::origin).ifPresent(was -> {
            if (!was.dataType().equals(now.dataType())) {
                edits.setType(column, was.dataType());
            }
            if (!was.name().equals(now.name())) {
                edits.setSourceName(column, was.name().equals(column.getName()) ? "" : was.name());
            }
            if (!was.options().equals(now.options())) {
                edits.setOptions(column, was.readOptions());
            }
            if (was.isEncrypted() != now.isEncrypted()) {
                edits.setFlag(column, Clause.ENCRYPTED, was.isEncrypted());
            }
        });
        return stored;
    }

    private void addBack(StagedColumn stored) {
        ColumnOrigin origin = stored.origin();
        Column column = Elements.column(Elements.freeName(stored.lastName(), table.getColumns()), origin.dataType());
        column.setSourceName(origin.name().equals(column.getName()) ? null : origin.name());
        column.setKey(isKey(stored));
        column.setEncrypted(origin.isEncrypted());
        column.getOptions().addAll(origin.readOptions());
        edits.addColumn(table, column);
    }

    private boolean isKey(StagedColumn column) {
        return data.origin().key().contains(column.origin());
    }
}
