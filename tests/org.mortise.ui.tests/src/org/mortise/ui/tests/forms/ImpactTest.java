package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mortise.ui.session.PageId;

/** Saving changes that cost a load, and the care of managed tables. */
class ImpactTest extends FormsTestBase {
    private static final String TARGETS = "\ntable targets managed { city text key, goal decimal(9,2) }\n";
    private static final String TOTALS = "\nanalysis totals = select customers.city, sum(orders.amount) as amount\n";

    private void open(String text) {
        writeShop();
        write("shop.schema", text);
        load();
        session = open(PageId.TABLES);
    }

    private void change(String old, String replacement) {
        ui.run(() -> session.document().set(session.document().get().replace(old, replacement)));
        textOf(session);
    }

    private void answer(String dialog, String button) {
        ui.click(ui.find(ui.shell(dialog), Button.class, button));
    }

    private void fillTargets() {
        write("goals.csv", "City;Goal\nOslo;10,50\nZürich;200,00\n");
        ui.click(row("tables", "targets"));
        ui.click(tool("Fill from File…"));
        ui.shell("Fill targets");
        ui.screenshot("fill");
        enter("File", "goals.csv");
        awaitColumn("tables", 3, "3", "5", "2");
    }

    @Test
    void showsTheCostOfASaveAndMarksTablesUntilTheyAreLoaded() {
        open(SHOP + TOTALS);
        change("decimal(12,2)", "double");
        change("'customers.csv' {", "'customers.csv' load filter city = 'Oslo' {");

        ui.click(tool("Save Changes"));
        ui.shell("Save Changes");
        awaitColumn("Changed objects", 0, "shop.customers", "shop.orders", "shop.totals");
        awaitColumn("Changed objects", 1, "staging", "full", "full");
        row("Dependents", "shop.orders.amount");
        ui.screenshot("save-changes");
        answer("Save Changes", "Save");

        ui.see("orders, totals need a full load. customers needs a load from staging.");
        Table tables = ui.find(Table.class, "tables");
        ui.moveTo(ui.at(row("tables", "orders")));
        ui.eventually(() -> assertThat(tables.getToolTipText()).contains("Needs a full load", "the type of amount"));
        ui.screenshot("marks");
        ui.click(ui.find(Link.class, "Load now"));
        awaitColumn("tables", 3, "1", "5", "2");
        ui.waitUntil(
                "the marks to go",
                () -> session.schema().orElseThrow().getObjects().stream()
                        .noneMatch(table ->
                                session.project().figures().markOf(table).isPresent()));
    }

    @Test
    void loadNowAlsoServesAProjectThatWasNeverSaved() {
        openShop(PageId.TABLES, false);

        ui.click(ui.find(Link.class, "Load now"));

        awaitColumn("tables", 3, "3", "5");
    }

    @Test
    void cancelKeepsTheDraftAndSaveAndLoadDoesBoth() {
        open(SHOP);
        change("'customers.csv' {", "'customers.csv' load filter city = 'Oslo' {");

        ui.click(tool("Save Changes"));
        answer("Save Changes", "Cancel");
        assertThat(ui.get(session.project()::hasUnsavedChanges)).isTrue();
        ui.click(tool("Save Changes"));
        answer("Save Changes", "Save and Load");

        awaitColumn("tables", 3, "1", "5");
    }

    @Test
    void theSummaryLeadsToWhatAModelUpdateComputed() {
        open(SHOP);
        change("measure\n", "measure,\n  twice = amount * 2\n");

        ui.click(tool("Save Changes"));
        Link update = ui.find(Link.class, "Model update");
        ui.eventually(() -> assertThat(update.getText()).contains("Success"));
        ui.click(ui.at(update, 20, 8));

        awaitColumn("Tables of the job", 0, "orders.twice");
        ui.screenshot("model-update");
    }

    @Test
    void definesAndBuildsAManagedTable() {
        open(SHOP);
        ui.popUp(() -> ui.click(tool("New")), "Managed Table…");
        ui.shell("New Managed Table");
        ui.type("notes");
        ui.press("Return");
        awaitColumn("columns", 0, "id");

        ui.click(tool("Build"));
        answer("Load", "Save and Load");

        ui.see("0 rows");
    }

    @Test
    void offersBothWaysOutWhenAManagedTableNoLongerFitsItsRows() {
        open(SHOP + TARGETS);
        fillTargets();
        change("goal decimal(9,2)", "goal int");
        ui.click(tool("Save Changes"));
        answer("Save Changes", "Save");
        row("tables", "Needs a full load");

        ui.contextMenu(ui.at(row("tables", "targets")), "Fit Schema and Data…");
        ui.shell("Fit Schema and Data");
        ui.screenshot("fit");
        answer("Fit Schema and Data", "Take Schema from Data");
        awaitText(SHOP + TARGETS);

        ui.press("ctrl+z");
        awaitText(SHOP + TARGETS.replace("decimal(9,2)", "int"));
        ui.contextMenu(ui.at(row("tables", "targets")), "Fit Schema and Data…");
        answer("Fit Schema and Data", "Drop the Data");
        answer("Emptying targets", "Delete It");
        awaitColumn("tables", 3, "3", "5", "0");
    }

    @Test
    void warnsOnceBeforeTheOnlyCopyGoes() {
        open(SHOP + TARGETS);
        fillTargets();
        ui.click(tool("Delete"));
        answer("Delete Table", "Delete");
        awaitColumn("tables", 0, "customers", "orders");

        ui.click(tool("Save Changes"));
        ui.see("deletes the managed table shop.targets with its 2 rows");
        ui.screenshot("loss");
        answer("Save Changes", "Save");

        ui.see("Saved shop as version 2");
    }

    @Test
    void aTableThatAnAnalysisReadsIsNotDeleted() {
        open(SHOP + TOTALS);
        ui.click(row("tables", "orders"));
        ui.click(tool("Delete"));

        Shell question = ui.shell("Delete Table");
        row("Dependents", "shop.totals");
        ui.screenshot("delete");
        assertThat(ui.get(ui.find(question, Button.class, "Delete")::isEnabled)).isFalse();
        answer("Delete Table", "Cancel");
    }

    @Test
    void makesATableManagedAndHidesItFromExplore() {
        open(SHOP);
        ui.contextMenu(ui.at(row("tables", "customers")), "Change Type…");
        ui.shell("Change Type of customers");
        choose("New type", "SQL table");
        ui.fill(ui.find(Text.class, "Definition"), "");
        answer("Change Type of customers", "Change Type");
        ui.see("needs a definition");
        ui.screenshot("change-type");
        choose("New type", "Managed table");
        answer("Change Type of customers", "Change Type");
        String managed = SHOP.replace("from files csv 'customers.csv'", "managed");
        awaitText(managed);

        ui.click(tool("Edit"));
        ui.click("General");
        ui.click("Queryable: offer it in Explore");
        ui.eventually(() -> assertThat(session.document().get()).contains("not queryable"));
        ui.screenshot("general");
    }

    @Test
    void saysWhyTheLoadedDataCannotBeRead() {
        writeShop();
        write("shop.schema", SHOP);
        load();
        write(".mortise/snapshot.json", "{\"format\": 99}");

        session = open(PageId.TABLES);

        ui.see("The loaded data cannot be read");
        ui.screenshot("unreadable");
    }
}
