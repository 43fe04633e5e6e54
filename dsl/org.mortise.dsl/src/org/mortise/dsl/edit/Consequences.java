package org.mortise.dsl.edit;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.FormatOptions;
import org.mortise.model.csv.Span;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Table;

/** Adds the changes that must follow from those that were asked for. */
final class Consequences {
    private Consequences() {}

    static void add(ParsedModel model, Changes changes) {
        if (changes.deletesAny()) {
            new Deletions(model.schemas(), changes).follow();
        }
        for (Table table : Iterables.filter(changes.tablesWithOtherColumns(), Table.class)) {
            if (!changes.deletes(table)) {
                checkColumns(table, changes);
                dropKeepRule(table, changes);
                pinFields(table, changes);
                pinPositions(table, changes);
            }
        }
    }

    private static void checkColumns(DataObject table, Changes changes) {
        if (changes.columnsOf(table).isEmpty()) {
            throw new MortiseException(
                    "table " + Spelling.name(table.getName()) + " needs at least one column; delete the table instead");
        }
    }

    private static void dropKeepRule(Table table, Changes changes) {
        if (table.getKeep() != null && !changes.sets(table, Clause.KEEP)) {
            List<Column> key = Schemas.keyOf(table);
            if (changes.deletes(table.getKeep().getBy())
                    || !key.isEmpty() && key.stream().allMatch(changes::deletes)) {
                changes.set(table, Clause.KEEP, "");
            }
        }
    }

    /** In a file without a header a column reads the field at its own position, so one that shifts must name it. */
    private static void pinFields(Table table, Changes changes) {
        List<Column> wanted = changes.columnsOf(table);
        for (int place = 0; place < table.getColumns().size(); place++) {
            Column column = table.getColumns().get(place);
            boolean shifts = place >= wanted.size() || wanted.get(place) != column;
            if (shifts && CsvOptions.goesByPosition(column) && !changes.sets(column, Clause.SOURCE_NAME)) {
                changes.set(column, Clause.SOURCE_NAME, "from " + Spelling.string(fieldOf(column)));
            }
        }
    }

    /** A field of fixed width without a position follows the one before, so it needs its own if that changes. */
    private static void pinPositions(Table table, Changes changes) {
        if (!FormatOptions.isFixed(table)) {
            return;
        }
        Map<Column, Span> after = Span.of(changes.columnsOf(table));
        Span.of(table).forEach((column, span) -> {
            if (!after.getOrDefault(column, span).equals(span) && !changes.sets(column, Clause.COLUMN_OPTIONS)) {
                List<ReadOption> options = new ArrayList<>(column.getOptions());
                options.add(Elements.number(OptionKind.POSITION, span.start() + 1));
                changes.set(
                        column,
                        Clause.COLUMN_OPTIONS,
                        SchemaPrinter.options(options).strip());
            }
        });
    }

    /** The source name that reads a column's values from any place in its table. */
    static String fieldOf(Column column) {
        return CsvOptions.goesByPosition(column)
                ? "column" + (((DataObject) column.eContainer()).getColumns().indexOf(column) + 1)
                : Schemas.sourceNameOf(column);
    }
}
