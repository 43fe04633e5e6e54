package org.mortise.ui.explore;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.mortise.service.Script;
import org.mortise.service.shown.Shown;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.DesignerProject;

/** One view on a page: its title over its chart or rows. */
final class Tile {
    private static final int HEIGHT = 280;

    private final DesignerProject project;
    private final Shown.View view;
    private final ResultPages pages;
    private final Background work;

    Tile(Composite parent, DesignerProject project, Shown.View view) {
        this.project = project;
        this.view = view;
        Composite border = Palette.paint(new Composite(parent, SWT.NONE), Palette.TEXT, Palette.BORDER);
        border.setData("id", view.heading().name());
        GridLayoutFactory.fillDefaults().margins(1, 1).applyTo(border);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, HEIGHT).applyTo(border);
        Composite card = Palette.paint(new Composite(border, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(card);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(card);
        addHeading(card);
        pages = new ResultPages(card);
        work = new Background(card, "Running a view");
    }

    private void addHeading(Composite card) {
        Composite bar = Palette.paint(new Composite(card, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(12, 4, 4, 4)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        Label title = Palette.paint(new Label(bar, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        title.setText(Wording.literal(view.heading().title()));
        title.setToolTipText(view.heading().description().map(Wording::literal).orElse(null));
        title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(title);
        ToolItem explore =
                new ToolItem(Palette.paint(new ToolBar(bar, SWT.FLAT), Palette.TEXT, Palette.BACKGROUND), SWT.PUSH);
        explore.setImage(Icons.EXPLORE.image());
        explore.setToolTipText("Open in Explore");
        explore.addListener(SWT.Selection, _ -> ExploreView.open(view));
    }

    void run() {
        pages.show(Icons.RUN, "Running…", List.of(new Notice.Offer("Cancel", this::cancel)));
        work.run(
                call -> Outcome.of(project.service(), call, Script.of(List.of(view)), Optional.empty()),
                this::show,
                failure -> show(new Outcome.Refused(failure, List.of())));
    }

    private void cancel() {
        work.cancel();
        pages.show(Icons.INFO, "The query was cancelled.", List.of(new Notice.Offer("Run", this::run)));
    }

    private void show(Outcome outcome) {
        switch (outcome) {
            case Outcome.Answered answer -> {
                pages.hold(answer);
                pages.present(answer, view.chart(), Optional.empty());
            }
            case Outcome.Refused refused -> pages.show(Icons.ERROR, Wording.sentence(refused.reason()), List.of());
            case Outcome.NotLoaded missing ->
                pages.show(Icons.WARNING, Wording.sentence(missing.reason()), missing.offers(project));
        }
    }
}
