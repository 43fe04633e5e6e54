package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The commands plan, apply, dependents, fill and fit. */
class ImpactTest extends InFolder {
    private static final String SCHEMA = "shop.schema";
    private static final String TARGETS =
            "table targets managed tags 'budget' { country text key, goal decimal(9,2) }\n";

    @BeforeEach
    void loadShop() {
        folder.withShop()
                .edit(SCHEMA, Folder.CUSTOMERS_JOIN, Folder.CUSTOMERS_JOIN + TARGETS)
                .loaded()
                .write("goals.csv", "country,goal\nDE,1.50\n");
    }

    @Test
    void plansAndAppliesJustTheLoadsThatAreNeeded() {
        assertThat(folder.run("plan").succeeded().out()).startsWith("No changes");
        folder.edit(SCHEMA, "customer_id long", "customer_id int").edit(SCHEMA, "name text", "name text label");

        Run plan = folder.run("plan", "--format", "csv");

        assertThat(plan.lines())
                .containsExactly(
                        "object,load,reason",
                        "shop.orders,full,the type of customer_id changed from long to int",
                        "shop.customers,none,label of name changed");
        assertThat(plan.err()).contains("shop.orders.customer_id is used by join");
        assertThat(folder.run("plan", "--dependents", "--format", "csv").lines())
                .contains("shop.orders.customer_id,join,shop.orders(customer_id) -> customers(id)");
        assertThat(folder.run("apply", "--format", "csv").lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("shop.orders,loaded,5");
        assertThat(folder.run("apply").succeeded().out()).contains("Nothing to save", "No load is needed");
    }

    @Test
    void describesMarksAndFindsTags() {
        folder.edit(SCHEMA, "name text", "name text required, zip text").run("save");

        Run described = folder.run("describe", "customers", "--format", "json").succeeded();

        assertThat(described.out()).contains("\"needsLoad\": \"full\"", "\"zip\"");
        assertThat(described.err()).contains("name became required", "shop.customers.zip is null until");
        assertThat(folder.run("describe", "--find", "BUDGET").succeeded().out())
                .contains("targets")
                .doesNotContain("orders");
    }

    @Test
    void listsDependents() {
        assertThat(folder.run("dependents", "customers.id", "--format", "csv").lines())
                .containsExactly("kind,dependent", "join,shop.orders(customer_id) -> customers(id)");
        assertThat(folder.run("dependents", "customers.nam").refusal()).contains("no column called nam");
    }

    @Test
    void fillsAManagedTableAndAsksBeforeItGoes() {
        assertThat(folder.run("fill", "orders", "goals.csv").refusal()).contains("not a managed table");
        assertThat(folder.run("fill", "targets", "none.csv").refusal()).contains("there is no file");
        folder.run("fill", "targets", "goals.csv").succeeded();
        folder.run("fill", "targets", "goals.csv", "--append").ended(1);
        folder.edit(SCHEMA, TARGETS, "");

        assertThat(folder.run("plan").succeeded().err()).contains("warning: saving deletes the managed table");
        assertThat(folder.run("apply").refusal()).contains("--yes");
        assertThat(Run.withInput("n\n", true, folder.arguments("save")).status())
                .isEqualTo(1);
        assertThat(folder.rows("select goal")).containsExactly("1.50");
        folder.run("save", "--yes").succeeded();
    }

    @Test
    void offersBothWaysOutOfAMisfit() {
        folder.run("fill", "targets", "goals.csv").succeeded();
        folder.edit(SCHEMA, "goal decimal(9,2)", "goal int");
        assertThat(folder.run("apply").ended(1).err()).contains("mortise fit shop.targets --take-schema");

        folder.run("fit", "targets").ended(2);
        folder.run("fit", "targets", "--take-schema").succeeded();
        assertThat(folder.read(SCHEMA)).contains(TARGETS);
        assertThat(folder.run("fit", "targets", "--drop-data").refusal()).contains("--yes");
        folder.run("fit", "targets", "--drop-data", "--yes").succeeded();
        assertThat(folder.rows("select goal")).isEmpty();
    }
}
