package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.SchemaText;
import org.mortise.service.JoinDescription;
import org.mortise.service.SchemaDescription;
import org.mortise.service.SchemaDescription.ObjectDescription;
import org.mortise.service.Service;
import org.mortise.service.inspect.ColumnProfile;
import org.mortise.service.inspect.JoinMatch;
import org.mortise.service.inspect.TableName;

/** What the service tells of aliases, formulas, filters, analyses and joins with conditions. */
class ModelFiguresTest extends ServiceFixture {
    private static final String SALES = """
            schema sales
            source files folder '.'
            table bands from files csv 'bands.csv' load filter name <> 'void'
              { name text key, low int, width = 2 * low }
            alias sold = shop.orders
            analysis sizes = select bands.name, count(sold.id) as orders
            join sold -> bands on sold.id >= bands.low pick last by bands.low
            join bands(low) -> shop.customers(id)
            """;

    @BeforeEach
    void load() throws IOException {
        Files.writeString(folder.resolve("bands.csv"), "name,low\nsmall,10\nvoid,50\nlarge,1000\n");
        Files.writeString(folder.resolve("sales.schema"), SALES);
        assertThat(service.load(CALL, Service.EVERYTHING).errors()).isEmpty();
    }

    @Test
    void describeShowsEachKindWithItsRows() throws IOException {
        SchemaDescription sales = service.describe(CALL, "sales").getFirst();
        assertThat(sales.objects())
                .map(object -> object.kind() + " " + object.data().orElseThrow().rows())
                .containsExactly("table 2", "alias 5000", "analysis 3");
        ObjectDescription bands = sales.objects().getFirst();
        assertThat(bands.loadFilter()).contains("name <> 'void'");
        assertThat(bands.data().orElseThrow().stagedRows()).isEqualTo(3);
        assertThat(bands.columns().getLast().formula()).contains("2 * low");
        assertThat(sales.objects().get(1).target()).contains("shop.orders");
        assertThat(sales.objects().get(1).columns()).hasSize(3);
        JoinDescription range = sales.joins().getFirst();
        assertThat(range.condition())
                .contains(new JoinDescription.Condition(
                        "on sold.id >= bands.low pick last by bands.low", List.of("id"), List.of("low")));
        assertThat(range.matches()).contains(new JoinDescription.Matches(0, 10, 0));
        assertThat(rows("select sizes.* order by 1")).containsExactly("large,4000", "small,990", "null,10");
    }

    @Test
    void aJoinFromAnotherSchemaShowsInItsParents() {
        assertThat(service.describe(CALL, "shop").getFirst().joins())
                .map(join -> join.child().schema() + "." + join.child().object())
                .containsExactly("shop.orders", "sales.bands");
        assertThat(service.describe(CALL, Service.EVERYTHING))
                .flatMap(SchemaDescription::joins)
                .hasSize(3);
    }

    @Test
    void aDraftsJoinIsMatchedWithAllItsClauses() {
        assertThat(match("sold.id >= bands.low"))
                .isEqualTo(new JoinMatch(ORDERS, 0, 10, 4000, List.of("1000", "1001", "1002")));
        assertThat(match("sold.id between bands.low and bands.width").matched()).isEqualTo(11 + 1001);
        assertThat(match("sold.id >= bands.low and bands.name = 'large'").matched())
                .isEqualTo(4000);
        assertThatThrownBy(() -> match("sold.id >= bands.low and bands.name::int > 0"))
                .hasMessageContainingAll("fails on row 1 of bands", "'small'");
    }

    @Test
    void aliasesAndFormulasHaveProfiles() {
        List<SchemaText> draft = draft(SALES);
        assertThat(service.profile(CALL, draft, new TableName("sales", "sold"), List.of()))
                .hasSize(3)
                .allMatch(profile -> profile.rows() == ORDERS);
        assertThat(service.profile(CALL, draft, new TableName("sales", "bands"), List.of("width")))
                .map(ColumnProfile::distinct)
                .containsExactly(2L);
    }

    private JoinMatch match(String condition) {
        return service.match(
                CALL, draft(SALES.replace("sold.id >= bands.low pick last by bands.low", condition)), "sales", 0);
    }

    private static List<SchemaText> draft(String sales) {
        return List.of(new SchemaText("shop.schema", SCHEMA), new SchemaText("sales.schema", sales));
    }
}
