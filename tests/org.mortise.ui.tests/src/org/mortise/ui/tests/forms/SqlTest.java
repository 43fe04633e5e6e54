package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mortise.service.rows.HeldRows;
import org.mortise.ui.grid.ResultGrid;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;
import org.mortise.ui.sql.SqlView;

/** SQL tables, materialized views, Spark sources and the SQL view. */
class SqlTest extends FormsTestBase {
    private static final String TOTALS = """
            sql table totals {
              customer_id long,
              total       decimal(38,2)
            } = $$
              select customer_id, sum(amount) as total
              from orders group by 1 order by 1
            $$
            """;

    private static String shopWith(String declaration) {
        return SHOP.replace("\njoin", "\n" + declaration + "\njoin");
    }

    private void awaitFirstRow(String... cells) {
        Canvas canvas = ui.find(Canvas.class, "grid");
        ui.eventually(() -> {
            HeldRows rows = ((ResultGrid) canvas.getData()).rows();
            assertThat(rows.size()).isPositive();
            assertThat(IntStream.range(0, rows.columns().size()).mapToObj(column -> rows.cell(0, column)))
                    .containsExactly(cells);
        });
    }

    @Test
    void addsASqlTableWithItsColumnsThenEditsAndPreviewsIt() {
        openShop(PageId.TABLES, true);
        ui.popUp(() -> ui.click(tool("New")), "SQL Table…");
        ui.shell("New SQL Table");
        ui.fill(ui.find(Text.class, "Name"), "totals");
        code("SQL", "select amont from orders");
        ui.see("did you mean amount");
        code("SQL", "select customer_id, sum(amount) as total\nfrom orders group by 1 order by 1");
        ui.see("Gives customer_id long, total decimal(38,2)");
        ui.screenshot("new-sql-table");
        ui.click("Add SQL Table");
        awaitText(shopWith(TOTALS));

        code("SQL", "select customer_id, sum(amount) as total, count(*) as n\nfrom orders group by 1 order by 1");
        ui.press("ctrl+Return");
        String edited = TOTALS.replace("as total", "as total, count(*) as n");
        awaitText(shopWith(edited));
        awaitFirstRow("1", "13.35");
        ui.see("The SQL also gives n");

        ui.click(tool("Write Columns"));
        awaitText(shopWith(edited.replace("decimal(38,2)", "decimal(38,2),\n  n           long")));
        ui.click(tool("Preview"));
        awaitFirstRow("1", "13.35", "2");
    }

    @Test
    void addsAClusterAndMovesAViewOntoIt() {
        String view = "materialized view one { n int } = $$ select 1 as n $$\n";
        writeShop();
        write("shop.schema", shopWith(view));
        session = open(PageId.TABLES);
        ui.popUp(() -> ui.click(tool("Settings")), "Sources");
        ui.click(tool("Add Spark Cluster…"));
        ui.shell("Add Spark Cluster");
        ui.press("Return");
        ui.eventually(
                () -> assertThat(session.document().get()).contains("source cluster spark 'sc://localhost:15002'"));

        ui.run(() -> session.reveal(new ElementId.OfTable("shop", "one"), PageId.TABLES));
        choose("Runs on", "cluster");
        ui.eventually(() -> assertThat(session.document().get()).contains(view.replace("one", "one on cluster")));
        code("SQL", "select reflect('a', 'b') as n");
        ui.see("reflect cannot be used");
    }

    @Test
    void theSqlViewCompletesRunsAndCancels() {
        openShop(PageId.TABLES, true);
        showView(SqlView.ID, SqlView.class);
        String start = "select max(o.amount) from orders o where o.cus";
        code("SQL", start);
        StyledText sql = ui.find(StyledText.class, "SQL");
        ui.run(() -> sql.setCaretOffset(start.length()));
        ui.press("ctrl+space");
        ui.see("customer_id");
        ui.press("Return");
        ui.eventually(() -> assertThat(sql.getText()).endsWith("o.customer_id"));
        ui.run(() -> sql.append(" = 1"));
        ui.press("ctrl+Return");
        awaitFirstRow("10.25");

        code("SQL", "select max(hash(i)) from range(10000000000000) t(i)");
        ui.click(tool("Run"));
        ui.see("Running");
        ui.click(tool("Cancel"));
        ui.see("The statement was cancelled");
    }
}
