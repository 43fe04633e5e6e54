package org.mortise.ui.tests.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.mortise.model.UserCache;
import org.mortise.service.Call;
import org.mortise.service.Monitor;
import org.mortise.store.accounts.AuditEntry;
import org.mortise.store.accounts.Right;
import org.mortise.store.accounts.Role;
import org.mortise.ui.diagram.DiagramPage;
import org.mortise.ui.jobs.JobsView;
import org.mortise.ui.lineage.ExplorerView;
import org.mortise.ui.navigator.SchemaNavigator;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;
import org.mortise.ui.session.Projects;
import org.mortise.ui.tests.driver.Widgets;

/** What a user can do on a server works there, and all else is disabled. */
class ServerActionsTest extends ServerTestBase {
    private void saveShop(String text) {
        write(FILE, text);
        administrator.save(CALL, Optional.empty());
        administrator.load(CALL, "shop");
    }

    /** Of a menu as it would open now. */
    private static List<String> disabledIn(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        List<String> disabled = Stream.of(menu.getItems())
                .filter(item -> !item.getEnabled())
                .map(item -> item.getText().replaceAll("&|\t.*", ""))
                .toList();
        menu.notifyListeners(SWT.Hide, new Event());
        return disabled;
    }

    private String fromHome(String file) {
        return UserCache.home().relativize(folder.resolve(file)).toString();
    }

    private void assertNeverRefused() {
        assertThat(administrator
                        .accounts()
                        .audit(CALL, new AuditEntry.Filter(Optional.of("bob"), Optional.empty(), 100)))
                .extracting(AuditEntry::action)
                .doesNotContain(AuditEntry.Action.REFUSAL);
    }

    @Test
    void addsATableOfTheServersAndFillsOneFromThisMachineOverTls() throws IOException, InterruptedException {
        saveShop(SHOP + "table targets managed { city text key, goal int }\n");
        restartWithTls();
        connect("bob");

        write("elsewhere/goals.csv", "city,goal\nOslo,10\nZürich,200\n");
        ui.click(row("tables", "targets"));
        ui.click(tool("Fill from File…"));
        ui.shell("Fill targets");
        enter("File", fromHome("elsewhere/goals.csv"));
        awaitColumn("tables", 3, "3", "5", "2");

        write("data/rates.csv", "code;rate\nEUR;1,00\nUSD;0,91\n");
        ui.popUp(() -> ui.click(tool("New")), "Table…");
        ui.shell("New Table");
        enter("File", "../elsewhere/goals.csv");
        ui.see("is not among the folders that editors may read");
        enter("File", "rates.csv");
        awaitColumn("columns", 0, "code", "rate");
        assertThat(textOf(session)).contains("from files csv 'rates.csv' (delimiter ';'");
    }

    @Test
    void theMenusFollowAUsersRoles() {
        saveShop(SHOP + "view total = select sum(orders.amount) as amount\n");
        connect("bob");
        Menu file = ui.get(() -> Editors.page()
                .getWorkbenchWindow()
                .getShell()
                .getMenuBar()
                .getItem(0)
                .getMenu());
        TreeItem view = ui.find(TreeItem.class, "total");
        ui.click(view);
        Menu context = ui.get(() -> view.getParent().getMenu());
        ui.eventually(() -> assertThat(disabledIn(file)).doesNotContain("New Schema from Data…"));
        ui.eventually(() -> assertThat(disabledIn(context)).isEmpty());

        administrator.accounts().setRoles(CALL, "bob", Set.of(Role.CONTENT_MANAGER));
        ui.eventually(() -> assertThat(disabledIn(file)).contains("New Schema from Data…"));
        ui.eventually(() -> assertThat(disabledIn(context)).containsExactly("Edit", "Delete"));
    }

    @Test
    void aViewerSeesLineageAndReleasesButCannotChangeThem() {
        saveShop(SHOP.replace("'orders.csv'", "'orders.csv' security filter id < 13")
                + "analysis total = select sum(amount) as amount\n");
        shareWithBob(Optional.of(Right.VIEW));
        connect("bob");
        ui.run(() -> session.reveal(new ElementId.OfTable("shop", "orders"), PageId.TABLES));
        ui.click(ui.find(CTabItem.class, "Security"));
        awaitColumn("Derived objects", 3, "withheld");
        ui.run(() -> assertThat(Widgets.visible()
                        .filter(widget -> widget instanceof Button || widget instanceof Link)
                        .filter(widget -> Widgets.textOf(widget).matches("Release|.*Try as a user.*")))
                .hasSize(2)
                .noneMatch(Widgets::isEnabled));

        ui.see("2 rows, loaded");

        var editor = editor();
        ui.run(() -> session.show(PageId.DIAGRAM));
        DiagramPage diagram =
                ui.get(() -> (DiagramPage) editor.schemaPage(PageId.DIAGRAM).orElseThrow());
        ui.eventually(() -> assertThat(diagram.canvas().scene().cards())
                .extracting(card -> card.card().caption())
                .contains("analysis, withheld"));
        ui.screenshot("withheld");

        showView(ExplorerView.ID, ExplorerView.class);
        try {
            Tree tree = ui.find(Tree.class, "Schema Explorer tree");
            ui.contextMenu(ui.at(ui.get(() -> tree.getItem(0))), "Visualize");
            ui.eventually(() ->
                    assertThat(tree.getItem(0).getText()).startsWith("bob on").contains("shown"));

            write("etl/views.sql", "create view one as select 1 as n;");
            ui.click("Add Scripts…");
            ui.shell("Add Scripts");
            enter("Folder", "no such etl");
            ui.see("A relative path starts from " + UserCache.home());
            ui.screenshot("add-scripts");
            enter("Folder", fromHome("etl"));
            ui.contextMenu(ui.at(ui.find(TreeItem.class, "etl  postgresql")), "Remove");
        } finally {
            ui.run(() -> Editors.page().hideView(Editors.page().findView(ExplorerView.ID)));
            showView(SchemaNavigator.ID, SchemaNavigator.class);
        }
        assertNeverRefused();
    }

    @Test
    void stopIsOfferedOnlyForAJobThatTheUserMayStop() {
        write(
                "slow.schema",
                "schema slow sql table t { n long } = $$ select max(range) as n from range(1e15::bigint) $$");
        administrator.save(CALL, Optional.empty());
        administrator.accounts().share(CALL, "slow", "bob", Optional.of(Right.VIEW));
        CompletableFuture<Void> over = new CompletableFuture<>();
        Call endless = new Call(CALL.caller(), Monitor.SILENT, over::isDone);
        CompletableFuture<?> load = CompletableFuture.runAsync(() -> administrator.load(endless, "slow"));
        try {
            fillLogin("bob", PASSWORD);
            ui.waitUntil(
                    "the job",
                    () -> Projects.current()
                            .filter(project -> project.operations().canStop())
                            .isPresent());
            ui.run(JobsView::open);
            Button stop = ui.waitFor(
                    "Stop",
                    () -> Widgets.visible()
                            .filter(Button.class::isInstance)
                            .filter(widget -> Widgets.isCalled(widget, "Stop"))
                            .map(Button.class::cast)
                            .findFirst());
            assertThat(ui.get(stop::isEnabled)).isFalse();

            administrator.accounts().share(CALL, "slow", "bob", Optional.of(Right.EDIT));
            ui.waitUntil("Stop to be enabled", stop::isEnabled);
            ui.click(stop);
            ui.waitUntil("the load to end", load::isDone);
        } finally {
            over.complete(null);
        }
        assertNeverRefused();
    }
}
