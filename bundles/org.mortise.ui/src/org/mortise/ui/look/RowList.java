package org.mortise.ui.look;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A table with a row for each value, filled as the rows come into sight. */
public final class RowList<T> {
    private final Composite control;
    private final Table table;
    private final TableColumnLayout layout = new TableColumnLayout();
    private final List<Function<T, String>> texts = new ArrayList<>();
    private final List<BiConsumer<T, TableItem>> decorations = new ArrayList<>();
    private List<T> values = List.of();

    /** @param name what a screen reader calls the list */
    public RowList(Composite parent, String name, int style) {
        control = new Composite(parent, SWT.NONE);
        control.setLayout(layout);
        table = new Table(control, style | SWT.VIRTUAL | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        table.setData("id", name);
        table.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        table.addListener(SWT.SetData, event -> {
            // GTK also asks for rows that it is removing.
            if (event.index >= 0 && event.index < values.size()) {
                fill((TableItem) event.item, values.get(event.index));
            }
        });
    }

    public Composite control() {
        return control;
    }

    public Table table() {
        return table;
    }

    /** A column that shares the width that the fixed ones leave. */
    public RowList<T> text(String title, int weight, Function<T, String> text) {
        return text(title, weight, title.length() + 2, text);
    }

    public RowList<T> text(String title, int weight, int fewestCharacters, Function<T, String> text) {
        layout.setColumnData(add(title, SWT.LEFT, text), new ColumnWeightData(weight, widthOf(fewestCharacters)));
        return this;
    }

    public RowList<T> fixed(String title, int characters, Function<T, String> text) {
        layout.setColumnData(add(title, SWT.LEFT, text), new ColumnPixelData(widthOf(characters)));
        return this;
    }

    public RowList<T> number(String title, int characters, Function<T, String> text) {
        layout.setColumnData(add(title, SWT.RIGHT, text), new ColumnPixelData(widthOf(characters)));
        return this;
    }

    /** Gives the column added last an icon. */
    public RowList<T> withIcon(Function<T, Optional<Icons>> icon) {
        int column = texts.size() - 1;
        decorations.add((value, item) ->
                item.setImage(column, icon.apply(value).map(Icons::image).orElse(null)));
        return this;
    }

    /** For a list with the style {@code CHECK}. A double click or Enter ticks too. */
    public RowList<T> withTicks(Predicate<T> isTicked, BiConsumer<T, Boolean> onTick) {
        decorations.add((value, item) -> item.setChecked(isTicked.test(value)));
        table.addListener(SWT.Selection, event -> {
            if (event.detail == SWT.CHECK && event.item instanceof TableItem item) {
                table.setSelection(item);
                onTick.accept(values.get(table.indexOf(item)), item.getChecked());
            }
        });
        return this;
    }

    private TableColumn add(String title, int alignment, Function<T, String> text) {
        texts.add(text);
        TableColumn column = new TableColumn(table, alignment);
        column.setText(title);
        return column;
    }

    private int widthOf(int characters) {
        // Digits are wider than the average character.
        return new PixelConverter(table).convertWidthInCharsToPixels(characters * 5 / 4 + 2);
    }

    private void fill(TableItem item, T value) {
        item.setText(texts.stream().map(text -> text.apply(value)).toArray(String[]::new));
        decorations.forEach(decoration -> decoration.accept(value, item));
    }

    /** The selection stays at its place in the list. */
    public void show(List<T> shown) {
        values = List.copyOf(shown);
        if (values.isEmpty() && table.getItemCount() > 0) {
            // Emptied at one go, a table on GTK is left with items of no row, on which a change of theme crashes.
            table.setItemCount(1);
            table.remove(0);
        }
        table.setItemCount(values.size());
        table.clearAll();
    }

    public List<T> values() {
        return values;
    }

    public Optional<T> selected() {
        return Optional.of(table.getSelectionIndex())
                .filter(index -> index >= 0)
                .map(values::get);
    }

    /** Selects the first value that fits, or else the first of all. Listeners do not hear of it. */
    public void select(Predicate<T> wanted) {
        int index = IntStream.range(0, values.size())
                .filter(each -> wanted.test(values.get(each)))
                .findFirst()
                .orElse(0);
        if (!values.isEmpty() && index != table.getSelectionIndex()) {
            table.setSelection(index);
        }
    }

    public void onSelection(Runnable listener) {
        table.addListener(SWT.Selection, _ -> listener.run());
    }

    /** For a double click, or Enter. */
    public void onOpen(Consumer<T> listener) {
        table.addListener(SWT.DefaultSelection, _ -> selected().ifPresent(listener));
    }
}
