package org.mortise.ui.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.ChartKind;
import org.mortise.model.MortiseException;
import org.mortise.model.plan.ColumnRole;
import org.mortise.ui.look.Wording;

/** Makes a pie, which claims that its slices are the parts of one whole. */
final class Slices {
    private record Slice(String label, BigDecimal value) {}

    private Slices() {}

    static Plot plot(ChartData data, List<Integer> drawn) {
        int column = drawn.stream()
                .filter(one -> data.explanation().roles().get(one) == ColumnRole.ADDITIVE_MEASURE)
                .findFirst()
                .orElseThrow(() -> refusal("A pie needs a sum or a count, whose groups add up to a whole."));
        List<Slice> slices = slicesOf(data, column);
        List<String> notes = new ArrayList<>();
        if (data.explanation().mayOmitGroups()) {
            notes.add("The query can leave groups out, so these are shares of the groups shown, not of the total.");
        }
        if (slices.size() < data.rows().size()) {
            notes.add("No slice for " + Wording.count(data.rows().size() - slices.size(), "group")
                    + " with a null value.");
        }
        if (slices.size() > Colours.COUNT) {
            List<Slice> rest = slices.subList(Colours.COUNT - 1, slices.size());
            Slice others = new Slice(Wording.count(rest.size(), "other group"), sumOf(rest));
            slices = Stream.concat(slices.stream().limit(Colours.COUNT - 1), Stream.of(others))
                    .toList();
        }
        BigDecimal whole = sumOf(slices);
        if (whole.signum() == 0) {
            throw refusal("The values add up to nothing, so they have no shares.");
        }
        List<Plot.Series> series = slices.stream()
                .map(slice -> new Plot.Series(
                        slice.label,
                        List.of(new Plot.Mark(
                                0,
                                slice.value.divide(whole, MathContext.DECIMAL64).doubleValue(),
                                slice.label,
                                slice.value.toPlainString()))))
                .toList();
        return new Plot(ChartKind.PIE, Ruler.ofNumbers(""), data.nameOf(column), series, notes);
    }

    private static List<Slice> slicesOf(ChartData data, int column) {
        if (data.explanation().groupsOverlap()) {
            throw refusal("These groups overlap, so they are not the parts of a whole.");
        }
        if (data.rows().isCut()
                || data.rows().size() > ChartLook.of(ChartKind.PIE).mostRows()) {
            throw refusal("A pie takes up to "
                    + Wording.count(ChartLook.of(ChartKind.PIE).mostRows(), "group") + ".");
        }
        List<Slice> slices = new ArrayList<>();
        for (int row = 0; row < data.rows().size(); row++) {
            String cell = data.rows().cell(row, column);
            if (cell == null) {
                continue;
            }
            String label = data.labelOf(row, data.labels());
            if (!(Ruler.numberOf(cell) >= 0)) {
                throw refusal("A slice cannot show " + cell + ", the value of " + label + ".");
            }
            slices.add(new Slice(label, new BigDecimal(cell)));
        }
        slices.sort(Comparator.comparing(Slice::value).reversed());
        return slices;
    }

    private static BigDecimal sumOf(List<Slice> slices) {
        return slices.stream().map(Slice::value).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static MortiseException refusal(String reason) {
        return new MortiseException(reason + " Try a bar chart.");
    }
}
