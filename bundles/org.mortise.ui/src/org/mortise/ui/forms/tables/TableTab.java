package org.mortise.ui.forms.tables;

import org.eclipse.swt.widgets.Control;
import org.mortise.model.schema.Table;

/** One tab of the table editor. {@link TableTabs} lists them all. */
public interface TableTab {
    String title();

    /** Whether the table has this tab. It is shown no other table. */
    default boolean fits(Table table) {
        return true;
    }

    Control control();

    /** Called whenever the tab is in sight and anything may have changed. */
    void show(Table table);

    /** Turns what is typed but not yet confirmed into an edit. */
    void commit();

    default void setFocus() {
        control().setFocus();
    }
}
