package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;
import org.junit.jupiter.api.Test;
import org.mortise.ui.session.PageId;
import org.mortise.ui.tests.driver.Widgets;

class TablesPageTest extends FormsTestBase {
    @Test
    void listsSortsAndSearchesTablesUnderTheSummary() {
        writeShop();
        write("shop.schema", SHOP.replace("city text", "city text tags 'place'"));
        load();
        session = open(PageId.TABLES);
        awaitColumn("tables", 3, "3", "5");
        ui.see("Success");
        Label rows = ui.find(Label.class, "summary Rows");
        assertThat(ui.get(rows::getText)).isEqualTo("8");

        TableColumn heading = ui.find(ui.find(Table.class, "tables"), TableColumn.class, "Rows");
        ui.click(heading);
        ui.start(() -> heading.notifyListeners(SWT.Selection, new Event()));
        awaitColumn("tables", 0, "orders", "customers");

        Text search = ui.find(Text.class, "Find a table, column or tag");
        ui.fill(search, "AMOUNT");
        awaitColumn("tables", 7, "Has amount");
        ui.fill(search, "place");
        awaitColumn("tables", 0, "customers");
        ui.press("Down", "Return");
        Text name = ui.find(Text.class, "Name");
        ui.eventually(() -> assertThat(name.getText()).isEqualTo("city"));
    }

    @Test
    void leadsFromADraftThroughSavingToALoad() {
        openShop(PageId.TABLES, true);
        ui.click(row("tables", "orders"));
        ui.click(tool("Duplicate"));
        awaitColumn("tables", 0, "customers", "orders", "orders_copy");
        ui.see("This is a draft");

        ui.click(tool("Save Changes"));
        ui.click(ui.find(ui.shell("Save Changes"), Button.class, "Save"));
        ui.see("orders_copy needs a full load");
        ui.click(tool("Load Table"));
        awaitColumn("tables", 3, "3", "5", "5");
    }

    @Test
    void saysWhyTheLastLoadFailed() {
        openShop(PageId.TABLES, false);
        write("data/orders.csv", "id,customer_id,amount\n11,1,lots\n");
        ui.click(tool("Load"));

        ui.see("Finished With Errors");
        Widget message = ui.see("The last load of orders failed");
        assertThat(ui.get(() -> Widgets.textOf(message))).contains("lots");
        row("tables", "Load failed");
    }

    @Test
    void deletesATableWithItsJoinsAsOneUndoStep() {
        openShop(PageId.TABLES, false);
        ui.click(row("tables", "customers"));
        ui.press("Delete");
        Shell question = ui.shell("Delete Table");
        row("Dependents", "shop.orders(customer_id) -> customers(id)");
        ui.click(ui.find(question, Button.class, "Delete"));
        awaitColumn("tables", 0, "orders");
        assertThat(textOf(session)).contains("-- Who buys").doesNotContain("customers");

        ui.press("ctrl+z");
        awaitText(SHOP);
        awaitColumn("tables", 0, "customers", "orders");
    }

    @Test
    void addsATableWithTheColumnsOfItsFile() {
        openShop(PageId.TABLES, false);
        write("data/rates.csv", "code;rate\nEUR;1,00\nUSD;0,91\nCHF;1,05\n");
        ui.popUp(() -> ui.click(tool("New")), "Table…");
        ui.shell("New Table");
        enter("File", "missing.csv");
        ui.see("There is no file");
        enter("File", "rates.csv");

        awaitColumn("columns", 0, "code", "rate");
        assertThat(textOf(session)).contains("table rates\n  from files csv 'rates.csv' (delimiter ';'");
    }

    @Test
    void editsTheDescriptionAndTheSources() {
        openShop(PageId.TABLES, false);
        ui.popUp(() -> ui.click(tool("Settings")), "Edit Description…");
        ui.shell("Edit Description");
        ui.type("Ken's shop");
        ui.press("Return");
        ui.see("Ken's shop");

        ui.popUp(() -> ui.click(tool("Settings")), "Sources");
        enter("Source name", "exports");
        enter("Folder", "./data");
        awaitText(SHOP.replace("shop\n", "shop description 'Ken''s shop'\n")
                .replace("files", "exports")
                .replace("'data'", "'./data'"));
        ui.click(tool("Delete"));
        ui.see("table customers reads from source exports");
    }

    @Test
    void keepsTheLastGoodModelReadOnlyWhileTheTextIsBroken() {
        openShop(PageId.TABLES, false);
        ui.click(row("tables", "orders"));
        ui.run(() -> session.document().set(SHOP + "table"));
        ToolItem delete = tool("Delete");
        ui.waitUntil("Delete to be disabled", () -> !delete.isEnabled());
        awaitColumn("tables", 0, "customers", "orders");

        ui.click(tool("Edit"));
        Text name = ui.find(Text.class, "Name");
        assertThat(ui.get(name::isEnabled)).isFalse();
        ui.run(() -> session.document().set(SHOP));
        ui.waitUntil("the name to be editable", name::isEnabled);
    }
}
