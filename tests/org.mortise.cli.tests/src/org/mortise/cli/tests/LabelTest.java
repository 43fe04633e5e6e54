package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LabelTest extends InFolder {
    @BeforeEach
    void loadTwoCustomersWithOneName() {
        folder.write("data/customers.csv", "id,name,boss\n1,Oak,3\n2,Oak,3\n3,Elm,\n4,,1\n")
                .write(
                        "data/orders.csv",
                        "id,customer_id,amount\n10,1,5\n11,1,4\n12,2,7\n13,9,1\n14,,2\n15,8,3\n16,4,6\n")
                .write("shop.schema", """
                        schema shop
                        source files folder 'data'
                        table customers from files csv 'customers.csv' { id long key, name text label, boss long }
                        table orders from files csv 'orders.csv' { id long key, customer_id long, amount int }
                        join orders(customer_id) -> customers(id)
                        join customers(boss) -> customers(id)
                        """)
                .loaded();
    }

    @Test
    void groupsByTheKeyAndShowsTheKeyWhereThereIsNoLabel() {
        assertThat(folder.rows("select label(orders.customer_id), sum(amount) order by 2 desc"))
                .containsExactly("Oak,9", "Oak,7", "4,6", "8,3", ",2", "9,1");
    }

    @Test
    void groupsTheUnmatchedTogetherByTheParentsKey() {
        assertThat(folder.rows("select label(customers.id) as who, sum(amount) order by who, 2"))
                .containsExactly("4,6", "Oak,7", "Oak,9", ",6");
    }

    @Test
    void keepsThingsWithOneLabelApartAcrossGrainsAndInEmptyGroups() {
        assertThat(folder.rows("select label(customers.id), count(customers.id), count(orders.id)"
                        + " where customers.id < 4 order by customers.id with empty groups"))
                .containsExactly("Oak,1,2", "Oak,1,1", "Elm,1,0");
        assertThat(folder.rows("select distinct label(customers.id) where customers.id < 3"))
                .containsExactly("Oak", "Oak");
    }

    @Test
    void isPlainTextInListingsFiltersAndLargerExpressions() {
        assertThat(folder.rows("select id, label(boss) from customers order by id"))
                .containsExactly("1,Elm", "2,Elm", "3,", "4,Oak");
        assertThat(folder.rows("select sum(amount) where label(customer_id) = 'Oak'"))
                .containsExactly("16");
        assertThat(folder.rows("select lower(label(customer_id)), sum(amount) where customer_id < 3"))
                .containsExactly("oak,16");
    }

    @Test
    void refusesWhatHasNoLabel() {
        assertThat(folder.run("query", "select label(amount)").refusal()).contains("orders.amount has no label");
        assertThat(folder.run("query", "select label(amount + 1)").refusal()).contains("label takes a column");
    }
}
