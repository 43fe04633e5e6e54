package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShowTest extends InFolder {
    @BeforeEach
    void loadTwoSchemasWithOneTableName() {
        folder.withShop().write("shop.schema", folder.read("shop.schema") + """

                view sales title 'Sales by country' chart bar =
                  select customers.country as "Country", -- where they are
                    sum(orders.amount) as "Sales"
                  order by "Sales" desc limit 2
                dashboard board { sales, old.total }
                """);
        folder.write("data/old.csv", "amount\n100\n").write("old.schema", """
                schema old
                source files folder 'data'
                table orders from files csv 'old.csv' { amount int }
                view total description 'All of it' = select sum(orders.amount) as total
                """);
        folder.loaded();
    }

    @Test
    void listsViewsAndDashboards() {
        assertThat(folder.run("show", "--format", "csv").lines())
                .containsExactly(
                        "name,kind,title,chart,description",
                        "old.total,view,total,,All of it",
                        "shop.sales,view,Sales by country,bar,",
                        "shop.board,dashboard,board,,");
    }

    @Test
    void runsEachViewWithTheNamesOfItsOwnSchema() {
        assertThat(folder.run("show", "Board", "--format", "csv").lines())
                .containsExactly("Country,Sales", "DE,10.00", "FR,7.25", "", "total", "100");
    }

    @Test
    void exportsAView() {
        folder.run("show", "old.total", "-o", folder.path().resolve("total.csv").toString())
                .succeeded();
        assertThat(folder.read("total.csv").lines()).containsExactly("total", "100");
        assertThat(folder.run("show", "board", "-o", "board.csv").refusal()).contains("one view");
    }

    @Test
    void suggestsAName() {
        assertThat(folder.run("show", "sale").refusal()).contains("no saved view or dashboard is called sale", "sales");
    }

    @Test
    void checksAViewsQueryAndChart() {
        String old = folder.read("old.schema");
        folder.write("old.schema", old + "view odd chart donut = select 1");
        assertThat(folder.run("check").ended(1).err() + folder.run("check").out())
                .contains("old.schema:5:1", "there is no chart donut");
        folder.write("old.schema", old + "view odd = select 1 where sum(orders.amount) > 1");
        assertThat(folder.run("check").ended(1).err() + folder.run("check").out())
                .contains("old.schema:5:27", "use having");
    }
}
