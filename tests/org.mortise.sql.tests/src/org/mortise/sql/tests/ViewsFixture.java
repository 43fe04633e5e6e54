package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What holds for a materialized view wherever it runs. */
abstract class ViewsFixture extends ShopFixture {
    /** The declaration of the source called cluster, if views run on one. */
    abstract String cluster();

    private String on() {
        return cluster().isEmpty() ? "" : " on cluster";
    }

    @Test
    void anIncrementalLoadReadsFromTheWatermarkOn() throws IOException {
        declare(cluster() + """
                materialized view recent%s
                  incremental $$
                    select id, placed, 'update?' as origin from shop.orders where placed >= ? and placed >= ? -- why?
                  $$ since max(placed)
                { id long key, placed date, origin text } = $$ select id, placed, 'full' as origin from shop.orders $$
                """.formatted(on()));
        succeed("load");

        write("orders.csv", ORDERS + "6,2,paid,2025-03-01,100\n");
        succeed("load", "--incremental");

        assertThat(query("select id, origin from recent order by id"))
                .containsExactly("1,full", "2,full", "3,full", "5,update?", "6,update?");
    }

    @Test
    void oddNamesStayNamesAndAResultMayBeEmpty() throws IOException {
        String sql = "select `it's; a.b` as `x y`, `Größe` from `odd-schema`.`Å table`"
                .replace('`', on().isEmpty() ? '"' : '`');
        write("odd.schema", """
                schema "odd-schema"
                source files folder '.'
                table "Å table" from files csv 'customers.csv' { "it's; a.b" int from 'id', "Größe" text from 'name' }
                """);
        declare(cluster() + """
                materialized view some%1$s { "x y" int, "Größe" text } = $$ %2$s order by 1 desc limit 1 $$
                materialized view nothing%1$s { "x y" int, "Größe" text } = $$ %2$s where false $$
                """.formatted(on(), sql));

        succeed("load");

        assertThat(query("select * from some")).containsExactly("3,Cy");
        assertThat(query("select count(*) from nothing")).containsExactly("0");
    }

    @Test
    void everyTypeComesBackUnchanged() throws IOException {
        declare(cluster() + allTypes() + "materialized view again" + on() + " " + ALL_TYPES
                + " = $$ select * from shop.kinds $$");

        succeed("load");

        assertThat(query("select * from again order by id")).hasSize(4).isEqualTo(query("select * from kinds"));
    }
}
