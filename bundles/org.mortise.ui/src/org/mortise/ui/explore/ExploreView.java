package org.mortise.ui.explore;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DataObject;
import org.mortise.service.SchemaDescription;
import org.mortise.service.shown.Shown;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.ProjectListener;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.Projects;
import org.mortise.ui.source.QueryField;

/** Asks questions of the loaded data. The query's text is the truth, and the wells are a view of it. */
public final class ExploreView extends ViewPart implements ProjectListener {
    public static final String ID = "org.mortise.ui.explore";

    private static final int ENOUGH_HEIGHT = 480;
    private static final String QUERY = "query";
    private static final String PROJECT = "project";

    private Optional<IMemento> saved = Optional.empty();
    private Composite root;
    private Banner draft;
    private Banner refusal;
    private QueryField field;
    private Composer composer;
    private ColumnTree tree;
    private Wells wells;
    private ResultPane result;
    private Runner runner;
    private Saver saver;
    private List<SchemaDescription> data = List.of();
    private Room room;

    /** Shows the view, with room to work in. */
    public static ExploreView open() {
        try {
            ExploreView view = (ExploreView) Editors.page().showView(ID);
            view.makeRoom();
            return view;
        } catch (PartInitException failure) {
            throw new MortiseException("cannot open Explore: " + failure.getMessage(), failure);
        }
    }

    /** Shows a table's rows, or how often a column has each of its values. Anything else only opens the view. */
    public static ExploreView open(ElementId id) {
        ExploreView view = open();
        view.saver.continueWith(Optional.empty());
        Composer.model().ifPresent(model -> {
            model.find(id, DataObject.class).ifPresent(table -> {
                view.result.setKind(Optional.empty());
                view.composer.showRowsOf(table);
            });
            Subject.of(id, model).ifPresent(view.composer::showValuesOf);
            view.tree.reveal(id);
        });
        return view;
    }

    /** Shows the query of a saved view, which Save then offers to replace. */
    public static void open(Shown.View saved) {
        ExploreView view = open();
        view.result.setKind(saved.chart());
        view.composer.setText(saved.query());
        view.saver.continueWith(Optional.of(saved.heading()));
    }

    @Override
    public void init(IViewSite site, IMemento memento) throws PartInitException {
        super.init(site, memento);
        saved = Optional.ofNullable(memento);
        room = new Room(site);
        site.getPage().addPartListener(room);
    }

    @Override
    public void saveState(IMemento memento) {
        Projects.current().ifPresent(project -> {
            memento.putString(PROJECT, project.folder().toString());
            memento.putString(QUERY, field.getText());
        });
    }

    @Override
    public void createPartControl(Composite parent) {
        root = column(parent);
        draft = new Banner(root);
        refusal = new Banner(root);
        SashForm panes = sash(root, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(panes);
        Composite left = column(panes);
        GridLayoutFactory.fillDefaults().extendedMargins(6, 6, 6, 0).applyTo(left);
        SashForm middle = sash(panes, SWT.VERTICAL);
        Composite top = Palette.paint(new Composite(middle, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        top.setLayout(new FillLayout());
        Composite bottom = column(middle);
        field = new QueryField(bottom);
        field.textWidget().setData("id", QUERY);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(field.control());
        composer = new Composer(field, this::composed, this::refuse);
        tree = new ColumnTree(left, composer);
        wells = new Wells(top, composer);
        result = new ResultPane(
                column(panes), menu -> result.answer().ifPresent(answer -> saver.offer(menu, answer, result.kind())));
        saver = new Saver(refusal);
        runner = new Runner(bottom, field, result, composer::setText);
        panes.setWeights(19, 30, 51);
        middle.setWeights(66, 34);
        field.onEdit(this::typed);
        field.onEdit(this::makeRoom);
        field.textWidget().addListener(SWT.Paint, event -> paintHint(event.gc));
        field.onRun(this::composed);
        field.textWidget().addListener(SWT.Modify, _ -> field.textWidget().redraw());
        result.grid().onSort(this::sort);
        Projects.follow(root, this::start);
        Projects.listenToCurrent(root, this);
        modelChanged();
        figuresChanged();
    }

    private static Composite column(Composite parent) {
        Composite column = Palette.paint(new Composite(parent, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
        return column;
    }

    private static SashForm sash(Composite parent, int direction) {
        SashForm sash = Palette.paint(new SashForm(parent, direction | SWT.SMOOTH), Palette.TEXT, Palette.RULE);
        sash.setSashWidth(3);
        return sash;
    }

    private void paintHint(GC gc) {
        StyledText text = field.textWidget();
        if (text.getCharCount() == 0) {
            gc.setFont(JFaceResources.getDefaultFont());
            gc.setForeground(Palette.MUTED.color());
            gc.drawString("Type a query; Ctrl+Space completes", text.getLeftMargin() + 4, text.getTopMargin(), true);
        }
    }

    /** A query that is brought back from the last time waits to be run. */
    private void start(Optional<DesignerProject> project) {
        field.setText("");
        runner.run();
        saved.filter(state -> project.filter(open -> open.folder().toString().equals(state.getString(PROJECT)))
                        .isPresent())
                .map(state -> state.getString(QUERY))
                .ifPresent(field::setText);
        typed();
    }

    private void typed() {
        if (field.getText().isEmpty()) {
            saver.continueWith(Optional.empty());
        }
        refusal.hide();
        wells.refresh();
        runner.showStatus();
    }

    private void composed() {
        makeRoom();
        typed();
        runner.run();
    }

    private void refuse(String sentence) {
        refusal.show(Banner.Tone.WARNING, Wording.sentence(sentence), "Close", refusal::hide);
    }

    /** The columns of an answer say nothing about a text that has changed since. */
    private void sort(int column) {
        result.answer()
                .filter(answer -> answer.query().equals(field.getText()))
                .ifPresentOrElse(
                        answer -> composer.change(query -> Sorter.sort(query, answer, column)), this::composed);
    }

    private void makeRoom() {
        if (root.getSize().y < ENOUGH_HEIGHT) {
            room.take();
        }
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(room);
        room.giveBack();
        super.dispose();
    }

    @Override
    public void setFocus() {
        tree.setFocus();
    }

    @Override
    public void modelChanged() {
        field.setModel(Composer.model().map(ProjectModel::parsed).orElse(null));
        tree.refresh();
        parsed();
    }

    @Override
    public void parsed() {
        Projects.current()
                .filter(project -> project.hasUnsavedChanges()
                        && project.figures().schemas().stream()
                                .anyMatch(schema -> schema.version().isPresent()))
                .ifPresentOrElse(
                        project -> draft.show(
                                Banner.Tone.INFO,
                                "Queries use the saved version, which lacks your latest changes.",
                                "Save Changes",
                                project.operations()::saveChanges),
                        draft::hide);
    }

    /** Also hears of a save or a load on the command line. */
    @Override
    public void figuresChanged() {
        List<SchemaDescription> now =
                Projects.current().map(project -> project.figures().schemas()).orElse(List.of());
        if (!now.equals(data)) {
            data = now;
            runner.runAgain();
        }
        parsed();
    }
}
