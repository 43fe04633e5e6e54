package org.mortise.ui.tests.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Composite;
import org.junit.jupiter.api.Test;
import org.mortise.model.Cancellation;
import org.mortise.model.ChartKind;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Explanation;
import org.mortise.service.Script;
import org.mortise.service.Service;
import org.mortise.service.rows.HeldRows;
import org.mortise.ui.chart.ChartData;
import org.mortise.ui.chart.ChartLook;
import org.mortise.ui.chart.ChartPane;
import org.mortise.ui.chart.Plot;

class ChartTest extends ExploreTestBase {
    private Plot plot(ChartKind kind, String query) {
        try (Service service = Service.local(folder);
                Answers answers = service.query(Call.unattended(), Script.of(query))) {
            Explanation explanation =
                    service.explain(Call.unattended(), Script.of(query)).getFirst();
            return new ChartData(HeldRows.read(answers.next(), Cancellation.NEVER), explanation)
                    .plot(kind, Optional.empty());
        }
    }

    private ChartPane show(ChartKind kind) {
        ui.click(ChartLook.of(kind).label() + " Chart");
        Composite control = ui.find(Composite.class, "chart");
        ChartPane chart = ui.get(() -> (ChartPane) control.getData());
        ui.waitUntil(
                "the chart",
                () -> chart.plot().filter(plot -> plot.kind() == kind).isPresent());
        return chart;
    }

    private void loadDays(int days) {
        writeShop();
        write(
                "data/orders.csv",
                IntStream.rangeClosed(1, days)
                        .mapToObj(id -> id + "," + (id % 2 + 1) + "," + id + "\n")
                        .collect(Collectors.joining("", "id,customer_id,amount\n", "")));
        load();
    }

    @Test
    void everyKindIsDrawnAndTellsItsFigures() {
        exploreShop();
        run("select city, sum(amount) as total, sum(case when amount > 2 then 1 end) as large");
        expectRows("Oslo|4.00|1", "Zürich|113.35|3", "null|1.01|null");

        Map<ChartKind, String> tips = Map.of(
                ChartKind.BAR, "Oslo\ntotal: 4.00",
                ChartKind.LINE, "Oslo\ntotal: 4.00",
                ChartKind.PIE, "Zürich\n113.35",
                ChartKind.SCATTER, "Oslo\ntotal: 4.00\nlarge: 1");
        for (ChartKind kind : ChartKind.values()) {
            ChartPane chart = show(kind);
            ui.click(chart.control());
            ui.press("Left", "Left", "Left", "Left", "Left", "Left");
            ui.eventually(() -> assertThat(chart.tipText()).isEqualTo(tips.get(kind)));
        }
        ui.see("Not drawn: 1 null or infinite value.");

        ui.click("Pie Chart");
        run("select amount, count(customers.id)");
        ui.see("The groups overlap: a row of customers");
        ui.see("These groups overlap, so they are not the parts of a whole.");
    }

    @Test
    void aPieIsOfPartsOfAWhole() {
        loadDays(10);

        Plot pie = plot(ChartKind.PIE, "select orders.id, sum(amount)");
        assertThat(pie.series()).hasSize(8).last().satisfies(others -> {
            assertThat(others.name()).isEqualTo("3 other groups");
            assertThat(others.marks().getFirst().value()).isEqualTo("6.00");
        });
        assertThat(pie.notes()).isEmpty();
        assertThat(plot(ChartKind.PIE, "select orders.id, sum(amount) limit 3").notes())
                .singleElement()
                .asString()
                .contains("not of the total");
        assertThatThrownBy(() -> plot(ChartKind.PIE, "select orders.id, sum(amount - 2)"))
                .hasMessageContaining("cannot show -1.00");
        assertThatThrownBy(() -> plot(ChartKind.PIE, "select city, avg(amount)"))
                .hasMessageContaining("a sum or a count");
        assertThatThrownBy(() -> plot(ChartKind.PIE, "select city, amount")).hasMessageContaining("a sum or a count");
    }

    @Test
    void whatIsLeftOutIsSaid() {
        loadDays(5001);

        assertThat(plot(ChartKind.BAR, "select orders.id, sum(amount)").notes())
                .singleElement()
                .asString()
                .contains("first 40 of 5,001 categories");
        assertThat(plot(ChartKind.LINE, "select orders.id, amount").notes())
                .containsExactly("The chart reads the first 5,000 of 5,001 rows.");
        assertThat(plot(ChartKind.LINE, "select nullif(orders.id % 3, 0) as step, orders.id % 10, sum(amount)")
                        .notes())
                .containsExactly(
                        "Not drawn: 10 rows whose step is null or not finite.",
                        "The chart shows the first 8 of 10 series.");
    }

    @Test
    void aSecondGroupSplitsIntoSeriesAtTrueDistances() {
        loadDays(4);

        Plot lines = plot(
                ChartKind.LINE,
                "select make_date(2024, 1 + (orders.id > 2)::int * 5, 1) as month, city,"
                        + " sum(amount) order by month desc");

        assertThat(lines.series()).map(Plot.Series::name).containsExactly("Oslo", "Zürich");
        List<Plot.Mark> oslo = lines.series().getFirst().marks();
        assertThat(oslo).map(Plot.Mark::y).containsExactly(1.0, 3.0);
        assertThat(oslo.getLast().x() - oslo.getFirst().x()).isEqualTo(5);
    }
}
