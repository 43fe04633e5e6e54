package org.mortise.ui.chart;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.mortise.model.ChartKind;
import org.mortise.service.rows.Glyphs;
import org.mortise.ui.look.Ellipsis;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;

/** Shows one plot with its legend and its notes. */
public final class ChartPane {
    private static final int LONGEST_NAME = 40;

    private final Composite control;
    private Optional<Plot> plot = Optional.empty();
    private Optional<Tip> tip = Optional.empty();

    public ChartPane(Composite parent) {
        control = Palette.paint(new Composite(parent, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        control.setData("id", "chart");
        control.setData(this);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(8, 14, 6, 4)
                .spacing(0, 4)
                .applyTo(control);
    }

    public Composite control() {
        return control;
    }

    public Optional<Plot> plot() {
        return plot;
    }

    /** What the card at the pointer says, or nothing. */
    public String tipText() {
        return tip.map(Tip::text).orElse("");
    }

    public void show(Plot shown) {
        Stream.of(control.getChildren()).forEach(Control::dispose);
        plot = Optional.of(shown);
        boolean isPie = shown.kind() == ChartKind.PIE;
        if (!isPie) {
            addLegend(shown.yTitle(), shown.series());
        }
        Composite drawing = Palette.paint(new Composite(control, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        drawing.setLayout(new FillLayout());
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(drawing);
        tip = Optional.of(isPie ? new Ring(drawing, shown).tip() : new Graph(drawing, shown).tip());
        if (!shown.notes().isEmpty()) {
            Label notes = Palette.paint(new Label(control, SWT.WRAP), Palette.WARNING, Palette.BACKGROUND);
            notes.setText(Wording.literal(String.join(" ", shown.notes())));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(1, SWT.DEFAULT)
                    .indent(4, 0)
                    .applyTo(notes);
        }
        control.layout(true, true);
    }

    private void addLegend(String title, List<Plot.Series> series) {
        Composite legend = Palette.paint(new Composite(control, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        RowLayoutFactory.fillDefaults().spacing(14).extendedMargins(4, 0, 0, 0).applyTo(legend);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(legend);
        if (!title.isEmpty() && !(series.size() == 1 && series.getFirst().name().equals(title))) {
            addName(legend, title, Palette.MUTED);
        }
        for (int index = 0; index < series.size(); index++) {
            Composite entry = Palette.paint(new Composite(legend, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
            RowLayoutFactory.fillDefaults().spacing(4).applyTo(entry);
            Label dot = Palette.paint(new Label(entry, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
            dot.setText("●");
            dot.setForeground(Colours.of(index));
            addName(entry, series.get(index).name(), Palette.TEXT);
        }
    }

    private static void addName(Composite parent, String name, Palette colour) {
        Palette.paint(new Label(parent, SWT.NONE), colour, Palette.BACKGROUND)
                .setText(Wording.literal(Ellipsis.cut(Glyphs.onOneLine(name), LONGEST_NAME)));
    }
}
