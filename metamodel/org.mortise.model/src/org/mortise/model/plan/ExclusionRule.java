package org.mortise.model.plan;

import java.util.List;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Exclusion;
import org.mortise.model.schema.Table;

/** What an {@code exclude} clause means: rows go whose values are those of some row of a list. */
public record ExclusionRule(List<Column> values, DataObject list, List<Column> listed) {
    /** A faulty clause is refused with a {@link ModelException}. */
    public static List<ExclusionRule> of(Table table) {
        return table.getExclusions().stream()
                .map(exclusion -> of(table, exclusion))
                .toList();
    }

    private static ExclusionRule of(Table table, Exclusion exclusion) {
        List<Column> values = exclusion.getValues().stream()
                .map(reference -> ownColumn(table, reference, "exclude"))
                .toList();
        List<ColumnReference> references = exclusion.getListed();
        if (values.size() != references.size()) {
            throw new ModelException(
                    exclusion,
                    "exclude needs as many columns on each side, but has " + values.size() + " and "
                            + references.size());
        }
        List<Column> listed = references.stream()
                .map(reference -> (Column) reference.getValue())
                .toList();
        DataObject list = References.objectOf(references.getFirst(), listed.getFirst());
        for (int i = 0; i < values.size(); i++) {
            DataObject holder = References.objectOf(references.get(i), listed.get(i));
            if (Schemas.tableOf(holder) == table) {
                throw new ModelException(
                        references.get(i), "exclude takes its list from another object; for a condition, use retain");
            }
            if (holder != list) {
                throw new ModelException(references.get(i), "the listed columns must all be of " + list.getName());
            }
            if (!DataType.of(values.get(i)).joinsWith(DataType.of(listed.get(i)))) {
                throw new ModelException(
                        references.get(i),
                        "cannot look for " + typed(values.get(i)) + " in " + typed(listed.get(i))
                                + "; give them one type");
            }
        }
        return new ExclusionRule(values, list, listed);
    }

    static Column ownColumn(Table table, ColumnReference reference, String clause) {
        if (reference.getValue() instanceof Column column
                && column.eContainer() == table
                && !Schemas.isFormula(column)) {
            return column;
        }
        throw new ModelException(
                reference,
                clause + " acts before joins and formulas, so it needs a stored column of " + table.getName());
    }

    private static String typed(Column column) {
        return Schemas.describe(column) + " (" + DataType.of(column) + ")";
    }
}
