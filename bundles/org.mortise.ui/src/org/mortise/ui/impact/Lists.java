package org.mortise.ui.impact;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Table;
import org.mortise.ui.look.RowList;

/** Sizes the lists of a dialog to their rows. */
final class Lists {
    private static final int FEWEST_ROWS = 3;
    private static final int MOST_ROWS = 8;

    private Lists() {}

    static <T> void show(RowList<T> list, List<T> rows, int width) {
        list.show(rows);
        Table table = list.table();
        int lines = Math.clamp(rows.size(), FEWEST_ROWS, MOST_ROWS) + 2;
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(width, lines * table.getItemHeight())
                .applyTo(list.control());
    }
}
