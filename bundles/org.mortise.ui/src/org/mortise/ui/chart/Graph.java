package org.mortise.ui.chart;

import java.text.FieldPosition;
import java.text.Format;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swtchart.Chart;
import org.eclipse.swtchart.IAxis;
import org.eclipse.swtchart.IBarSeries;
import org.eclipse.swtchart.ILineSeries;
import org.eclipse.swtchart.ISeries;
import org.eclipse.swtchart.LineStyle;
import org.eclipse.swtchart.Range;
import org.mortise.model.ChartKind;
import org.mortise.service.rows.Glyphs;
import org.mortise.ui.look.Ellipsis;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;

/** Draws bars, lines or points between two axes, with SWTChart. */
final class Graph {
    private static final int REACH = 40;
    private static final int MOST_DOTS_ON_A_LINE = 80;
    private static final int SLANT = 40;
    private static final int TICK_DISTANCE = 70;
    private static final int AXIS_ROOM = 110;

    private final Plot plot;
    private final Chart chart;
    private final IAxis across;
    private final IAxis up;
    private final List<Tip.Target> targets = new ArrayList<>();
    private final Tip tip;

    /** Labels the ticks of an axis. */
    private static final class Ticks extends Format {
        private static final long serialVersionUID = 1L;

        private final transient Ruler ruler;

        Ticks(Ruler ruler) {
            this.ruler = ruler;
        }

        @Override
        public StringBuffer format(Object place, StringBuffer text, FieldPosition position) {
            return text.append(ruler.labelAt((Double) place));
        }

        @Override
        public Object parseObject(String text, ParsePosition position) {
            return null;
        }
    }

    Graph(Composite parent, Plot plot) {
        this.plot = plot;
        chart = Palette.paint(new Chart(parent, Chart.NO_AXIS_POSITION_UPDATE), Palette.TEXT, Palette.BACKGROUND);
        chart.suspendUpdate(true);
        // Compression drops points that share a place on the x axis.
        chart.enableCompress(false);
        chart.getTitle().setVisible(false);
        chart.getLegend().setVisible(false);
        Control area = Palette.paint(chart.getPlotArea().getControl(), Palette.TEXT, Palette.BACKGROUND);
        across = style(chart.getAxisSet().getXAxis(0), plot.x());
        // The legend names this axis: the library turns a title as a bitmap, which blurs on dense screens.
        up = style(chart.getAxisSet().getYAxis(0), Ruler.ofNumbers(""));
        across.getGrid().setStyle(plot.kind() == ChartKind.SCATTER ? LineStyle.SOLID : LineStyle.NONE);
        up.setDrawAxisLine(false);
        up.getTick().setTickMarkStepHint(TICK_DISTANCE);
        up.setRange(rangeOf(Plot.Mark::y, plot.kind() != ChartKind.SCATTER));
        if (plot.kind() == ChartKind.BAR) {
            across.enableCategory(true);
            labelBars();
            IntStream.range(0, plot.series().size()).forEach(this::addBars);
            across.setRange(new Range(0, plot.x().categories().size() - 1));
            chart.addListener(SWT.Resize, _ -> labelBars());
        } else {
            IntStream.range(0, plot.series().size()).forEach(this::addPoints);
            across.setRange(rangeOf(Plot.Mark::x, false));
            chart.addListener(SWT.Resize, _ -> spaceTicks());
        }
        tip = new Tip(area, targets, this::nearest);
        chart.getPlotArea().addCustomPaintListener(event -> {
            markNulls(event.gc);
            tip.paint(event.gc);
        });
        chart.suspendUpdate(false);
    }

    Tip tip() {
        return tip;
    }

    private static IAxis style(IAxis axis, Ruler ruler) {
        axis.getTitle().setText(Wording.literal(Ellipsis.cut(Glyphs.onOneLine(ruler.title()), 60)));
        axis.getTitle().setVisible(!ruler.title().isEmpty());
        axis.getTitle().setFont(JFaceResources.getDefaultFont());
        axis.getTitle().setForeground(Palette.MUTED.color());
        axis.getTick().setFont(JFaceResources.getDefaultFont());
        axis.getTick().setForeground(Palette.MUTED.color());
        axis.getTick().setFormat(new Ticks(ruler));
        axis.getGrid().setForeground(Palette.RULE.color());
        axis.getGrid().setStyle(LineStyle.SOLID);
        return axis;
    }

    private Range rangeOf(ToDoubleFunction<Plot.Mark> place, boolean fromZero) {
        DoubleSummaryStatistics all =
                plot.marks().mapToDouble(place).filter(Double::isFinite).summaryStatistics();
        if (fromZero) {
            all.accept(0);
        }
        // The library ignores a range that is too narrow for the size of its ends.
        double span = Math.max(all.getMax() - all.getMin(), Math.abs(all.getMax()) * 1e-8);
        double margin =
                span < Double.MIN_NORMAL || !fromZero && all.getMax() == all.getMin() ? Math.max(1, span) : span / 25;
        return new Range(fromZero && all.getMin() == 0 ? 0 : all.getMin() - margin, all.getMax() + margin);
    }

