package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The looks at data that {@code describe} offers, the history of jobs, and the choices of {@code init}. */
class InspectTest extends InFolder {
    private List<String> csv(String... command) {
        return folder.run(Stream.concat(Stream.of(command), Stream.of("--format", "csv"))
                        .toArray(String[]::new))
                .lines();
    }

    @Test
    void previewsASourceBeforeAnyLoadUpToItsFirstBadRow() {
        folder.withShop().edit("data/orders.csv", "7.25", "lots");
        assertThat(csv("describe", "orders", "--preview", "--rows", "2"))
                .containsExactly("id,customer_id,amount", "10,1,5.50", "11,1,4.50");
        Run all = folder.run("describe", "orders", "--preview").ended(1);
        assertThat(all.out()).contains("(3 rows)");
        assertThat(all.err()).contains("orders.csv:5: column amount: 'lots'");
        assertThat(folder.run("describe", "--preview").refusal()).contains("name one table");
    }

    @Test
    void profilesLoadedColumns() {
        assertThat(folder.withShop().run("describe", "--profile").refusal()).contains("load it first");
        folder.loaded();
        assertThat(csv("describe", "orders", "--profile")).contains("shop.orders,customer_id,long,5,1,3,1,9");
        assertThat(csv("describe", "orders", "--histogram", "customer_id"))
                .containsExactly("values,rows", "1,2", "2,1", "9,1");
        assertThat(folder.run("describe", "orders", "--histogram", "amont").refusal())
                .contains("did you mean amount?");
    }

    @Test
    void triesAndSuggestsJoinsThatTheFileLacks() {
        folder.withShop().loaded().edit("shop.schema", Folder.CUSTOMERS_JOIN, "");
        assertThat(csv("describe", "--match", "shop.orders(\"customer_id\") -> customers(id)"))
                .containsExactly("rows,matched,null_keys,orphans,ambiguous", "5,3,1,1,0");
        assertThat(csv(
                        "describe",
                        "--match",
                        "orders->customers on orders.customer_id >= customers.id pick last by customers.id"))
                .endsWith("5,4,1,0,0");
        assertThat(folder.run("describe", "--match", "orders -> customers on nothing")
                        .refusal())
                .contains("nothing");
        assertThat(folder.run("describe", "--match", "orders(id) -> customers(name)")
                        .refusal())
                .contains("cannot join");
        assertThat(folder.run("describe", "--match", "orders").refusal()).contains("write the join as in");
        assertThat(csv("describe", "--suggest-joins"))
                .endsWith("shop,orders(customer_id) -> customers(id),"
                        + "named after the parent; 2 of 3 distinct values found");
        folder.run("describe", "--suggest-joins", "--profile").ended(2);
    }

    @Test
    void listsJobsAndTheDetailsOfOne() {
        assertThat(folder.run("jobs").refusal()).contains("there is no project");
        folder.withShop().loaded().edit("data/orders.csv", "7.25", "lots");
        folder.run("load", "orders").ended(1);
        List<String> jobs = csv("jobs");
        assertThat(jobs).hasSize(3);
        assertThat(jobs.get(1)).startsWith("2,full load,orders,finished with errors,");
        assertThat(jobs.get(2)).matches("1,full load,,succeeded,[^,]+,[\\d.]+,8,.+");
        assertThat(csv("jobs", "--limit", "1")).hasSize(2);
        Run second = folder.run("jobs", "2").succeeded();
        assertThat(second.out()).containsPattern("shop.orders +failed");
        assertThat(second.err()).contains("orders.csv:5: column amount");
        assertThat(csv("jobs", "1").getFirst())
                .startsWith("object,status,rows,collapsed,seconds")
                .endsWith(",read,bytes,waited,phase");
        assertThat(csv("jobs", "1", "--timeline")).anyMatch(line -> line.startsWith("shop.orders,Extraction,"));
        assertThat(folder.run("jobs", "3").refusal()).contains("there is no job 3");
    }

    @Test
    void initShowsChoosesAndAdds() {
        folder.write("data/customers.csv", "id,name\n1,Ada\n2,Ken\n")
                .write("data/orders.csv", "id,customer_id\n7,1\n8,2\n");
        String data = folder.path().resolve("data").toString();
        assertThat(folder.run("init", data, "--dry-run").succeeded().out())
                .startsWith("schema data")
                .contains("join orders");
        assertThat(folder.path().toFile().list()).containsExactly("data");
        folder.run("init", data, "--table", "customers").succeeded();
        String first = folder.read("data.schema");
        assertThat(first).doesNotContain("orders");
        assertThat(folder.run("init", data, "--into", "data", "--dry-run")
                        .succeeded()
                        .out())
                .startsWith(first)
                .contains("table orders");
        assertThat(folder.read("data.schema")).isEqualTo(first);
        folder.run("init", data, "--into", "data").succeeded();
        assertThat(folder.read("data.schema")).startsWith(first);
        folder.run("save").succeeded();
        assertThat(folder.loaded().rows("select name from orders where orders.id = 8"))
                .containsExactly("Ken");
    }
}
