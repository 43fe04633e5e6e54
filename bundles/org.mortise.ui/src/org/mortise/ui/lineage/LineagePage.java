package org.mortise.ui.lineage;

import com.google.common.base.Suppliers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.mortise.lineage.graph.Gap;
import org.mortise.lineage.graph.Item;
import org.mortise.lineage.graph.Lineage;
import org.mortise.lineage.graph.ObjectName;
import org.mortise.lineage.graph.Server;
import org.mortise.lineage.trace.Direction;
import org.mortise.lineage.trace.LineageGraph;
import org.mortise.lineage.trace.Question.Reach;
import org.mortise.lineage.trace.Step;
import org.mortise.lineage.trace.Subject;
import org.mortise.lineage.trace.Summary;
import org.mortise.ui.diagram.Exports;
import org.mortise.ui.forms.parts.Command;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Parts;
import org.mortise.ui.look.ViewingPage;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.LineageLink;
import org.mortise.ui.session.Projects;

/** The Lineage view. It stands among the editors, where a picture has room. */
public final class LineagePage extends ViewingPage implements LineageLink.Target {
    private final Deque<Viewing> history = new ArrayDeque<>();
    private LineageBar bar;
    private Banner banner;
    private PicturePane pane;
    private Atlas atlas;
    private Background painter;
    private Optional<DesignerProject> project = Projects.current();
    private Optional<Viewing> viewing = Optional.empty();

    /** What the picture on show, or the one being made, is made of. */
    private Optional<Viewing> begun = Optional.empty();

    private Merged merged = new Merged(List.of());
    private boolean inPlace;

    /** The one graph of all that has been read. The first picture that needs it makes it. */
    private record Merged(List<Contents> parts, Supplier<LineageGraph> graph) {
        Merged(List<Contents> parts) {
            this(
                    parts,
                    Suppliers.memoize(() -> new LineageGraph(
                            Lineage.union(parts.stream().map(Contents::lineage).toList()))));
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        Composite page = Parts.column(parent);
        bar = new LineageBar(page, commands(), chosen -> change(chosen, false));
        Parts.rule(page);
        banner = new Banner(page);
        pane = new PicturePane(page, new Requests());
        atlas = pane.atlas();
        painter = new Background(page, "Drawing lineage");
        page.addListener(SWT.Dispose, _ -> Background.onUiThread(() -> atlas.setDrawn(Optional.empty())));
        atlas.listen(page, this::update);
        bar.show(viewing);
    }

    private List<Command> commands() {
        BooleanSupplier drawn = () -> atlas.drawn().isPresent();
        return List.of(
                Command.of("Back", Icons.UNDO, () -> change(history.pop(), false))
                        .enabledIf(() -> !history.isEmpty()),
                Command.of("Fit", Icons.ZOOM_FIT, () -> pane.viewer().fit()).enabledIf(drawn),
                Command.menu(
                        "More",
                        Icons.SETTINGS,
                        Command.of("Refresh", Icons.REFRESH, () -> atlas.refresh(Optional.empty())),
                        Command.of("Export as SVG…", Icons.EXPORT, () -> export("svg"))
                                .enabledIf(drawn),
                        Command.of("Export as PNG…", Icons.EXPORT, () -> export("png"))
                                .enabledIf(drawn)));
    }

    private void export(String extension) {
        Exports.Sheet sheet = new Exports.Sheet(
                atlas.drawn().orElseThrow().picture().scene(),
                "Lineage of " + viewing.orElseThrow().title(),
                Projects.startFolder(),
                "lineage");
        new Exports(pane.viewer().canvas(), () -> sheet, pane.details()::showNote, this::fail).ask(extension);
    }

