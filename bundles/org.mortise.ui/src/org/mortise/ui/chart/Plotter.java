package org.mortise.ui.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.model.ChartKind;
import org.mortise.model.MortiseException;
import org.mortise.model.plan.ColumnRole;
import org.mortise.ui.look.Wording;

/** Places the rows of a result between two axes. Each row is one mark: nothing is ever added up. */
final class Plotter {
    private static final int MOST_BARS = 40;

    private final ChartData data;
    private final ChartKind kind;
    private final List<Integer> rows;
    private final List<String> notes = new ArrayList<>();

    /** @param places the place of each row that is read; NaN where it has none */
    private record Placement(Ruler ruler, double[] places) {}

    Plotter(ChartData data, ChartKind kind) {
        this.data = data;
        this.kind = kind;
        rows = IntStream.range(
                        0, Math.min(data.rows().size(), ChartLook.of(kind).mostRows()))
                .boxed()
                .toList();
        if (rows.size() < data.rows().total()) {
            notes.add("The chart reads the first " + Wording.number(rows.size()) + " of "
                    + Wording.count(data.rows().total(), "row") + ".");
        }
    }

    Plot plot(List<Integer> drawn) {
        if (kind == ChartKind.SCATTER) {
            return scatter(drawn);
        }
        List<Integer> labels = data.labels();
        List<Integer> others = labels.stream().skip(1).toList();
        List<Integer> first = labels.stream().limit(1).toList();
        // Rows that read alike, as two things with one label do, would cover each other.
        boolean splits = !others.isEmpty()
                && rowsBy(labels).size() == rows.size()
                && rowsBy(first).size() < rows.size()
                && (kind == ChartKind.LINE || rowsBy(others).size() <= Colours.COUNT);
        Placement placement = kind == ChartKind.LINE && !first.isEmpty()
                ? measured(first.getFirst()).orElseGet(() -> categories(first, splits))
                : categories(splits ? first : labels, splits);
        if (splits) {
            Stream<Plot.Series> series = rowsBy(others).stream()
                    .map(some -> seriesOf(data.labelOf(some.getFirst(), others), some, placement, drawn.getFirst()));
            return finish(placement, data.nameOf(drawn.getFirst()), series.toList());
        }
        return finish(
                placement,
                drawn.size() == 1 ? data.nameOf(drawn.getFirst()) : "",
                drawn.stream()
                        .map(column -> seriesOf(data.nameOf(column), rows, placement, column))
                        .toList());
    }

    /** One measure against another, or else against the first column. */
    private Plot scatter(List<Integer> drawn) {
        boolean listed = data.explanation().roles().getFirst() == ColumnRole.LISTED;
        int y = drawn.get(drawn.size() > 1 ? 1 : 0);
        Stream<Integer> candidates = listed && data.values().size() == 1
                ? data.labels().stream()
                : Stream.concat(data.values().stream(), data.labels().stream());
        Placement placement = candidates
                .filter(column -> column != y)
                .flatMap(column -> measured(column).stream())
                .findFirst()
                .orElseThrow(() -> new MortiseException("A scatter chart needs two numbers, or a date and a number."));
        return finish(placement, data.nameOf(y), List.of(seriesOf(data.nameOf(y), rows, placement, y)));
    }

    private List<List<Integer>> rowsBy(List<Integer> columns) {
        return List.copyOf(rows.stream()
                .collect(
                        Collectors.groupingBy(row -> data.keyOf(row, columns), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private Optional<Placement> measured(int column) {
        List<String> cells =
                rows.stream().map(row -> data.rows().cell(row, column)).toList();
        return Ruler.measuring(data.rows().columns().get(column), cells).map(ruler -> {
            double[] places = cells.stream().mapToDouble(ruler::placeOf).toArray();
            long lost = Arrays.stream(places).filter(Double::isNaN).count();
            if (lost > 0) {
                notes.add("Not drawn: " + Wording.count(lost, "row") + " whose " + ruler.title()
                        + " is null or not finite.");
            }
            return new Placement(ruler, places);
        });
    }

    /** @param shared whether rows with the same values share a place, each in a series of its own */
    private Placement categories(List<Integer> columns, boolean shared) {
        List<List<Integer>> categories =
                shared ? rowsBy(columns) : rows.stream().map(List::of).toList();
        if (kind == ChartKind.BAR && categories.size() > MOST_BARS) {
            boolean allRead = rows.size() == data.rows().total();
            notes.add("The chart shows the first " + MOST_BARS + " of " + (allRead ? "" : "their ")
                    + Wording.number(categories.size()) + " categories. Sort or filter to choose which.");
            categories = categories.subList(0, MOST_BARS);
        }
        double[] places = new double[rows.size()];
        Arrays.fill(places, Double.NaN);
        List<String> names = new ArrayList<>();
        for (List<Integer> category : categories) {
            category.forEach(row -> places[row] = names.size());
            names.add(data.labelOf(category.getFirst(), columns));
        }
        String title = columns.stream().map(data::nameOf).collect(Collectors.joining(" · "));
        return new Placement(new Ruler(title, Ruler.Unit.CATEGORY, names), places);
    }

    private Plot.Series seriesOf(String name, List<Integer> some, Placement placement, int column) {
        return new Plot.Series(
                name,
                some.stream()
                        .filter(row -> !Double.isNaN(placement.places[row]))
                        .map(row -> markOf(row, placement, column))
                        .sorted(Comparator.comparingDouble(Plot.Mark::x))
                        .toList());
    }

    private Plot.Mark markOf(int row, Placement placement, int column) {
        String cell = data.rows().cell(row, column);
        List<Integer> told = kind == ChartKind.SCATTER
                ? data.values().stream().limit(Colours.COUNT).toList()
                : List.of();
        String value = Stream.concat(told.stream().filter(other -> other != column), Stream.of(column))
                .map(one ->
                        data.nameOf(one) + ": " + ChartData.shown(data.rows().cell(row, one)))
                .collect(Collectors.joining("\n"));
        return new Plot.Mark(placement.places[row], Ruler.numberOf(cell), data.labelOf(row, data.labels()), value);
    }

    private Plot finish(Placement placement, String yTitle, List<Plot.Series> series) {
        if (series.size() > Colours.COUNT) {
            notes.add(
                    "The chart shows the first " + Colours.COUNT + " of " + Wording.number(series.size()) + " series.");
        }
        List<Plot.Series> shown = series.stream().limit(Colours.COUNT).toList();
        List<Plot.Mark> marks =
                shown.stream().flatMap(one -> one.marks().stream()).toList();
        long missing = marks.stream().filter(mark -> !mark.isDrawn()).count();
        if (missing == marks.size()) {
            throw new MortiseException("There is nothing to draw: every row has a null in it.");
        }
        if (missing > 0) {
            notes.add("Not drawn: " + Wording.count(missing, "null or infinite value") + ".");
        }
        return new Plot(kind, placement.ruler, yTitle, shown, List.copyOf(notes));
    }
}
