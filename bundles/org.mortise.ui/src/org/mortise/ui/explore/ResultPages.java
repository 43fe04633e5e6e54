package org.mortise.ui.explore;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.model.ChartKind;
import org.mortise.service.rows.HeldRows;
import org.mortise.ui.chart.ChartData;
import org.mortise.ui.chart.ChartPane;
import org.mortise.ui.grid.ResultGrid;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;

/** The place of a result under its notes: a grid, a chart, or a notice that says why there is neither. */
final class ResultPages {
    private final Banner notes;
    private final Composite pages;
    private final StackLayout stack = new StackLayout();
    private final ResultGrid grid;
    private final ChartPane chart;
    private final Notice notice;
    private final Background plotting;

    ResultPages(Composite parent) {
        notes = new Banner(parent);
        pages = new Composite(parent, SWT.NONE);
        pages.setLayout(stack);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(pages);
        grid = new ResultGrid(pages);
        chart = new ChartPane(pages);
        notice = new Notice(pages);
        plotting = new Background(parent, "Drawing a chart");
    }

    ResultGrid grid() {
        return grid;
    }

    /** Takes in an answer, which {@link #present} then shows. */
    void hold(Outcome.Answered answer) {
        grid.show(answer.rows());
        List<String> sentences = answer.explanation().notes();
        if (sentences.isEmpty()) {
            notes.hide();
        } else {
            notes.show(
                    Banner.Tone.WARNING,
                    sentences.stream().map(Wording::sentence).collect(Collectors.joining("\n")));
        }
    }

    /** @param only the one measure that a chart draws */
    void present(Outcome.Answered answer, Optional<ChartKind> kind, Optional<String> only) {
        plotting.cancel();
        if (kind.isEmpty()) {
            turnTo(grid.control());
            return;
        }
        plotting.run(
                _ -> new ChartData(answer.rows(), answer.explanation()).plot(kind.get(), only),
                plot -> {
                    turnTo(chart.control());
                    chart.show(plot);
                },
                reason -> {
                    notice.show(Icons.INFO, reason, List.of());
                    turnTo(notice.control());
                });
    }

    /** Takes the answer away. */
    void show(Icons icon, String sentence, List<Notice.Offer> offers) {
        plotting.cancel();
        grid.show(HeldRows.NONE);
        notes.hide();
        notice.show(icon, sentence, offers);
        turnTo(notice.control());
    }

    private void turnTo(Control page) {
        stack.topControl = page;
        pages.layout();
    }
}
