package org.mortise.dsl.ide.query;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;

/** The usual ways to make a group or a measure of a column. */
public enum Derivation {
    VALUE("Value", "%s"),
    LABEL("Label", "label(%s)"),
    YEAR("Year", "year(%s)"),
    QUARTER("Quarter", "date_trunc('quarter', %s)::date"),
    MONTH("Month", "date_trunc('month', %s)::date"),
    WEEK("Week", "date_trunc('week', %s)::date"),
    DAY("Day", "date_trunc('day', %s)::date"),
    SUM("Sum", "sum(%s)"),
    AVERAGE("Average", "avg(%s)"),
    MEDIAN("Median", "median(%s)"),
    DEVIATION("Standard Deviation", "stddev(%s)"),
    MINIMUM("Minimum", "min(%s)"),
    MAXIMUM("Maximum", "max(%s)"),
    COUNT("Count", "count(%s)"),
    COUNT_DISTINCT("Count Distinct", "count(distinct %s)");

    private final String label;
    private final String pattern;

    Derivation(String label, String pattern) {
        this.label = label;
        this.pattern = pattern;
    }

    /** The one by which an item is made of its {@link Part#subject}. */
    public static Optional<Derivation> of(Part item) {
        return item.subject()
                .flatMap(subject -> Stream.of(values())
                        .filter(derivation -> item.expression().isWritten(derivation.applyTo(subject)))
                        .findFirst());
    }

    /** Amounts are added up, keys counted, and of anything else the distinct values. */
    public static Derivation usualMeasureOf(Column column) {
        boolean refers = Schemas.schemaOf((DataObject) column.eContainer()).getJoins().stream()
                .anyMatch(join -> join.getChildColumns().contains(column));
        if (DataType.of(column).isNumber() && (column.isMeasure() || !column.isKey() && !refers)) {
            return SUM;
        }
        return column.isKey() ? COUNT : COUNT_DISTINCT;
    }

    public String label() {
        return label;
    }

    public String applyTo(String column) {
        return pattern.formatted(column);
    }

    /** What to call the result for a column of that name. */
    String nameFor(String column) {
        return switch (this) {
            case VALUE -> column;
            case LABEL -> column.replaceFirst("(?i)(?<=.)_id$", "");
            case YEAR, QUARTER, MONTH, WEEK, DAY -> name().toLowerCase(Locale.ROOT);
            case SUM -> "total_" + column;
            case AVERAGE, MEDIAN, DEVIATION, MINIMUM, MAXIMUM -> name().toLowerCase(Locale.ROOT) + "_" + column;
            case COUNT, COUNT_DISTINCT -> column + "_count";
        };
    }

    public boolean isAggregate() {
        return compareTo(SUM) >= 0;
    }

    public boolean suits(DataType type) {
        return switch (this) {
            case VALUE, LABEL, MINIMUM, MAXIMUM, COUNT, COUNT_DISTINCT -> true;
            case YEAR, QUARTER, MONTH, WEEK, DAY ->
                Set.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMPTZ).contains(type);
            case SUM, AVERAGE, MEDIAN, DEVIATION -> type.isNumber();
        };
    }

    /** A type with the same kind of values as the result has. */
    public DataType resultOf(DataType type) {
        return switch (this) {
            case VALUE, MINIMUM, MAXIMUM, SUM -> type;
            case LABEL -> DataType.TEXT;
            case QUARTER, MONTH, WEEK, DAY -> DataType.DATE;
            case YEAR, COUNT, COUNT_DISTINCT -> DataType.LONG;
            case AVERAGE, MEDIAN, DEVIATION -> DataType.DOUBLE;
        };
    }
}
