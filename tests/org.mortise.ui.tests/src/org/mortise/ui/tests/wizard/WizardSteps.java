package org.mortise.ui.tests.wizard;

import java.nio.file.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.mortise.ui.tests.driver.Driver;
import org.mortise.ui.tests.driver.Widgets;

/** Goes through the Schema Wizard as a person does, for any test that needs a schema made of files. */
public final class WizardSteps {
    private static final int INTO_TICK = 11;

    private final Driver ui;

    public WizardSteps(Driver ui) {
        this.ui = ui;
    }

    /** Opens the wizard for a new schema, from the File menu. */
    public WizardSteps open() {
        ui.menu("File", "New Schema from Data…");
        ui.shell("Schema Wizard");
        return this;
    }

    public WizardSteps fill(String label, String text) {
        ui.fill(ui.find(Text.class, label), text);
        return this;
    }

    /** Names the source, and goes on to its tables. The schema is named after it. */
    public WizardSteps read(Path source) {
        return fill("Source", source.toString()).toTables();
    }

    public WizardSteps toTables() {
        ui.click("Next >");
        ui.see("Review the tables");
        return this;
    }

    public WizardSteps toJoins() {
        ui.click("Next >");
        ui.see("Review the joins");
        return this;
    }

    public WizardSteps untickTable(String name) {
        return tick("Tables found", name, false);
    }

    /** @param child as in {@code orders(customer_id)} */
    public WizardSteps untickJoin(String child) {
        return tick("Joins found", child, false);
    }

    public WizardSteps tickKey(String column, boolean key) {
        return tick("Columns found", column, key);
    }

    public WizardSteps select(String table, String column) {
        ui.click(row("Tables found", table));
        ui.see(table + ".csv has");
        TableItem row = row("Columns found", column);
        ui.at(row);
        ui.click(ui.get(() -> Widgets.targetOf(row, 1)));
        return this;
    }

    private TableItem row(String list, String name) {
        return ui.find(ui.find(Table.class, list), TableItem.class, name);
    }

    private WizardSteps tick(String list, String name, boolean ticked) {
        TableItem row = row(list, name);
        int y = ui.at(row).y;
        ui.click(ui.get(() -> new Point(row.getParent().toDisplay(INTO_TICK, 0).x, y)));
        ui.waitUntil("the tick of " + name, () -> row.getChecked() == ticked);
        return this;
    }

    /** Finishes from the joins, and waits for the wizard to close. */
    public void finish(boolean load) {
        Button choice = (Button) ui.see(" when finished");
        if (ui.get(choice::getSelection) != load) {
            ui.click(choice);
        }
        ui.click("Finish");
        ui.waitUntil("the wizard to close", choice::isDisposed);
    }
}
