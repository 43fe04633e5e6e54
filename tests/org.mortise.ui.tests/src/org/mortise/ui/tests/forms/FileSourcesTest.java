package org.mortise.ui.tests.forms;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.mortise.ui.grid.ResultGrid;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;

/** Formats other than CSV in the table editor and in New Table. */
class FileSourcesTest extends FormsTestBase {
    private void showSourceOfCustomers() {
        ui.run(() -> session.reveal(new ElementId.OfColumn("shop", "customers", "id"), PageId.TABLES));
        ui.click(ui.find(CTabItem.class, "Source and Preview"));
    }

    @Test
    void aFormatBringsItsOwnOptionsAndDropsTheOthers() {
        openShop(PageId.TABLES, false);
        write("data/customers.csv", """
                {"rows": [{"id": 1, "name": "Ada", "city": "Bern"}]}""");
        showSourceOfCustomers();
        enter("Lines to skip", "1");
        awaitText(SHOP.replace("'customers.csv'", "'customers.csv' (skip 1)"));
        choose("Format", "JSON or JSON Lines");
        enter("Rows under key", "rows");

        awaitText(SHOP.replace("csv 'customers.csv'", "json 'customers.csv' (records 'rows')"));
        ui.see("1 row, as a load would read");
    }

    @Test
    void eachFileOfATableHasItsOwnSettings() {
        openShop(PageId.TABLES, false);
        String both = SHOP.replace("'customers.csv'", "'customers.csv' from files csv 'more.txt'");
        ui.run(() -> session.document().set(both));
        awaitText(both);
        showSourceOfCustomers();
        choose("Settings of", "2 of 2: more.txt");
        choose("Format", "Fixed width");
        ui.eventually(() -> assertThat(session.document().get())
                .contains("csv 'customers.csv' from files fixed 'more.txt'", "city text (width 10)"));

        choose("Format", "Parquet");
        awaitText(both.replace("csv 'more.txt'", "parquet 'more.txt'"));
        choose("Settings of", "1 of 2: customers.csv");
        ui.click("Stop reading this file");
        awaitText(SHOP.replace("csv 'customers.csv'", "parquet 'more.txt'"));
    }

    @Test
    void aHeaderOfThePreviewSetsItsColumnsType() {
        openShop(PageId.TABLES, false);
        showSourceOfCustomers();
        ui.see("as a load would read");
        Canvas canvas = ui.find(Canvas.class, "grid");
        Rectangle header = ui.get(() -> ((ResultGrid) canvas.getData()).boundsOf(-1, 2));

        ui.popUp(() -> ui.click(ui.at(canvas, header.x + header.width / 2, header.y + header.height / 2)), "date");

        awaitText(SHOP.replace("city text", "city date"));
        ui.see("is not a date");
    }

    @Test
    void newTableAsksWhichTableOfAFileToAdd() {
        openShop(PageId.TABLES, false);
        write("data/more.json", """
                {"shops": [{"id": 1}], "towns": [{"town": "Bern"}]}""");
        ui.popUp(() -> ui.click(tool("New")), "Table…");
        ui.fill(ui.find(Text.class, "File"), "more.json");
        ui.click("Add Table");
        ui.see("The file has 2 tables");
        choose("Table in file", "towns");
        ui.click("Add Table");

        ui.eventually(() -> assertThat(session.document().get())
                .contains("table towns\n  from files json 'more.json' (records 'towns')"));
    }
}
