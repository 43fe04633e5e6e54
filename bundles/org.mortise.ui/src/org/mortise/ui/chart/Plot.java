package org.mortise.ui.chart;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.ChartKind;

/**
 * What a chart shows, apart from how it is drawn. A pie has a series of one mark for each slice.
 *
 * @param notes sentences about whatever of the result the chart leaves out
 */
public record Plot(ChartKind kind, Ruler x, String yTitle, List<Series> series, List<String> notes) {
    static final String NULL = "(null)";

    public record Series(String name, List<Mark> marks) {}

    /**
     * @param y NaN where the row has no value that can be drawn
     * @param label names the row
     * @param value its exact figures, a line each
     */
    public record Mark(double x, double y, String label, String value) {
        boolean isDrawn() {
            return !Double.isNaN(y);
        }
    }

    Stream<Mark> marks() {
        return series.stream().flatMap(one -> one.marks().stream());
    }
}
