package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.InstantSource;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mortise.service.Call;
import org.mortise.service.Service;
import org.mortise.service.plans.Scheduler;
import org.mortise.ui.forms.plans.NotificationsDialog;
import org.mortise.ui.forms.plans.PlansDialog;
import org.mortise.ui.session.PageId;
import org.mortise.ui.session.SchemaSession;
import org.mortise.ui.tests.driver.DesignerTestBase;
import org.mortise.ui.tests.driver.Widgets;

class PlansTest extends DesignerTestBase {
    private void expectIn(String list, String words) {
        Table table = ui.find(Table.class, list);
        ui.eventually(() -> assertThat(Stream.of(table.getItems()).map(Widgets::cellsOf))
                .singleElement()
                .asString()
                .contains(words));
    }

    @Test
    void writesAPlanOnceItsScheduleIsRight() {
        writeShop();
        SchemaSession session = open(PageId.TABLES);
        ui.start(() -> PlansDialog.openFor(session));
        ui.shell("Load Plans");
        ui.click("New…");
        ui.shell("New Load Plan");
        ui.click("Add Schema");
        ui.choose(ui.find(Combo.class, "Load 2"), "purge");
        ui.fill(ui.find(Combo.class, "Time zone"), "Europe/Berlim");
        ui.see("no time zone");
        ui.fill(ui.find(Combo.class, "Time zone"), "Europe/Berlin");
        ui.see("Next runs");
        ui.click("Add Plan");
        ui.shell("Load Plans");
        expectIn("Load Plans", "after Save Changes");
        ui.click("Close");
        assertThat(textOf(session)).endsWith("""
                load plan nightly
                  (shop full), (shop purge)
                  schedule '30 2 * * *' zone 'Europe/Berlin'
                """);
    }

    @Test
    void runsAndSuspendsASavedPlanAndIsTheSchedulerOnDuty() {
        writeShop();
        write("shop.schema", SHOP + "load plan yearly (shop) schedule '0 0 29 2 *' zone 'UTC'\n");
        load();
        SchemaSession session = open(PageId.TABLES);
        ui.start(() -> PlansDialog.openFor(session));
        ui.shell("Load Plans");
        expectIn("Load Plans", "-02-");
        ui.click("Run Now");
        expectIn("Runs", "succeeded");
        expectIn("Runs", "started by hand");
        ui.click("Suspend");
        expectIn("Load Plans", "suspended");
        ui.click("Close");
        try (Service other = Service.local(folder);
                Scheduler second = other.plans().scheduler(Call.unattended(), InstantSource.system())) {
            assertThat(second.tick()).isFalse();
        }
    }

    @Test
    void writesANotificationOnceItsServerIsRight() {
        writeShop();
        SchemaSession session = open(PageId.TABLES);
        ui.start(() -> NotificationsDialog.openFor(session));
        ui.shell("Notifications");
        ui.click("New…");
        ui.shell("New Notification");
        ui.fill(ui.find(Text.class, "To"), "a@example.com, b@example.com");
        ui.fill(ui.find(Text.class, "Sender"), "mortise@example.com");
        ui.fill(ui.find(Text.class, "Overrun"), "2 hours");
        ui.click("Add Notification");
        ui.see("mail server is");
        ui.fill(ui.find(Text.class, "Server"), "smtps://127.0.0.1");
        ui.click("Add Notification");
        ui.shell("Notifications");
        ui.click("Close");
        assertThat(textOf(session)).endsWith("""
                load notification operators
                  to 'a@example.com', 'b@example.com'
                  on failure, overrun 2 hours
                  via 'smtps://127.0.0.1' sender 'mortise@example.com'
                """);
    }
}
