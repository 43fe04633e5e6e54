package org.mortise.loader.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.loader.LoadListener;
import org.mortise.loader.LoadReport;
import org.mortise.loader.Phase;
import org.mortise.model.Cancellation;
import org.mortise.model.schema.Table;

/** Analyses, and the order in which a job works. */
class AnalysisTest {
    private static final String SALES = """
            schema shop source f folder 'data'
            table sales from f csv 'sales.csv'
              { shop int, amount int, tenth = 10 // amount, of_total = amount / totals.total }
            table shops from f csv 'shops.csv' { id int key, city text }
            table other from f csv 'shops.csv' { id int }
            analysis totals = select sales.shop, sum(sales.amount) as total order by 1
            join sales(shop) -> shops(id)
            join sales(shop) -> totals(shop)
            """;
    private static final String REPORTS = """
            schema reports
            alias branches = shop.shops
            analysis best = select branches.city, shop.totals.total from shop.totals where shop.totals.total > 4
            """;

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void create() {
        project = new Project(folder)
                .file("sales.csv", "shop,amount", "1,1", "2,5", "1,3")
                .file("shops.csv", "id,city", "1,Oslo", "2,Rome")
                .schemas(SALES + "join totals(shop) -> reports.branches(id)", REPORTS)
                .loaded();
    }

    @Test
    void aTableMayReadAnAnalysisOfItsOwnColumns() {
        assertThat(project.rows("totals")).containsExactly("1|4", "2|5");
        assertThat(project.rows("sales")).containsExactly("1|1|10|0.25", "2|5|2|1.0", "1|3|3|0.75");
        assertThat(project.rows("best")).containsExactly("Rome|5");
    }

    @Test
    void analysesFollowWhatTheyReadAcrossSchemasAndNothingElse() {
        assertThat(names(project.file("sales.csv", "shop,amount", "1,8").load("sales")))
                .containsExactly("sales", "totals", "best");
        assertThat(project.rows("best")).containsExactly("Oslo|8");
        assertThat(names(project.file("shops.csv", "id,city", "1,Bern").load("shops")))
                .containsExactly("shops", "best");
        assertThat(project.rows("best")).containsExactly("Bern|8");
        assertThat(names(project.load("other"))).containsExactly("other");
    }

    @Test
    void anAnalysisMayLoseAllItsRowsWithoutAsking() {
        assertThat(project.file("sales.csv", "shop,amount", "1,1").load().errors())
                .isEmpty();
        assertThat(project.rows("best")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,no number", "1,0"})
    void whatDerivesFromAFailedTableKeepsItsRowsAndTheRestPublish(String badRow) {
        LoadReport report = project.file("sales.csv", "shop,amount", "2,9", badRow)
                .file("shops.csv", "id,city", "2,Bern")
                .load();
        assertThat(report.errors()).hasSize(3).contains("totals: not loaded, because it reads sales, which failed");
        assertThat(project.rows("shops")).containsExactly("2|Bern");
        assertThat(project.rows("sales")).containsExactly("1|1|10|0.25", "2|5|2|1.0", "1|3|3|0.75");
        assertThat(project.rows("best")).containsExactly("Rome|5");
    }

    @Test
    void aGroupOfTheLoadOrderStartsWhenTheOneBeforeHasEnded() {
        List<String> events = new CopyOnWriteArrayList<>();
        LoadListener listener = new LoadListener() {
            @Override
            public void progress(Table table, Phase phase, double fraction, long rows) {
                events.add(table.getName());
            }
        };
        project.schemas(SALES + "load order (other), (shops), (sales)").load(listener, Cancellation.NEVER);
        List<String> order = List.of("other", "shops", "sales", "totals");
        assertThat(events).containsAll(order).isSortedAccordingTo(Comparator.comparing(order::indexOf));
    }

    private static List<String> names(LoadReport report) {
        assertThat(report.errors()).isEmpty();
        return report.tables().stream().map(result -> result.table().getName()).toList();
    }
}
