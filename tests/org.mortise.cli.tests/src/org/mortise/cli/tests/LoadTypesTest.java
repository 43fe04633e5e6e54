package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoadTypesTest extends InFolder {
    @BeforeEach
    void loadShop() {
        folder.withShop()
                .edit(
                        "shop.schema",
                        "'orders.csv'",
                        "'orders.csv' incremental from files csv 'new.csv' retain amount > 2")
                .write("data/new.csv", "id,customer_id,amount\n10,2,9.00\n20,3,3.00\n")
                .loaded();
    }

    @Test
    void anIncrementalLoadSaysWhatChanged() {
        Run load = folder.run("load", "--incremental", "--format", "csv");

        assertThat(load.lines().getFirst()).isEqualTo("object,status,rows,collapsed,seconds,added,replaced,removed");
        assertThat(load.lines().get(1)).matches("shop.customers,loaded,3,0,[0-9.]+,,,");
        assertThat(load.lines().get(2)).matches("shop.orders,loaded,6,0,[0-9.]+,1,1,0");
        assertThat(folder.run("jobs", "2", "--format", "csv").lines())
                .zipSatisfy(
                        load.lines(), (details, summary) -> assertThat(details).startsWith(summary));
    }

    @Test
    void aFullLoadNeedsAYesToDropGatheredRows() {
        folder.run("load", "orders", "--incremental").succeeded();

        assertThat(folder.run("load").ended(1).err()).contains("no longer has 1 of the rows", "--yes");
        folder.run("load", "--yes").succeeded();
        assertThat(folder.rows("select count(orders.id)")).containsExactly("5");
    }

    @Test
    void aStagingLoadNeedsNoSource() {
        folder.write("data/orders.csv", "").run("load", "--staging").succeeded();

        assertThat(folder.rows("select count(orders.id)")).containsExactly("5");
    }

    @Test
    void aPurgeDeletesWhatItsPreviewCounted() {
        assertThat(folder.run("load", "--purge", "--preview", "--format", "csv").lines())
                .containsExactly(
                        "object,rows,expired,excluded,deleted,kept,examples", "shop.orders,5,2,0,2,3,\"13, 14\"");
        assertThat(folder.run("load", "orders", "--purge").succeeded().out()).contains("Purged 2 rows from 1 table");
        assertThat(folder.rows("select orders.id")).containsExactly("10", "11", "12");
    }

    @Test
    void theTypesExcludeEachOther() {
        assertThat(folder.run("load", "--purge", "--incremental").ended(2).err())
                .contains("--purge", "--incremental");
        assertThat(folder.run("load", "--preview").ended(2).err()).contains("--preview goes with --purge");
    }
}
