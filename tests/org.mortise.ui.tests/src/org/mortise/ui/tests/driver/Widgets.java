package org.mortise.ui.tests.driver;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;

/** What a user can see of widgets. For the UI thread. */
public final class Widgets {
    /** The key of the data by which a test can find a widget that has no text. */
    public static final String ID = "id";

    private static final int MODAL = SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL | SWT.SYSTEM_MODAL;
    private static final int MOST_ROWS = 500;
    private static final int INTO_ROW = 40;

    private Widgets() {}

    /** The visible widgets of the newest modal dialog, or else of all windows, newest first. */
    public static Stream<Widget> visible() {
        List<Shell> shells = Arrays.stream(Display.getCurrent().getShells())
                .filter(Shell::isVisible)
                .toList()
                .reversed();
        List<Shell> modal =
                shells.stream().filter(shell -> (shell.getStyle() & MODAL) != 0).toList();
        // The display lists shells in no fixed order, so a dialog may come before the one that it opened.
        return modal.stream()
                .filter(shell -> modal.stream().noneMatch(other -> other.getParent() == shell))
                .findFirst()
                .map(Stream::of)
                .orElseGet(shells::stream)
                .flatMap(Widgets::within);
    }

    /** A widget and what is visible inside it. */
    public static Stream<Widget> within(Widget root) {
        Stream<Widget> controls = root instanceof Composite composite
                ? Arrays.stream(composite.getChildren())
                        .filter(Control::isVisible)
                        .map(Widget.class::cast)
                : Stream.empty();
        return Stream.concat(
                Stream.of(root), Stream.concat(itemsOf(root), controls).flatMap(Widgets::within));
    }

    private static Stream<? extends Widget> itemsOf(Widget widget) {
        return switch (widget) {
            case ToolBar bar -> Arrays.stream(bar.getItems());
            case CTabFolder folder -> Arrays.stream(folder.getItems());
            case TabFolder folder -> Arrays.stream(folder.getItems());
            case Table table ->
                Stream.concat(
                        Arrays.stream(table.getColumns()),
                        IntStream.range(0, Math.min(table.getItemCount(), MOST_ROWS))
                                .mapToObj(table::getItem));
            case Tree tree -> Arrays.stream(tree.getItems());
            case TreeItem item when item.getExpanded() -> Arrays.stream(item.getItems());
            default -> Stream.empty();
        };
    }

    public static String textOf(Widget widget) {
        return switch (widget) {
            case Text text -> text.getText();
            case StyledText text -> text.getText();
            case Combo combo -> combo.getText();
            case Shell shell -> shell.getText();
            case TableItem row -> row.getText();
            case TreeItem row -> row.getText();
            case Button button -> plain(button.getText());
            case Label label -> plain(label.getText());
            case CLabel label -> plain(label.getText());
            case Link link -> plain(link.getText().replaceAll("</?a[^>]*>", ""));
            case Item item -> plain(item.getText());
            default -> "";
        };
    }

    private static String plain(String label) {
        return LegacyActionTools.removeMnemonics(
                Objects.requireNonNullElse(label, "").replaceFirst("\t.*", ""));
    }

    public static List<String> cellsOf(TableItem row) {
        return IntStream.range(0, Math.max(1, row.getParent().getColumnCount()))
                .mapToObj(row::getText)
                .toList();
    }

    /** Whether the name is the widget's text, id, tool tip or hint, one of its cells, or the label before it. */
    public static boolean isCalled(Widget widget, String name) {
        return name.equals(widget.getData(ID))
                || name.equals(textOf(widget))
                || switch (widget) {
                    case TableItem row -> cellsOf(row).contains(name);
                    case ToolItem tool -> name.equals(tool.getToolTipText());
                    case Text text when name.equals(text.getMessage()) -> true;
                    case Control control -> name.equals(control.getToolTipText()) || isLabelled(control, name);
                    default -> false;
                };
    }

    private static boolean isLabelled(Control control, String name) {
        if (!(control instanceof Text || control instanceof Combo || control instanceof StyledText)) {
            return false;
        }
        List<Control> siblings = List.of(control.getParent().getChildren());
        int index = siblings.indexOf(control);
        return index > 0
                && siblings.get(index - 1) instanceof Label label
                && textOf(label).replaceFirst(":$", "").equals(name);
    }

    public static boolean isEnabled(Widget widget) {
        return switch (widget) {
            case Control control -> control.isEnabled();
            case ToolItem tool -> tool.isEnabled();
            default -> true;
        };
    }

    /** Where on the screen a user would click. Rows are scrolled into view first. */
    public static Point targetOf(Widget widget) {
        return switch (widget) {
            case Link link -> link.toDisplay(link.computeSize(SWT.DEFAULT, SWT.DEFAULT).x / 2, link.getSize().y / 2);
            case Button button -> button.toDisplay(Math.min(12, button.getSize().x / 2), button.getSize().y / 2);
            case Control control -> control.toDisplay(control.getSize().x / 2, control.getSize().y / 2);
            case ToolItem tool -> inside(tool.getParent(), tool.getBounds(), 14);
            case CTabItem tab -> inside(tab.getParent(), tab.getBounds(), INTO_ROW);
            case TabItem tab -> inside(tab.getParent(), tab.getBounds(), INTO_ROW);
            case TableItem row -> targetOf(row, 0);
            case TableColumn column -> headerOf(column);
            case TreeItem row -> {
                row.getParent().showItem(row);
                yield inside(row.getParent(), row.getBounds(0), INTO_ROW);
            }
            default -> throw new IllegalArgumentException("cannot point at " + widget);
        };
    }

    public static Point targetOf(TableItem row, int column) {
        row.getParent().showItem(row);
        return inside(row.getParent(), row.getBounds(column), INTO_ROW);
    }

    private static Point headerOf(TableColumn column) {
        Table table = column.getParent();
        int left = Arrays.stream(table.getColumns())
                .takeWhile(other -> other != column)
                .mapToInt(TableColumn::getWidth)
                .sum();
        Rectangle onScreen = table.getDisplay().map(table.getParent(), null, table.getBounds());
        return new Point(onScreen.x + left + column.getWidth() / 2, onScreen.y + table.getHeaderHeight() / 2);
    }

    private static Point inside(Control parent, Rectangle bounds, int furthest) {
        return parent.toDisplay(bounds.x + Math.min(furthest, bounds.width / 2), bounds.y + bounds.height / 2);
    }
}
