package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;

class LoadingTest extends FormsTestBase {
    private static final String ORDERS = "table orders from files csv 'orders.csv'";

    private void open(String schema) {
        writeShop();
        write("shop.schema", schema);
        load();
        session = open(PageId.TABLES);
    }

    private void showLoadingOfOrders() {
        ui.run(() -> session.reveal(new ElementId.OfTable("shop", "orders"), PageId.TABLES));
        ui.click(ui.find(CTabItem.class, "Loading"));
    }

    private void awaitClauses(String clauses) {
        ui.eventually(() -> {
            assertThat(session.document().get().replaceAll("\\s+", " ")).contains(ORDERS + " " + clauses + "{");
            assertThat(session.project().isSettled()).isTrue();
        });
    }

    @Test
    void theTabWritesTheClauses() {
        open(SHOP);
        showLoadingOfOrders();

        choose("Incremental load", "Read changes from files");
        awaitClauses("incremental from files csv 'orders.csv' ");
        enter("Update file", "new/*.csv");
        awaitClauses("incremental from files csv 'new/*.csv' ");
        choose("Watermark", "The highest id");
        enter("Look back", "10");
        awaitClauses("incremental from files csv 'new/*.csv' since max(id) look back 10 ");
        ui.click("Skip this table in full loads");
        String update = "incremental only from files csv 'new/*.csv' since max(id) look back 10 ";
        awaitClauses(update);
        code("Purge keeps rows where", "amount > 2");
        ui.click(ui.find(Text.class, "Erase rows whose"));
        awaitClauses(update + "retain amount > 2 ");
        enter("Erase rows whose", "id in customers.id; customer_id in customers.id");
        awaitClauses(update + "retain amount > 2 exclude id in customers.id exclude customer_id in customers.id ");
        ui.screenshot("loading-tab");

        enter("Erase rows whose", "");
        awaitClauses(update + "retain amount > 2 ");
        choose("Incremental load", "Always load in full");
        awaitClauses("retain amount > 2 ");
    }

    @Test
    void anUpdateQueryStartsFromAProposal() {
        open(SHOP.replace("-- Who buys", "source erp jdbc 'jdbc:sqlite:erp.db'"));
        showLoadingOfOrders();

        choose("Incremental load", "Read changes from erp");
        awaitClauses("incremental from erp query $$ select * from orders where updated_at >= ? $$ ");
        ui.fill(ui.find(Text.class, "Update query"), "select * from o where at >= ?");
        ui.press("Tab");
        awaitClauses("incremental from erp query $$ select * from o where at >= ? $$ ");
        enter("Look back", "2 hours");
        awaitClauses("incremental from erp query $$ select * from o where at >= ? $$ look back interval 2 hours ");
        ui.screenshot("loading-query");
    }

    @Test
    void loadsIncrementallyAndPurgesAfterAPreview() {
        open(SHOP.replace(ORDERS, ORDERS + " incremental from files csv 'new.csv' retain amount > 4"));
        write("data/new.csv", "id,customer_id,amount\n12,1,8.00\n16,2,9.00\n");

        ui.contextMenu(ui.at(row("tables", "orders")), "Load Incrementally");
        awaitColumn("tables", 3, "3", "6");
        ui.contextMenu(ui.at(row("tables", "orders")), "Purge…");
        ui.see("A purge deletes 2 rows");
        awaitColumn("Tables to purge", 5, "13, 15");
        ui.screenshot("purge");
        ui.click(ui.find(ui.shell("Purge"), Button.class, "Cancel"));
        assertThat(ui.get(() -> session.project().operations().running())).isEmpty();

        ui.contextMenu(ui.at(row("tables", "orders")), "Purge…");
        ui.see("A purge deletes 2 rows");
        ui.click(ui.find(ui.shell("Purge"), Button.class, "Purge"));
        awaitColumn("tables", 3, "3", "4");
        ui.click(ui.at(ui.find(Link.class, "Last load"), 20, 8));
        awaitColumn("Tables of the job", 8, "2 removed; 4 in all");
        ui.screenshot("purged");
    }
}
