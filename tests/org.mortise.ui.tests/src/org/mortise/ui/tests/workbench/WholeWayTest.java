package org.mortise.ui.tests.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.Test;
import org.mortise.ui.navigator.SchemaNavigator;
import org.mortise.ui.session.PageId;
import org.mortise.ui.tests.diagram.DiagramTestBase;
import org.mortise.ui.tests.wizard.WizardSteps;

/** From a folder of CSV files to a number, by mouse and keyboard. */
class WholeWayTest extends DiagramTestBase {
    @Test
    void wizardJoinUndoRedoTextSaveLoadExplore() throws IOException {
        writeShop();
        Files.delete(folder.resolve("shop.schema"));
        showView(SchemaNavigator.ID, IViewPart.class);

        new WizardSteps(ui)
                .open()
                .fill("Source", folder.resolve("data").toString())
                .fill("Project folder", folder.toString())
                .fill("Schema name", "shop")
                .toTables()
                .toJoins()
                .untickJoin("orders(customer_id)")
                .finish(false);
        showDiagram();
        String unjoined = textOf(session);
        assertThat(unjoined).contains("table customers", "table orders").doesNotContain("->");

        ui.drag(at(ORDERS.row("customer_id")), at(CUSTOMERS.row("id")));
        ui.waitUntil("the join", () -> canvas.scene().link(JOIN).isPresent());
        ui.press("ctrl+z");
        ui.waitUntil("the join to go", () -> !session.document().get().contains("->"));
        assertThat(textOf(session)).isEqualTo(unjoined);
        ui.press("ctrl+shift+z");
        showPage(PageId.SOURCE);
        ui.see(JOIN_TEXT);

        ui.menu("Schema", "Save Changes");
        ui.see("Saved shop as version 2");
        ui.see("Saved version 2");
        assertThat(folder.resolve("shop.schema")).content().contains(JOIN_TEXT);
        ui.menu("Schema", "Load");
        ui.find(TreeItem.class, "orders  5 rows");

        Questions.checkRevenueByCity(ui);
    }
}
