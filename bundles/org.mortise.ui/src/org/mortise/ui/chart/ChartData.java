package org.mortise.ui.chart;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.dsl.Language;
import org.mortise.model.ChartKind;
import org.mortise.model.MortiseException;
import org.mortise.model.plan.ColumnRole;
import org.mortise.service.Explanation;
import org.mortise.service.rows.HeldRows;

/** A result as charts read it: columns that name its rows, and columns of numbers to draw. */
public final class ChartData {
    private final HeldRows rows;
    private final Explanation explanation;
    private final List<Integer> labels;
    private final List<Integer> values;

    /** With no measures, the first column names the rows, and all other numbers are drawn. */
    public ChartData(HeldRows rows, Explanation explanation) {
        this.rows = rows;
        this.explanation = explanation;
        List<ColumnRole> roles = explanation.roles();
        boolean measured = roles.stream().anyMatch(ColumnRole::isMeasure);
        labels = columns(column -> measured ? !roles.get(column).isMeasure() : column == 0);
        values = columns(column ->
                !labels.contains(column) && rows.columns().get(column).type().isNumber());
    }

    private List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, rows.columns().size()).filter(wanted).boxed().toList();
    }

    /** The names of the columns that can be drawn. */
    public List<String> valueNames() {
        return values.stream().map(this::nameOf).toList();
    }

    /**
     * @param only the one of the {@link #valueNames} to draw
     * @throws MortiseException with a sentence, if such a chart cannot show the result or would mislead
     */
    public Plot plot(ChartKind kind, Optional<String> only) {
        if (rows.size() == 0) {
            throw new MortiseException("There are no rows to draw.");
        }
        if (values.isEmpty()) {
            throw new MortiseException("A chart needs a number to draw. Add a measure.");
        }
        List<Integer> drawn = values.stream()
                .filter(column -> only.map(nameOf(column)::equals).orElse(true))
                .toList();
        return kind == ChartKind.PIE ? Slices.plot(this, drawn) : new Plotter(this, kind).plot(drawn);
    }

    HeldRows rows() {
        return rows;
    }

    Explanation explanation() {
        return explanation;
    }

    List<Integer> labels() {
        return labels;
    }

    List<Integer> values() {
        return values;
    }

    String nameOf(int column) {
        return rows.columns().get(column).name();
    }

    /** Nulls stay nulls here, so that no text can pass for one. */
    List<String> keyOf(int row, List<Integer> columns) {
        return columns.stream().map(column -> rows.cell(row, column)).toList();
    }

    String labelOf(int row, List<Integer> columns) {
        return columns.isEmpty()
                ? "All rows"
                : keyOf(row, columns).stream().map(ChartData::shown).collect(Collectors.joining(" · "));
    }

    static String shown(String cell) {
        if (cell == null) {
            return Plot.NULL;
        }
        boolean mistakable = cell.isBlank() || cell.equals(Plot.NULL);
        return mistakable ? Language.quoteString(cell) : cell;
    }
}
