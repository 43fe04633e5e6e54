package org.mortise.ui.grid;

import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ScrollBar;
import org.mortise.model.MortiseException;
import org.mortise.service.rows.HeldRows;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Ellipsis;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;

/** Shows rows, and draws only those in sight. If it was not given all rows of a result, it says so. */
public final class ResultGrid {
    private static final int LONGEST_TOOL_TIP = 1000;

    private final Composite control;
    private final Canvas canvas;
    private final Banner banner;
    private HeldRows rows;
    private Sheet sheet;
    private Block selection;
    private Optional<Sorting> sorting = Optional.empty();
    private Optional<IntConsumer> headerAction = Optional.empty();
    private String headerLabel = "";
    private int resized = -1;
    private boolean selecting;

    /** The column that the rows are ordered by. */
    public record Sorting(int column, boolean descending) {}

    public ResultGrid(Composite parent) {
        control = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(control);
        canvas = new Canvas(control, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        Palette.paint(canvas, Palette.TEXT, Palette.BACKGROUND).setData("id", "grid");
        canvas.setData(this);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        banner = new Banner(control);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, _ -> scrollTo(sheet.top(), sheet.left()));
        canvas.addListener(SWT.FocusIn, _ -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, _ -> canvas.redraw());
        canvas.addListener(SWT.KeyDown, this::onKey);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
        canvas.addListener(SWT.MouseDown, this::onPress);
        canvas.addListener(SWT.MouseMove, this::onMove);
        canvas.addListener(SWT.MouseUp, _ -> {
            resized = -1;
            selecting = false;
        });
        canvas.getVerticalBar().addListener(SWT.Selection, _ -> followBars());
        canvas.getHorizontalBar().addListener(SWT.Selection, _ -> followBars());
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = isEmpty()
                        ? "No rows"
                        : "Row " + (selection.row() + 1) + ", " + describe(selection.row(), selection.column())));
        canvas.setMenu(new Menu(canvas));
        canvas.getMenu().addListener(SWT.Show, _ -> fillMenu());
        show(HeldRows.NONE);
    }

    public Composite control() {
        return control;
    }

    public HeldRows rows() {
        return rows;
    }

    public void show(HeldRows shown) {
        boolean sameColumns = rows != null && rows.columns().equals(shown.columns());
        int left = sameColumns ? sheet.left() : 0;
        selection = Block.at(0, sameColumns ? selection.column() : 0);
        rows = shown;
        GC gc = new GC(canvas);
        try {
            sheet = new Sheet(rows, gc);
        } finally {
            gc.dispose();
        }
        if (rows.isCut()) {
            banner.show(
                    Banner.Tone.INFO,
                    "These are the first " + Wording.number(rows.size()) + " of " + Wording.count(rows.total(), "row")
                            + ".");
        } else {
            banner.hide();
        }
        scrollTo(0, left);
    }

    /** Lets the user ask for another order, by a click on a header or from the menu. */
    public void onSort(IntConsumer byColumn) {
        onHeader("&Sort by This Column", byColumn);
    }

    /** Gives a click on a header its meaning. The menu offers the same under this label, for the keyboard. */
    public void onHeader(String label, IntConsumer forColumn) {
        headerLabel = label;
        headerAction = Optional.of(forColumn);
    }

    public void markSorting(Optional<Sorting> order) {
        sorting = order;
        canvas.redraw();
    }

    public int topRow() {
        return sheet.top();
    }

    /** In the coordinates of {@link #control()}. The header is row -1. */
    public Rectangle boundsOf(int row, int column) {
        return sheet.boundsOf(row, column);
    }

    public void selectAll() {
        if (!isEmpty()) {
            selection = new Block(rows.size() - 1, rows.columns().size() - 1, 0, 0);
            canvas.redraw();
        }
    }

    public void copy(boolean withHeaders) {
        Clipboard clipboard = new Clipboard(canvas.getDisplay());
        try {
            String text = isEmpty() ? "" : selection.text(rows, withHeaders);
            if (text.isEmpty()) {
                clipboard.clearContents();
            } else {
                clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            }
        } catch (MortiseException refusal) {
            banner.show(Banner.Tone.WARNING, refusal.getMessage(), "Close", () -> show(rows));
        } finally {
            clipboard.dispose();
        }
    }

    private boolean isEmpty() {
        return rows.size() == 0;
    }

    private void paint(GC gc) {
        if (!rows.columns().isEmpty()) {
            sheet.paint(gc, canvas.getClientArea(), new Sheet.Marks(selection, canvas.isFocusControl(), sorting));
        }
    }

    private void fillMenu() {
        for (MenuItem item : canvas.getMenu().getItems()) {
            item.dispose();
        }
        addItem("&Copy", () -> copy(false));
        addItem("Copy with &Headers", () -> copy(true));
        addItem("Select &All", this::selectAll);
        headerAction.ifPresent(action -> addItem(headerLabel, () -> action.accept(selection.column())));
    }

    private void addItem(String label, Runnable action) {
        MenuItem item = new MenuItem(canvas.getMenu(), SWT.PUSH);
        item.setText(label);
        item.setEnabled(!isEmpty());
        item.addListener(SWT.Selection, _ -> action.run());
    }

    private void followBars() {
        scrollTo(
                canvas.getVerticalBar().getSelection(),
                canvas.getHorizontalBar().getSelection());
    }

    private void scrollTo(int row, int x) {
        Rectangle area = canvas.getClientArea();
        sheet.scrollTo(row, x, area);
        setBar(canvas.getVerticalBar(), sheet.top(), rows.size(), sheet.rowsIn(area), 1);
        setBar(canvas.getHorizontalBar(), sheet.left(), sheet.width(), area.width, sheet.rowHeight());
        canvas.redraw();
    }

    private static void setBar(ScrollBar bar, int position, int length, int inSight, int step) {
        int page = Math.max(1, inSight);
        bar.setValues(position, 0, Math.max(1, length), page, step, page);
        bar.setVisible(length > inSight);
    }

    private void onKey(Event event) {
        boolean far = (event.stateMask & SWT.MOD1) != 0;
        boolean extend = (event.stateMask & SWT.SHIFT) != 0;
        int page = sheet.rowsIn(canvas.getClientArea());
        int row = selection.row();
        int column = selection.column();
        int step = far ? HeldRows.MOST_ROWS : 1;
        switch (event.keyCode) {
            case SWT.ARROW_UP -> moveTo(row - step, column, extend);
            case SWT.ARROW_DOWN -> moveTo(row + step, column, extend);
            case SWT.ARROW_LEFT -> moveTo(row, column - step, extend);
            case SWT.ARROW_RIGHT -> moveTo(row, column + step, extend);
            case SWT.PAGE_UP -> moveTo(row - page, column, extend);
            case SWT.PAGE_DOWN -> moveTo(row + page, column, extend);
            case SWT.HOME -> moveTo(far ? 0 : row, 0, extend);
            case SWT.END -> moveTo(far ? rows.size() : row, rows.columns().size(), extend);
            default -> {
                if (far && event.keyCode == 'a') {
                    selectAll();
                } else if (far && event.keyCode == 'c') {
                    copy(extend);
                }
                return;
            }
        }
        event.doit = false;
    }

    private void moveTo(int wantedRow, int wantedColumn, boolean extend) {
        if (isEmpty()) {
            return;
        }
        int row = Math.clamp(wantedRow, 0, rows.size() - 1);
        int column = Math.clamp(wantedColumn, 0, rows.columns().size() - 1);
        selection = extend ? selection.extendedTo(row, column) : Block.at(row, column);
        Rectangle area = canvas.getClientArea();
        Rectangle cell = sheet.boundsOf(-1, column);
        int shift = Math.min(Math.max(0, cell.x + cell.width - area.width), cell.x - sheet.gutter());
        scrollTo(Math.clamp(sheet.top(), row - sheet.rowsIn(area) + 1, row), sheet.left() + shift);
        canvas.getAccessible().setFocus(ACC.CHILDID_SELF);
    }

    private void onPress(Event event) {
        canvas.setFocus();
        int row = sheet.rowAt(event.y);
        int column = sheet.columnAt(event.x);
        if (row < 0 && event.button == 1) {
            resized = sheet.edgeAt(event.x);
            if (resized < 0 && column >= 0 && column < rows.columns().size()) {
                headerAction.ifPresent(action -> action.accept(column));
            }
        } else if (event.button == 1 || !selection.hasRow(row) || !selection.hasColumn(column)) {
            boolean extend = (event.stateMask & SWT.SHIFT) != 0;
            moveTo(row < 0 ? sheet.top() : row, column, extend);
            if (column < 0 && !isEmpty()) {
                selection = new Block(selection.anchorRow(), rows.columns().size() - 1, selection.row(), 0);
            }
            selecting = event.button == 1;
        }
    }

    private void onMove(Event event) {
        int row = sheet.rowAt(event.y);
        int column = sheet.columnAt(event.x);
        if (resized >= 0) {
            sheet.resize(resized, event.x - sheet.boundsOf(-1, resized).x);
            scrollTo(sheet.top(), sheet.left());
        } else if (selecting) {
            moveTo(row < 0 ? sheet.top() - 1 : row, column, true);
        } else {
            boolean atEdge = row < 0 && sheet.edgeAt(event.x) >= 0;
            canvas.setCursor(atEdge ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE) : null);
            boolean inside =
                    row < rows.size() && column >= 0 && column < rows.columns().size();
            canvas.setToolTipText(inside && isCut(row, column) ? Wording.literal(describe(row, column)) : null);
        }
    }

    private boolean isCut(int row, int column) {
        GC gc = new GC(canvas);
        try {
            return sheet.isCut(gc, row, column);
        } finally {
            gc.dispose();
        }
    }

    private String describe(int row, int column) {
        String name = rows.columns().get(column).name();
        if (row < 0) {
            return name;
        }
        String value = Objects.requireNonNullElse(rows.cell(row, column), "no value (null)");
        return name + ": " + (value.isEmpty() ? "empty text" : Ellipsis.cut(value, LONGEST_TOOL_TIP));
    }
}
