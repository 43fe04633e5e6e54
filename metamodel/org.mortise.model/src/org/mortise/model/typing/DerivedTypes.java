package org.mortise.model.typing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mortise.model.Cycles;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Value;

/** Gives formulas and the columns of analyses the types of their expressions. */
public final class DerivedTypes {
    private DerivedTypes() {}

    /**
     * Completes a freshly linked model. A column whose type cannot be found becomes text, so that editors can show it.
     *
     * @return the causes of that, without those that only follow from another or from an unknown name
     */
    public static List<ModelException> assign(List<Schema> schemas) {
        List<Value> derived = Schemas.tablesOf(schemas)
                .flatMap(table -> table.getColumns().stream())
                .filter(column -> column.getType() == null && expressionOf(column) != null)
                .map(Value.class::cast)
                .toList();
        Cycles<Value> sorted = Cycles.among(derived, DerivedTypes::inputsOf);
        List<ModelException> faults = new ArrayList<>();
        for (List<Value> circle : sorted.circles()) {
            List<Column> columns = columnsAmong(circle);
            if (!columns.isEmpty()) {
                faults.add(new ModelException(
                        expressionOf(columns.getFirst()),
                        "this column needs itself: " + Cycles.describe(columns, Schemas::describe)));
            }
        }
        for (Column column : columnsAmong(sorted.order())) {
            if (column.getType() == null && inputsOf(column).stream().allMatch(DerivedTypes::isKnown)) {
                infer(column).ifPresent(faults::add);
            }
        }
        columnsAmong(derived).stream()
                .filter(column -> column.getType() == null)
                .forEach(column -> column.setType(DataType.TEXT.toColumnType()));
        return faults;
    }

    private static Optional<ModelException> infer(Column column) {
        try {
            column.setType(new TypeChecker(Instant.EPOCH)
                    .termOf(expressionOf(column))
                    .type()
                    .toColumnType());
            return Optional.empty();
        } catch (ModelException fault) {
            return Optional.of(fault);
        }
    }

    private static boolean isKnown(Value value) {
        return value != null && !value.eIsProxy() && !(value instanceof Column column && column.getType() == null);
    }

    private static List<Column> columnsAmong(List<Value> values) {
        return values.stream()
                .filter(value -> value instanceof Column && expressionOf(value) != null)
                .map(Column.class::cast)
                .toList();
    }

    private static List<Value> inputsOf(Value value) {
        Expression expression = expressionOf(value);
        return expression == null
                ? List.of()
                : References.within(expression).stream()
                        .map(ColumnReference::getValue)
                        .toList();
    }

    private static Expression expressionOf(Value value) {
        return switch (value) {
            case ResultItem item -> item.getExpression();
            case Column column
            when column.getResult() != null -> column.getResult().getExpression();
            case Column column -> column.getFormula();
            case null, default -> null;
        };
    }
}
