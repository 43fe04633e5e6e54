package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Optional;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Link;
import org.junit.jupiter.api.Test;
import org.mortise.service.Call;
import org.mortise.service.InitRequest;
import org.mortise.service.Service;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;

class DriftTest extends FormsTestBase {
    private void openOrders() {
        session = open(PageId.TABLES);
        ui.run(() -> session.reveal(new ElementId.OfTable("shop", "orders"), PageId.TABLES));
    }

    private void awaitPart(String part) {
        ui.eventually(() -> {
            assertThat(session.document().get().replaceAll("\\s+", " ")).contains(part);
            assertThat(session.project().isSettled()).isTrue();
        });
    }

    private void detect() {
        write("data/orders.csv", "id,amount\n1,2.50\n");
        try (Service service = Service.local(folder)) {
            service.init(
                    Call.unattended(), new InitRequest("data", Optional.of("shop"), false, StandardCharsets.UTF_8));
        }
        write("data/orders.csv", "id,amount,channel\n1,2.50,web\n");
    }

    @Test
    void aTableAsDetectedGetsTheChangeInItsDraft() throws IOException {
        detect();
        openOrders();
        awaitPart("channel text");
        ui.find(Link.class, "Dismiss");
        ui.screenshot("drift-ready");
        assertThat(Files.readString(folder.resolve("shop.schema"))).doesNotContain("channel");
    }

    @Test
    void anEditedTableWaitsForRedetect() throws IOException {
        detect();
        String edited =
                Files.readString(folder.resolve("shop.schema")).replace(" measure", " measure description 'Net'");
        write("shop.schema", edited);
        openOrders();
        Link redetect = ui.find(Link.class, "Redetect");
        awaitText(edited);
        ui.screenshot("drift-warning");
        ui.click(redetect);
        awaitPart("description 'Net', channel text");
    }

    @Test
    void rejectedRowsHaveAFieldAndAList() {
        write("data/orders.csv", "id,amount\n1,2.50\n2,lots\n3\n");
        write(
                "shop.schema",
                "schema shop source files folder 'data'\n" + "table orders from files csv 'orders.csv' reject up to 2"
                        + " { id long key, amount decimal(9,2) }\n");
        load();
        openOrders();
        ui.click(ui.find(CTabItem.class, "Loading"));
        enter("Reject up to", "5");
        awaitPart("reject up to 5");
        ui.click(ui.find(Link.class, "Show Rejected Rows"));
        awaitColumn("Rejected rows", 3, "2,lots", "3");
        ui.screenshot("rejected-rows");
        ui.click("Close");
    }
}
