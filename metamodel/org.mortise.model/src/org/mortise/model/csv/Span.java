package org.mortise.model.csv;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.Table;

/**
 * Where a field of fixed width lies in its line.
 *
 * @param start from 0, in characters
 * @param end where the next field could start, or {@link #LINE_END}
 */
public record Span(int start, int end) {
    public static final int LINE_END = Integer.MAX_VALUE;

    /** The span of each stored column. One with no position follows the one before; one with no width ends the line. */
    public static Map<Column, Span> of(Table table) {
        return of(table.getColumns());
    }

    public static Map<Column, Span> of(List<Column> columns) {
        Map<Column, Span> spans = new LinkedHashMap<>();
        int end = 0;
        for (Column column :
                columns.stream().filter(each -> !Schemas.isFormula(each)).toList()) {
            int start = CsvOptions.number(column.getOptions(), OptionKind.POSITION)
                    .map(position -> position - 1)
                    .orElse(end);
            end = CsvOptions.number(column.getOptions(), OptionKind.WIDTH)
                    .map(width -> (int) Math.min((long) start + width, LINE_END))
                    .orElse(LINE_END);
            spans.put(column, new Span(start, end));
        }
        return spans;
    }
}
