package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;
import org.mortise.ui.tests.driver.Widgets;

/** Aliases, formulas, analyses, conditions and the dialogs of the Settings menu. */
class DefinitionsTest extends FormsTestBase {
    private void openWith(String text, PageId page) {
        writeShop();
        write("shop.schema", text);
        write("data/bands.csv", "low,band,active\n0,small,true\n5,large,true\n50,huge,false\n");
        load();
        session = open(page);
    }

    private void edit(String table) {
        ui.run(() -> session.reveal(new ElementId.OfTable("shop", table), PageId.TABLES));
    }

    /** Pastes, since a list of proposals could take a typed Enter. */
    private void tick(String list, String name) {
        TableItem row = row(list, name);
        ui.run(() -> {
            row.setChecked(!row.getChecked());
            Event event = new Event();
            event.detail = SWT.CHECK;
            event.item = row;
            row.getParent().notifyListeners(SWT.Selection, event);
        });
    }

    @Test
    void addsAnAliasThatInheritsAJoinAndPointsItElsewhere() {
        openShop(PageId.TABLES, true);
        ui.click(row("tables", "orders"));
        ui.popUp(() -> ui.click(tool("New")), "Alias…");
        ui.shell("New Alias");
        enter("Name", "customers");
        ui.see("is already used");
        enter("Name", "returns");
        awaitText(SHOP.replace("\njoin", "\nalias returns = orders\n\njoin"));
        awaitColumn("joins of the alias", 1, "inherited from orders");

        choose("Stands for", "customers");
        awaitText(SHOP.replace("\njoin", "\nalias returns = customers\n\njoin"));
        ui.see("No join leads to this alias yet");
        ui.click("All tables");
        Label rows = ui.find(Label.class, "summary Rows");
        ui.eventually(
                () -> assertThat(rows.getText()).as("an alias adds no rows").isEqualTo("8"));
    }

    @Test
    void aFormulaIsCompletedAndTypedWhileItIsWritten() {
        openShop(PageId.TABLES, false);
        edit("orders");
        ui.click(tool("Add Formula…"));
        ui.shell("New Formula");
        ui.fill(ui.find(Text.class, "Name"), "town");
        code("Formula", "amount * 2");
        ui.see("Gives decimal(");
        ui.fill(ui.find(StyledText.class, "Formula"), "cit");
        ui.see("unknown column cit");
        ui.waitUntil(
                "the proposals",
                () -> Arrays.stream(Display.getCurrent().getShells())
                        .filter(Shell::isVisible)
                        .flatMap(Widgets::within)
                        .anyMatch(widget -> Widgets.textOf(widget).startsWith("customers.city")));
        ui.press("Return");
        ui.see("Gives text");
        ui.click("Add Formula");
        awaitText(SHOP.replace("measure\n", "measure,\n  town        = customers.city\n"));

        code("Formula", "amount * 2");
        ui.see("Gives decimal(");
        ui.press("Return");
        ui.click("Index: filters skip data");
        awaitText(SHOP.replace("measure\n", "measure,\n  town        = amount * 2 index\n"));
    }

    @Test
    void aNewLabelTakesOverFromTheOld() {
        openWith(SHOP.replace("name text", "name text label"), PageId.TABLES);
        ui.run(() -> session.reveal(new ElementId.OfColumn("shop", "customers", "city"), PageId.TABLES));
        ui.click("Label: shown for the key");
        awaitText(SHOP.replace("city text", "city text label"));
    }

    @Test
    void addsAnAnalysisAndKeepsARefusedQueryInItsField() {
        openShop(PageId.TABLES, false);
        ui.popUp(() -> ui.click(tool("New")), "Analysis…");
        ui.shell("New Analysis");
        code("Query", "select city, count(orders.id) as n");
        ui.see("Gives city text, n long");
        ui.click("Add Analysis");
        String added = SHOP.replace("\njoin", "\nanalysis summary =\n  select city, count(orders.id) as n\n\njoin");
        awaitText(added);

        code("Query", "select city, count(orders.id)");
        ui.press("ctrl+Return");
        ui.see("this becomes a column");
        ui.click(ui.find(CTabItem.class, "Columns"));
        awaitColumn("columns", 0, "city", "n");
        ui.click(ui.find(CTabItem.class, "Query"));
        ui.click(ui.find(StyledText.class, "select city, count(orders.id)"));
        code("Query", "select name, count(orders.id) as n");
        ui.press("ctrl+Return");
        awaitText(added.replace("select city", "select name"));
    }

