package org.mortise.ui.explore;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.mortise.dsl.ide.query.Derivation;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;
import org.mortise.ui.session.ElementId;

/** The project's tables and columns, to search, drag and choose from. */
final class ColumnTree {
    private static final int PAUSE_IN_MILLISECONDS = 120;
    private static final int MOST_TABLES_OPENED = 30;
    private static final int DRAG_DISTANCE = 12;

    private final Composer composer;
    private final Text search;
    private final TreeViewer tree;
    private final Runnable narrow = this::narrow;
    private String sought = "";
    private Optional<Event> press = Optional.empty();

    /** The nodes are ids, so that what is open and selected outlasts a new model. */
    private final class Content implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return Composer.model().stream()
                    .flatMap(model -> model.schemas().stream())
                    .flatMap(schema -> schema.getObjects().stream())
                    .filter(table -> !table.isNotQueryable()
                            && columnsOf(table).findAny().isPresent())
                    .sorted(Comparator.comparing(DataObject::getName, String.CASE_INSENSITIVE_ORDER))
                    .map(ElementId::of)
                    .toArray();
        }

        @Override
        public Object[] getChildren(Object node) {
            return find(node, DataObject.class).stream()
                    .flatMap(table -> columnsOf(table)
                            .map(column -> new ElementId.OfColumn(
                                    Schemas.schemaOf(table).getName(), table.getName(), column.getName())))
                    .toArray();
        }

        private Stream<? extends Column> columnsOf(DataObject table) {
            return Schemas.columnsOf(table).stream()
                    .filter(column -> (table.getName() + "." + column.getName())
                            .toLowerCase(Locale.ROOT)
                            .contains(sought));
        }

        @Override
        public Object getParent(Object node) {
            return node instanceof ElementId.OfColumn column
                    ? new ElementId.OfTable(column.schema(), column.table())
                    : null;
        }

        @Override
        public boolean hasChildren(Object node) {
            return node instanceof ElementId.OfTable;
        }
    }

    private static final class Labels extends LabelProvider
            implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {
        private static final StyledString.Styler MUTED = new StyledString.Styler() {
            @Override
            public void applyStyles(TextStyle style) {
                style.foreground = Palette.MUTED.color();
            }
        };

        @Override
        public StyledString getStyledText(Object node) {
            boolean severalSchemas =
                    Composer.model().filter(model -> model.schemas().size() > 1).isPresent();
            return switch (node) {
                case ElementId.OfColumn id ->
                    new StyledString(id.column())
                            .append(
                                    subjectOf(id)
                                            .map(column -> "  " + column.type())
                                            .orElse(""),
                                    MUTED);
                case ElementId.OfTable id ->
                    new StyledString(id.table()).append(severalSchemas ? "  " + id.schema() : "", MUTED);
                default -> new StyledString();
            };
        }

        @Override
        public Image getImage(Object node) {
            return subjectOf(node)
                    .<EObject>map(Subject::column)
                    .or(() -> find(node, EObject.class))
                    .map(element -> Icons.of(element).image())
                    .orElse(null);
        }
    }

    ColumnTree(Composite parent, Composer composer) {
        this.composer = composer;
        search = new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        search.setMessage("Find a column");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
        tree = new TreeViewer(parent, SWT.MULTI);
        tree.getTree().setData("id", "columns");
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getTree());
        tree.setUseHashlookup(true);
        tree.setContentProvider(new Content());
        tree.setLabelProvider(new DelegatingStyledCellLabelProvider(new Labels()));
        tree.setInput(this);
        tree.addDoubleClickListener(_ -> openSelection());
        tree.getTree().setMenu(Actions.menu(tree.getTree(), this::fill));
        Cargo.offer(
                tree.getTree(),
                () -> Optional.of(selectedColumns())
                        .filter(some -> !some.isEmpty())
                        .map(Cargo.Columns::new));
        catchLateDrags(tree.getTree());
        search.addListener(SWT.Modify, _ -> search.getDisplay().timerExec(PAUSE_IN_MILLISECONDS, narrow));
        search.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.CR) {
                event.doit = false;
                narrow();
                selectFirst();
            }
        });
    }

    /** On X11, a tree starts no drag if the pointer rests for half a second after the press. */
    private void catchLateDrags(Tree rows) {
        rows.addListener(SWT.MouseDown, event -> press = Optional.of(event).filter(_ -> event.button == 1));
        rows.addListener(SWT.DragDetect, _ -> press = Optional.empty());
        rows.addListener(SWT.MouseUp, _ -> press = Optional.empty());
        rows.addListener(
                SWT.MouseMove,
                move -> press.filter(_ -> SWT.getPlatform().equals("gtk") && (move.stateMask & SWT.BUTTON1) != 0)
                        .filter(start -> Math.hypot(move.x - start.x, move.y - start.y) > DRAG_DISTANCE)
                        .ifPresent(_ -> rows.notifyListeners(SWT.DragDetect, new Event())));
    }

    void setFocus() {
        search.setFocus();
    }

    void refresh() {
        tree.refresh();
    }

    void reveal(ElementId id) {
        search.setText("");
        narrow();
        tree.setSelection(new StructuredSelection(id), true);
        tree.expandToLevel(id, 1);
    }

    private void narrow() {
        String typed = search.isDisposed() ? sought : search.getText().strip().toLowerCase(Locale.ROOT);
        if (!typed.equals(sought)) {
            sought = typed;
            tree.setInput(this);
            Stream.of(tree.getTree().getItems())
                    .limit(sought.isEmpty() ? 0 : MOST_TABLES_OPENED)
                    .forEach(table -> tree.expandToLevel(table.getData(), 1));
        }
    }

    private void selectFirst() {
        if (tree.getTree().getItemCount() > 0) {
            TreeItem table = tree.getTree().getItem(0);
            tree.getTree().setFocus();
            tree.setSelection(
                    new StructuredSelection((table.getExpanded() ? table.getItem(0) : table).getData()), true);
        }
    }

    private static <T extends EObject> Optional<T> find(Object node, Class<T> type) {
        return Composer.model().flatMap(model -> model.find((ElementId) node, type));
    }

    private <T extends EObject> List<T> selected(Class<T> type) {
        return Stream.of(tree.getStructuredSelection().toArray())
                .flatMap(node -> find(node, type).stream())
                .toList();
    }

    private static Optional<Subject> subjectOf(Object node) {
        return Composer.model().flatMap(model -> Subject.of((ElementId) node, model));
    }

    private List<Subject> selectedColumns() {
        return Stream.of(tree.getStructuredSelection().toArray())
                .flatMap(node -> subjectOf(node).stream())
                .toList();
    }

    private void openSelection() {
        selected(DataObject.class).stream()
                .map(ElementId::of)
                .forEach(id -> tree.setExpandedState(id, !tree.getExpandedState(id)));
        selectedColumns()
                .forEach(column -> composer.add(column.column().isMeasure() ? Shelf.MEASURES : Shelf.GROUPS, column));
    }

    private void fill(IMenuManager menu) {
        List<Subject> columns = selectedColumns();
        if (columns.isEmpty()) {
            selected(DataObject.class).stream()
                    .findFirst()
                    .ifPresent(table -> menu.add(Actions.of("Show &Rows", () -> composer.showRowsOf(table))));
            return;
        }
        MenuManager measures = new MenuManager("Add to &Measures");
        for (Derivation derivation : Derivation.values()) {
            if (columns.stream().allMatch(column -> column.suits(derivation))) {
                String label = derivation == Derivation.VALUE ? "Add to &Groups" : "Group by " + derivation.label();
                (derivation.isAggregate() ? measures : menu)
                        .add(Actions.of(
                                derivation.isAggregate() ? derivation.label() : label,
                                () -> columns.forEach(column -> composer.add(column, derivation))));
            }
        }
        menu.add(measures);
        menu.add(Actions.of("Add to &Filters…", () -> columns.forEach(column -> composer.add(Shelf.FILTERS, column))));
        menu.add(Actions.of("Add to &Sort", () -> columns.forEach(column -> composer.add(Shelf.SORT, column))));
    }
}