    /** No closer than one step, on an axis that has nothing between its steps. */
    private void spaceTicks() {
        double span = across.getRange().upper - across.getRange().lower;
        double step = plot.x().unit() == Ruler.Unit.NUMBER ? 0 : (chart.getSize().x - AXIS_ROOM) / span;
        across.getTick().setTickMarkStepHint((int) Math.max(TICK_DISTANCE, step));
        chart.updateLayout();
    }

    /** Labels slant where they would touch, and thin out where they still would. */
    private void labelBars() {
        List<String> labels = IntStream.range(0, plot.x().categories().size())
                .mapToObj(plot.x()::labelAt)
                .toList();
        int room = Math.max(1, (chart.getSize().x - AXIS_ROOM) / labels.size());
        GC gc = new GC(chart);
        boolean fit = labels.stream().allMatch(label -> Ellipsis.widthOf(gc, label) + 6 < room);
        int every = fit ? 1 : Math.ceilDiv(gc.getFontMetrics().getHeight(), room);
        gc.dispose();
        across.getTick().setTickLabelAngle(fit ? 0 : SLANT);
        across.setCategorySeries(IntStream.range(0, labels.size())
                .mapToObj(index -> index % every == 0 ? labels.get(index) : " ")
                .toArray(String[]::new));
        chart.updateLayout();
    }

    private void addBars(int index) {
        IBarSeries<?> bars = (IBarSeries<?>) chart.getSeriesSet().createSeries(ISeries.SeriesType.BAR, "bars " + index);
        double[] heights = new double[plot.x().categories().size()];
        for (Plot.Mark mark : plot.series().get(index).marks()) {
            heights[(int) mark.x()] = mark.isDrawn() ? mark.y() : 0;
            targets.add(new Tip.Target(mark, () -> {
                Rectangle bar = bars.getBounds()[(int) mark.x()];
                return new Point(bar.x + bar.width / 2, up.getPixelCoordinate(heights[(int) mark.x()]));
            }));
        }
        bars.setYSeries(heights);
        bars.setBarColor(Colours.of(index));
        bars.setBarPadding(heights.length < 4 ? 55 : 28);
    }

    /** A null breaks a line, so each stretch between nulls is a series to the library. */
    private void addPoints(int index) {
        List<Plot.Mark> stretch = new ArrayList<>();
        for (Plot.Mark mark : plot.series().get(index).marks()) {
            if (mark.isDrawn()) {
                stretch.add(mark);
                targets.add(new Tip.Target(
                        mark, () -> new Point(across.getPixelCoordinate(mark.x()), up.getPixelCoordinate(mark.y()))));
            } else if (plot.kind() == ChartKind.LINE) {
                addStretch(index, stretch);
                stretch.clear();
            }
        }
        addStretch(index, stretch);
    }

    private void addStretch(int index, List<Plot.Mark> marks) {
        if (marks.isEmpty()) {
            return;
        }
        boolean joined = plot.kind() == ChartKind.LINE;
        boolean dotted =
                !joined || marks.size() == 1 || plot.series().get(index).marks().size() <= MOST_DOTS_ON_A_LINE;
        ILineSeries<?> line =
                (ILineSeries<?>) chart.getSeriesSet().createSeries(ISeries.SeriesType.LINE, "to " + targets.size());
        line.setXSeries(marks.stream().mapToDouble(Plot.Mark::x).toArray());
        line.setYSeries(marks.stream().mapToDouble(Plot.Mark::y).toArray());
        line.setAntialias(SWT.ON);
        line.setLineStyle(joined ? LineStyle.SOLID : LineStyle.NONE);
        line.setLineWidth(2);
        line.setLineColor(Colours.of(index));
        line.setSymbolType(dotted ? ILineSeries.PlotSymbolType.CIRCLE : ILineSeries.PlotSymbolType.NONE);
        line.setSymbolSize(joined || marks.size() > MOST_DOTS_ON_A_LINE ? 3 : 5);
        line.setSymbolColor(Colours.of(index));
    }

    /** A bar is hit at any height, and a point from nearby. */
    private int nearest(Point pointer) {
        int found = -1;
        double least = plot.kind() == ChartKind.BAR ? Double.MAX_VALUE : REACH;
        for (int index = 0; index < targets.size(); index++) {
            Point place = targets.get(index).place().get();
            double distance = Math.hypot(place.x - pointer.x, plot.kind() == ChartKind.BAR ? 0 : place.y - pointer.y);
            if (distance < least) {
                least = distance;
                found = index;
            }
        }
        return found;
    }

    /** A bar with no value must not pass for a zero. */
    private void markNulls(GC gc) {
        gc.setFont(JFaceResources.getFontRegistry().getItalic(JFaceResources.DEFAULT_FONT));
        gc.setForeground(Palette.MUTED.color());
        boolean roomy = chart.getPlotArea().getSize().x / targets.size() > REACH;
        for (Tip.Target target : targets) {
            if (!target.mark().isDrawn()) {
                Point place = target.place().get();
                String sign = roomy && target.mark().value().endsWith(Plot.NULL) ? "null" : "×";
                Point size = gc.stringExtent(sign);
                gc.drawString(sign, place.x - size.x / 2, Math.max(0, place.y - size.y - 2), true);
            }
        }
    }
}
