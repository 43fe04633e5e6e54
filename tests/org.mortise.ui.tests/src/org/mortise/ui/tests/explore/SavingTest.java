package org.mortise.ui.tests.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.mortise.ui.chart.ChartPane;
import org.mortise.ui.chart.Plot;
import org.mortise.ui.explore.DashboardDialog;
import org.mortise.ui.explore.DashboardPage;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Projects;

class SavingTest extends ExploreTestBase {
    private void save(String how, String name) {
        ui.popUp(() -> ui.click(ui.find(ToolItem.class, "Save")), "As " + how + "…");
        ui.fill(ui.find(ui.shell("Save as " + how), Text.class, "Name"), name);
    }

    private void expectInDraft(String text) {
        ui.eventually(() -> assertThat(
                        project().model().orElseThrow().texts().getFirst().text())
                .contains(text));
    }

    private static DesignerProject project() {
        return Projects.current().orElseThrow();
    }

    private void expectBars(String view, int count) {
        Composite chart = ui.find(ui.find(Composite.class, view), Composite.class, "chart");
        ui.eventually(() -> assertThat(((ChartPane) chart.getData())
                        .plot()
                        .map(Plot::series)
                        .orElseThrow()
                        .getFirst()
                        .marks())
                .hasSize(count));
    }

    @Test
    void savesAChartAsAViewOnANewDashboardAndReplacesItLater() {
        exploreShop();
        run("select customers.city, sum(orders.amount)\norder by 2 desc;");
        expectRows("Zürich|113.35", "Oslo|4.00", "null|1.01");
        ui.click("Bar Chart");
        save("View", "sales");
        ui.fill(ui.find(Text.class, "Title"), "Ada's sales");
        ui.fill(ui.find(Combo.class, "Dashboard"), "board");
        ui.click("Add");
        expectInDraft("""
                view sales title 'Ada''s sales' chart bar =
                  select customers.city as City, sum(orders.amount) as "Total amount"
                  order by 2 desc

                dashboard board { sales }
                """);
        ui.run(() -> DashboardPage.open(project(), "shop", "board"));
        expectBars("sales", 3);

        ui.click("Open in Explore");
        run("select customers.city as City, sum(orders.amount) as total limit 1");
        ui.see("1 row");
        save("View", "sales");
        ui.click("Replace");
        expectInDraft("chart bar =\n  select customers.city as City, sum(orders.amount) as total limit 1\n\ndashboard");
    }

    @Test
    void makesADashboardOfTheViewsChosenInTheirOrder() {
        writeShop();
        write(
                "shop.schema",
                SHOP + "view a chart bar = select city, sum(amount)\nview b chart bar = select sum(amount)\n");
        load();
        openProject();
        ui.start(() -> DashboardDialog.openFor(
                project(), project().model().orElseThrow().schemas().getFirst()));
        ui.fill(ui.find(ui.shell("New Dashboard"), Text.class, "Name"), "both");
        Table views = ui.find(Table.class, "Views");
        ui.run(() -> List.of(views.getItems()).forEach(item -> item.setChecked(true)));
        ui.click(ui.get(() -> views.getItem(1)));
        ui.click("Move Up");
        ui.click("OK");
        expectInDraft("dashboard both { b, a }");
        expectBars("a", 3);
        expectBars("b", 1);
    }

    @Test
    void savesAnAnalysisOnceItsNameIsFree() {
        exploreShop();
        run("select customers.city, sum(orders.amount) order by 2 desc limit 1");
        expectRows("Zürich|113.35");
        save("Analysis", "orders");
        ui.click("Add");
        ui.see("is already used");
        ui.fill(ui.find(ui.shell("Save as Analysis"), Text.class, "Name"), "best");
        ui.click("Add");
        expectInDraft("best =\n  select customers.city, sum(orders.amount) as total_amount order by 2 desc limit 1\n");
    }

    @Test
    void showsLabelsInPlaceOfKeysAndHidesWhatIsNotQueryable() {
        writeShop();
        write(
                "shop.schema",
                SHOP.replace("name text,", "name text label,")
                        + "alias buyers = customers\nalias hidden = customers not queryable\n");
        load();
        explore();
        ui.doubleClick(column("orders", "customer_id"));
        expectQuery("select label(orders.customer_id)");
        expectRows("Ada", "Ada", "Ken", "Grace", "9");
        ui.click("Clear");
        ui.doubleClick(column("buyers", "id"));
        expectQuery("select label(buyers.id)");
        ui.fill(ui.find(Text.class, "Find a column"), "hidden");
        Tree tree = ui.find(Tree.class, "columns");
        ui.eventually(() -> assertThat(tree.getItems()).isEmpty());
    }
}
