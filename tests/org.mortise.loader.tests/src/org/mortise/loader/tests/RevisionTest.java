package org.mortise.loader.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.LoadType;
import org.mortise.staging.JoinFigures;

/** After an incremental load, filters, joins and formulas are patched to what computing them whole gives. */
class RevisionTest {
    private static final int ORDERS = 20_000;
    private static final int CUSTOMERS = 2_000;
    private static final String ORDER = "id,customer,day,amount";
    private static final String CUSTOMER = "id,code,since,factor";
    private static final String SHOP = """
            table customers from f csv 'customers.csv' incremental from f csv 'new_customers.csv'
              { id int key, code int, since int, factor int }
            table orders from f csv 'orders.csv' incremental from f csv 'new_orders.csv' load filter amount > 0
              { id int key, customer int, day int, amount int, value = amount * customers.factor }
            """;
    private static final String PLAIN = "join orders(customer) -> customers(code)";

    @TempDir
    Path folder;

    private Project project;

    private void load(String join) {
        project = new Project(folder)
                .file("customers.csv", lines(CUSTOMER, CUSTOMERS, id -> id + "," + id + "," + id % 7 + "," + id % 5))
                .file(
                        "orders.csv",
                        lines(
                                ORDER,
                                ORDERS,
                                id -> id + "," + (id % 50 == 1 ? "" : id % (CUSTOMERS + 20)) + "," + id % 9 + ","
                                        + id % 1000))
                .define(SHOP + join)
                .loaded();
    }

    private static String lines(String header, int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", header + "\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLAIN,
                PLAIN + " on customers.factor <> 3",
                PLAIN + " on orders.day >= customers.since pick last by customers.since"
            })
    void smallChangesOnEitherSideWriteLittle(String join) {
        load(join);
        // A new amount, a new customer, a key that becomes null and one that ceases to be, and new orders.
        project.file(
                "new_orders.csv",
                ORDER,
                "7,7,7,900",
                "8,9,8,8",
                "9,,0,9",
                "51,3,6,51",
                "30000,2005,8,2",
                "30001,1,1,0");
        assertPatched("orders");
        // A new factor, a code that passes to another customer, and a parent for old orphans.
        project.file("new_customers.csv", CUSTOMER, "4,4,4,3", "11,2010,0,1", "5000,11,0,2", "5001,2005,1,4");
        assertPatched("customers");
        assertThat(project.rows("orders")).endsWith("30000|2005|8|2|8");
    }

    @Test
    void aRowThatEntersOrLeavesTheFilterMovesTheOthers() {
        load(PLAIN);
        project.file("new_orders.csv", ORDER, "0,2,0,5", "2,2,2,0").load(LoadType.INCREMENTAL, "orders");
        assertThat(project.rows("orders")).startsWith("0|2|0|5|10", "1|null|1|1|null", "3|3|3|3|9");
        assertSameAsWhole();
    }

    @Test
    void aNewParentCanMakeOldChildrenAmbiguousAndAChangedOneMendsThat() {
        load(PLAIN);
        project.file("new_customers.csv", CUSTOMER, "5000,12,0,1");
        assertThat(project.load(LoadType.INCREMENTAL, "customers").errors())
                .singleElement()
                .asString()
                .contains("10 rows of orders match several", "with 12;");
        assertThatThrownBy(() -> project.rows("orders")).hasMessageContaining("ambiguous");
        project.file("new_customers.csv", CUSTOMER, "5000,2001,0,1");
        assertThat(project.load(LoadType.INCREMENTAL, "customers").errors()).isEmpty();
        assertSameAsWhole();
    }

    @Test
    void aFormulaThatFailsOnAChangedRowNamesItAndTheTableStays() {
        load(PLAIN);
        List<String> rows = project.rows("orders");
        project.file("new_orders.csv", ORDER, "4,4,4,2000000000");
        assertThat(project.load(LoadType.INCREMENTAL, "orders").errors())
                .singleElement()
                .asString()
                .contains("orders.value", "key is 4");
        assertThat(project.rows("orders")).isEqualTo(rows);
    }

    private void assertPatched(String table) {
        List<Path> before = project.files("engine");
        assertThat(project.load(LoadType.INCREMENTAL, table).errors()).isEmpty();
        assertThat(project.files("engine"))
                .filteredOn(file -> !before.contains(file))
                .hasSizeGreaterThan(2)
                .allMatch(file -> file.toFile().length() < ORDERS / 2);
        assertSameAsWhole();
    }

    private void assertSameAsWhole() {
        List<String> rows = project.rows("orders");
        List<Integer> parents = project.parents(0);
        Optional<JoinFigures> figures = project.read(catalog -> catalog.figures(project.join(0)));
        assertThat(project.load(LoadType.STAGING).errors()).isEmpty();
        assertThat(project.rows("orders")).isEqualTo(rows);
        assertThat(project.parents(0)).isEqualTo(parents);
        assertThat(project.<Optional<JoinFigures>>read(catalog -> catalog.figures(project.join(0))))
                .isEqualTo(figures);
    }
}