    @Test
    void setsALoadFilterAndPartitions() {
        openShop(PageId.TABLES, false);
        edit("orders");
        ui.click("General");
        code("Load filter", "amount > 0");
        enter("Partition by", "customer_id");
        awaitText(SHOP.replace("'orders.csv'", "'orders.csv' load filter amount > 0 partition by customer_id"));
    }

    @Test
    void countsARangeJoinWithItsFilterAndPickBeforeAddingIt() {
        String shop = SHOP + "table bands from files csv 'bands.csv' { low int key, band text, active boolean }\n";
        openWith(shop, PageId.JOINS);
        ui.click(tool("New Join"));
        choose("Child", "orders");
        choose("Parent", "bands");
        choose("Child column 1", "amount");
        choose("Comparison 1", ">=");
        ui.see("3 of 5 rows match (60.0%); 2 with several parents");
        choose("Several parents", "Pick last by");
        ui.see("5 of 5 rows match");
        code("Parent filter", "low > 0 or not active");
        ui.see("2 of 5 rows match");
        ui.click("Add Join");
        String join = "customers(id)\njoin orders -> bands on orders.amount >= bands.low and (low > 0 or not"
                + " active) pick last by low\n";
        awaitText(shop.replace("customers(id)\n", join));

        choose("Comparison 1", ">");
        ui.click("Apply");
        awaitText(shop.replace("customers(id)\n", join.replace(">=", ">")));
    }

    @Test
    void namingAJoinLeavesItsConditionAsItIsWritten() {
        String join = "join orders -> customers on /* both */ customers.id BETWEEN customer_id and orders.id pick"
                + " first by customers.id";
        openWith(SHOP + join + "\n", PageId.JOINS);
        ui.click(row("joins", "range"));
        enter("Join name", "near");
        awaitText(SHOP + join + " as near\n");
    }

    @Test
    void choosesTheOptimizedTables() {
        openShop(PageId.TABLES, false);
        ui.popUp(() -> ui.click(tool("Settings")), "Performance Optimization…");
        ui.shell("Performance Optimization");
        ui.click("Select None");
        tick("optimized tables", "customers");
        ui.click("Save");
        awaitText(SHOP.replace("'orders.csv'", "'orders.csv' not optimized"));
    }

    @Test
    void groupsOrdersAndRevertsTheLoadOrder() {
        openShop(PageId.TABLES, false);
        ui.popUp(() -> ui.click(tool("Settings")), "Change Load Order…");
        ui.shell("Load Order");
        for (String table : List.of("customers", "orders")) {
            tick("tables to order", table);
            ui.click("Add to New Group");
        }
        ui.click("Move Up");
        awaitColumn("tables to order", 1, "2", "1");
        ui.click("Save");
        awaitText(SHOP + "\nload order (orders), (customers)\n");

        ui.popUp(() -> ui.click(tool("Settings")), "Change Load Order…");
        ui.shell("Load Order");
        ui.click("Revert to Default");
        ui.click("Save");
        awaitText(SHOP);
    }

    @Test
    void closingByKeyboardAsksAboutTextThatIsNotConfirmed() {
        openShop(PageId.TABLES, false);
        edit("orders");
        ui.click("General");
        ui.fill(ui.find(Text.class, "Description"), "Sales");
        ui.press("ctrl+w");
        ui.shell("Save Resource");
        ui.click("Save");
        ui.eventually(() -> assertThat(folder.resolve("shop.schema")).content().contains("description 'Sales'"));
    }
}