    @Override
    public void show(ElementId id) {
        Subject subject = switch (id) {
            case ElementId.OfTable(String schema, String table) -> single(schema, table, "");
            case ElementId.OfShown(String schema, String name) -> single(schema, name, "");
            case ElementId.OfColumn(String schema, String table, String column) -> single(schema, table, column);
            case ElementId.OfSchema _, ElementId.OfSource _, ElementId.OfJoin _ ->
                new Subject.Level(Server.PROJECT, "", id.schema());
        };
        show(Viewing.of(Origin.PROJECT, subject, Direction.BOTH, Reach.ALL, subject instanceof Subject.Single));
    }

    private static Subject single(String schema, String object, String column) {
        return new Subject.Single(ObjectName.inProject(schema, object).column(column));
    }

    void show(Viewing next) {
        viewing.filter(old -> !old.equals(next)).ifPresent(history::push);
        change(next, false);
    }

    private void change(Viewing next, boolean followsOn) {
        viewing = Optional.of(next);
        inPlace = followsOn;
        update();
    }

    private void update() {
        if (!project.equals(Projects.current())) {
            project = Projects.current();
            viewing = Optional.empty();
            history.clear();
            getSite()
                    .getShell()
                    .getDisplay()
                    .asyncExec(() -> getSite().getPage().closeEditor(this, false));
        }
        bar.show(viewing);
        if (viewing.isEmpty()) {
            painter.cancel();
            return;
        }
        // What depends on a database's column may well be in the project.
        List<Origin> needed = Stream.of(viewing.get().origin(), Origin.PROJECT)
                .filter(atlas::offers)
                .toList();
        needed.forEach(atlas::askForAll);
        if (!needed.stream().allMatch(atlas::isRead)) {
            painter.cancel();
            begun = Optional.empty();
            pane.showNothing("");
        } else if (!viewing.equals(begun) || !merged.parts().equals(atlas.allKnown())) {
            draw(viewing.get());
        }
        showState();
    }

    private void draw(Viewing wanted) {
        merged = merged.parts().equals(atlas.allKnown()) ? merged : new Merged(atlas.allKnown());
        Supplier<LineageGraph> graph = merged.graph();
        begun = viewing;
        painter.run(
                call -> wanted.draw(graph.get(), call.cancellation()),
                drawn -> {
                    pane.show(drawn, inPlace);
                    inPlace = true;
                    atlas.setDrawn(Optional.of(drawn));
                },
                this::fail);
    }

    private void fail(String reason) {
        banner.show(Banner.Tone.ERROR, Wording.sentence(reason));
    }

    private void showState() {
        List<Gap> gaps = atlas.allKnown().stream()
                .flatMap(contents -> contents.lineage().gaps().stream())
                .distinct()
                .toList();
        if (begun.isEmpty() || atlas.isReading() && !inPlace) {
            banner.show(Banner.Tone.INFO, "Reading…", "Stop", atlas::stop);
        } else if (painter.isRunning() && !inPlace) {
            banner.show(Banner.Tone.INFO, "Drawing…", "Stop", () -> {
                painter.cancel();
                pane.showNothing("Drawing was stopped.");
                showState();
            });
        } else if (gaps.isEmpty()) {
            banner.hide();
        } else {
            banner.show(
                    Banner.Tone.WARNING,
                    "The lineage has " + Wording.count(gaps.size(), "gap") + ", so paths may be missing.",
                    "List them",
                    () -> pane.details().showGaps(gaps));
        }
    }

    private final class Requests implements PicturePane.Requests {
        @Override
        public void turn(Step step, boolean open) {
            Viewing now = viewing.orElseThrow();
            if (now.question().reach() instanceof Reach.Steps steps) {
                change(now.asking(now.question().reaching(steps.with(step, open)), now.columns()), true);
            }
        }

        @Override
        public void drillInto(Summary.Group group) {
            show(viewing.orElseThrow().into(group));
        }

        @Override
        public Ways waysOf(Item item) {
            return new Ways(atlas, viewing.orElseThrow().origin(), new Subject.Single(item));
        }
    }

    @Override
    public void setFocus() {
        pane.viewer().canvas().setFocus();
    }
}
