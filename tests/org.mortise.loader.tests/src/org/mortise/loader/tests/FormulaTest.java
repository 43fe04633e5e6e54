package org.mortise.loader.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.loader.LoadReport;
import org.mortise.loader.TableResult;
import org.mortise.model.LoadType;
import org.mortise.model.schema.Table;

/** Formulas and load filters. */
class FormulaTest {
    private static final String SHOP = """
            table rates from f csv 'rates.csv' { currency text key, per_euro int }
            table orders from f csv 'orders.csv' load filter status <> 'test' {
              id int key, euros = amount // rates.per_euro, currency text, amount int, status text, twice = 2 * euros }
            join orders(currency) -> rates(currency)
            """;
    private static final String ORDERS = "id,currency,amount,status";
    private static final List<String> ROWS = List.of("1|5|a|10|paid|10", "3|null|c|30|paid|null", "4|8|b|40|open|16");

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void create() {
        project = new Project(folder)
                .file("rates.csv", "currency,per_euro", "a,2", "b,5", "z,0")
                .file("orders.csv", ORDERS, "1,a,10,paid", "2,z,20,test", "3,c,30,paid", "4,b,40,open", "5,z,50,")
                .define(SHOP)
                .loaded();
    }

    @Test
    void formulasReadParentsAndEachOtherOnTheRowsThatTheFilterKeeps() {
        assertThat(project.rows("orders")).isEqualTo(ROWS);
        assertThat(project.<Integer>read(catalog -> catalog.staged().rowCount(project.table("orders"))))
                .isEqualTo(5);
        assertThat(((TableResult.Loaded) project.load("orders").tables().getFirst()).rows())
                .isEqualTo(3);
    }

    @Test
    void loadingTheParentAloneRecomputesThem() {
        project.file("rates.csv", "currency,per_euro", "c,3", "a,1").load("rates");
        assertThat(project.rows("orders"))
                .containsExactly("1|10|a|10|paid|20", "3|10|c|30|paid|20", "4|null|b|40|open|null");
    }

    @Test
    void aFailingValueIsNamedAndItsTableKeepsItsRowsWhileOthersPublish() {
        LoadReport report = project.file("rates.csv", "currency,per_euro", "a,10", "b,5", "z,0")
                .file("orders.csv", ORDERS, "7,a,10,paid", "8,z,20,paid")
                .load();
        assertThat(report.errors())
                .singleElement()
                .asString()
                .contains("orders.euros fails on row 2 of orders, whose key is 8", "zero");
        assertThat(project.rows("orders")).containsExactly("1|1|a|10|paid|2", ROWS.get(1), ROWS.get(2));
    }

    @Test
    void aFormulaThatItsParentBreaksIsRefusedUntilTheParentIsMended() {
        LoadReport report =
                project.file("rates.csv", "currency,per_euro", "b,0").load("rates");
        assertThat(report.errors()).singleElement().asString().contains("orders.euros", "key is 4");
        assertThatThrownBy(() -> project.rows("orders"))
                .hasMessage(report.errors().getFirst());
        assertThat(project.parents(0)).containsExactly(-1, -1, 0);
        assertThat(project.indexJoins().errors()).isEmpty();

        assertThat(project.file("rates.csv", "currency,per_euro", "a,2", "b,5")
                        .load("rates")
                        .errors())
                .isEmpty();
        assertThat(project.rows("orders")).isEqualTo(ROWS);
    }

    @Test
    void aFailingFilterIsNamedAndItsTableKeepsItsRows() {
        project.define(SHOP.replace("status <> 'test'", "100 // (amount - 7) = 3"))
                .loaded();
        assertThat(project.file("orders.csv", ORDERS, "9,a,7,paid")
                        .load("orders")
                        .errors())
                .singleElement()
                .asString()
                .contains("load filter of orders fails on row 1 of orders, whose key is 9");
        assertThat(project.rows("orders")).containsExactly(ROWS.getLast());
    }

    @Test
    void renamingCostsNothingButAChangedFormulaIsRefusedUntilItIsComputed() {
        List<Path> files = project.files("engine");
        project.define(SHOP.replace("euros", "value")
                .replace("table rates", "table fx")
                .replace("rates.per", "fx.per")
                .replace("-> rates", "-> fx"));
        assertThat(project.rows("orders")).isEqualTo(ROWS);
        project.indexJoins();
        assertThat(project.files("engine")).isEqualTo(files);

        project.define(SHOP.replace("2 * euros", "3 * euros"));
        assertThatThrownBy(() -> project.rows("orders"))
                .hasMessageContaining("formula orders.twice is new or has changed");
        project.indexJoins();
        assertThat(project.rows("orders")).startsWith("1|5|a|10|paid|15");
    }

    @Test
    void aChangedFilterWaitsForALoadFromStaging() throws IOException {
        Files.delete(folder.resolve("data/orders.csv"));
        project.define(SHOP.replace("status <> 'test'", "status = 'open'")).indexJoins();
        assertThatThrownBy(() -> project.rows("orders")).hasMessageContaining("mortise load --staging s.orders");
        assertThat(project.load(LoadType.STAGING, "orders").errors()).isEmpty();
        assertThat(project.rows("orders")).containsExactly(ROWS.getLast());
    }

    @Test
    void lostEngineFilesComeBackWithTheSameValuesThoughTheyReadTheClock() throws IOException {
        project.define(SHOP.replace("2 * euros", "now()")).indexJoins();
        List<String> rows = project.rows("orders");
        for (Path file : project.files("engine")) {
            Files.delete(file);
        }
        assertThat(project.rows("orders")).isEqualTo(rows);
        assertThat(project.loaded().rows("orders")).isNotEqualTo(rows);
    }

    @Test
    void aFormulaOverAnAmbiguousJoinIsRefusedButItsTableLoads() {
        LoadReport report = project.file("rates.csv", "currency,per_euro", "a,2", "a,3")
                .file("orders.csv", ORDERS, "7,a,10,paid")
                .define(SHOP.replace("currency text key", "currency text"))
                .load();
        assertThat(report.errors()).singleElement().asString().contains("ambiguous", "'a'");
        assertThat(report.tables()).allMatch(TableResult.Loaded.class::isInstance);
        assertThatThrownBy(() -> project.rows("orders"))
                .hasMessage(report.errors().getFirst());
    }

    @Test
    void theLongestChainOfFormulasLoadsAndIsRebuilt() throws IOException {
        String chain = IntStream.rangeClosed(1, 100)
                .mapToObj(i -> ", c" + i + " = c" + (i - 1) + " + 1")
                .collect(Collectors.joining("", "table t from f csv 'rates.csv' { c0 int from 'per_euro'", ""));
        project.define(chain + " }").loaded();
        for (Path file : project.files("engine")) {
            Files.delete(file);
        }
        Table table = project.table("t");
        assertThat(project.<List<String>>read(catalog ->
                        Project.values(catalog, table, table.getColumns().getLast())))
                .containsExactly("102", "105", "100");
        assertThatThrownBy(() -> project.define(chain + ", c101 = c100 }"))
                .hasMessageContaining("chain of more than 100");
    }
}
