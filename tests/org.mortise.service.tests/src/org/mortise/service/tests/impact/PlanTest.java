package org.mortise.service.tests.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mortise.service.tests.impact.Workshop.CALL;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.mortise.model.LoadType;
import org.mortise.model.NeedsLoadException;
import org.mortise.service.impact.Dependent;
import org.mortise.service.impact.Mark;
import org.mortise.service.impact.Need;
import org.mortise.service.impact.Plan;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;

/** What a plan says, and what queries get between a save and the loads that it needs. */
class PlanTest extends InWorkshop {
    private static final String JOIN = "join orders(customer_id) -> customers(id)\n";

    @Test
    void listsWhatDependsOnAChangedColumnAcrossSchemas() {
        shop.write("shop.schema", SHOP).write("books.schema", """
                        schema books
                        analysis revenue = select sum(shop.orders.twice) as total
                        view shown = select revenue.total
                        analysis names = select shop.customers.name
                        """).load().edit("decimal(9,2)", "decimal(12,2)");

        Plan.Use use = shop.plan().uses().getFirst();

        assertThat(use.changed()).isEqualTo("shop.orders.amount");
        assertThat(use.dependents())
                .containsExactly(
                        new Dependent("formula", "shop.orders.twice"),
                        new Dependent("analysis", "books.revenue"),
                        new Dependent("view", "books.shown"));
    }

    @Test
    void listsWhatGoesWithADroppedColumn() {
        shop.write("shop.schema", SHOP).load().edit(JOIN, "").edit("customer_id long,", "");

        Plan plan = shop.plan();

        assertThat(plan.objects())
                .singleElement()
                .satisfies(step -> assertThat(step.reason()).contains("removed column customer_id", "removed join"));
        assertThat(plan.uses().getFirst().dependents())
                .extracting(Dependent::kind)
                .containsExactly("join");
    }

    @Test
    void aLoadThatWasDueAnywayIsNoCostOfTheDraft() {
        shop.write("shop.schema", SHOP).load().edit("decimal(9,2)", "double").save();
        shop.edit("status text", "status text description 'Paid or not'");

        assertThat(shop.plannedLoads()).isEmpty();
        assertThat(shop.plan().waiting()).extracting(Plan.Step::object).containsExactly("shop.orders");
        assertThat(shop.apply()).containsExactly("orders");
    }

    @Test
    void aFieldMayBeReadAsOptionalAndAsRequiredAtOnce() {
        shop.write("shop.schema", SHOP.replace("status text,", "status text, state text required from 'status',"));

        assertThat(shop.load().marks()).isEmpty();
    }

    @Test
    void undoingASavedChangeNeedsNoLoad() {
        shop.write("shop.schema", SHOP).load().edit("orders.csv", "later.csv").save();

        assertThat(shop.edit("later.csv", "orders.csv").plannedLoads()).isEmpty();
        assertThat(shop.save().rows("select sum(twice)")).containsExactly("32.00");
    }

    @Test
    void staleDataAnswersWhereItIsStillRight() {
        shop.write("shop.schema", SHOP).load().edit("decimal(9,2)", "double").save();

        assertThat(shop.marks()).extracting(Mark::data).containsExactly(Mark.Data.ANSWERS);
        assertThat(shop.rows("select country, count(orders.id)")).containsExactly("DE,2", "FR,1");
        assertThatThrownBy(() -> shop.rows("select sum(twice)")).isInstanceOf(NeedsLoadException.class);
    }

    @Test
    void anyoneWhoLoadsClearsTheMarkAndStagingNeedsNoSource() throws IOException {
        shop.write("shop.schema", SHOP)
                .load()
                .edit("'orders.csv' {", "'orders.csv' load filter status = 'paid' {")
                .save();
        Files.delete(shop.folder().resolve("data/orders.csv"));
        assertThat(shop.marks()).extracting(Mark::data).containsExactly(Mark.Data.REFUSED);
        assertThatThrownBy(() -> shop.rows("select count(orders.id)")).isInstanceOf(NeedsLoadException.class);

        try (Workshop other = new Workshop(shop.folder())) {
            other.service().load(CALL, "orders", LoadType.STAGING);
        }

        assertThat(shop.marks()).isEmpty();
        assertThat(shop.rows("select count(orders.id)")).containsExactly("2");
    }

    @Test
    void aNewOptionalColumnIsNullAndMarkedUntilItsNextLoad() {
        shop.write("shop.schema", SHOP).load().edit("status text,", "status text, note text,");

        assertThat(shop.apply()).isEmpty();
        assertThat(shop.rows("select note, count(orders.id)")).containsExactly("null,3");
        assertThat(shop.marks()).singleElement().satisfies(mark -> {
            assertThat(mark.load()).isEqualTo(Need.NONE);
            assertThat(mark.nullColumns()).containsExactly("note");
        });
        assertThat(shop.load().rows("select note")).containsExactly("a", "b", "c");
        assertThat(shop.marks()).isEmpty();
    }

    @Test
    void aModelUpdateComputesJoinsAndFormulasWithNoSourceAndRecordsThem() throws IOException {
        shop.write("shop.schema", SHOP.replace(JOIN, "")).load();
        Files.move(shop.folder().resolve("data"), shop.folder().resolve("gone"));

        shop.write("shop.schema", SHOP.replace("status text,", "status text, home = customers.country,"))
                .save();

        assertThat(shop.rows("select home, count(orders.id)")).containsExactly("DE,2", "FR,1");
        Job update = shop.service().jobs(CALL, 1).getFirst();
        assertThat(update.kind()).isEqualTo(Job.Kind.MODEL_UPDATE);
        assertThat(update.objects())
                .extracting(ObjectResult::object)
                .containsExactly("orders.home", "orders(customer_id) -> customers(id)");
    }

    @Test
    void noQueryIsRefusedWhileVersionsChange() {
        shop.write("shop.schema", SHOP).load();
        AtomicBoolean saving = new AtomicBoolean(true);
        CompletableFuture<Void> reader = CompletableFuture.runAsync(() -> {
            try (Workshop other = new Workshop(shop.folder())) {
                do {
                    assertThat(other.rows("select sum(twice)")).isIn(List.of("32.00"), List.of("48.00"));
                } while (saving.get());
            }
        });

        try {
            for (int round = 0; round < 15; round++) {
                shop.write("shop.schema", SHOP.replace("* 2", "* " + (3 - round % 2)));
                shop.save();
            }
        } finally {
            saving.set(false);
        }

        reader.join();
    }

    @Test
    void tablesOfOneSourceKeepTheirOwnRowsThroughRenamesAndCopies() {
        String plain = "table %s from files csv 'later.csv' { id long%s }\n";
        String head = "schema shop source files folder 'data'\n";
        shop.write("shop.schema", head + plain.formatted("old", "") + plain.formatted("fresh", ", note text"))
                .load()
                .write("data/later.csv", "id,note,status\n99,z,open\n");
        shop.service().load(CALL, "fresh");

        shop.rename("shop.old", "spare").rename("shop.fresh", "old").rename("shop.spare", "fresh");
        assertThat(shop.apply()).isEmpty();
        assertThat(shop.rows("select fresh.id")).containsExactly("13");

        shop.write(
                "shop.schema",
                head
                        + plain.formatted("twin", "")
                        + plain.formatted("fresh", ", status text")
                        + plain.formatted("old", ", note text"));
        assertThat(shop.apply()).containsExactly("twin");
        assertThat(shop.rows("select fresh.id")).containsExactly("13");
    }
}
