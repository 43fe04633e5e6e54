package org.mortise.ui.chart;

import org.mortise.model.ChartKind;

/** What the designer calls a kind of chart, and the most rows that it reads. */
public record ChartLook(String label, int mostRows) {
    public static ChartLook of(ChartKind kind) {
        return switch (kind) {
            case BAR -> new ChartLook("Bar", 20_000);
            case LINE -> new ChartLook("Line", 5_000);
            case PIE -> new ChartLook("Pie", 20_000);
            case SCATTER -> new ChartLook("Scatter", 5_000);
        };
    }
}
