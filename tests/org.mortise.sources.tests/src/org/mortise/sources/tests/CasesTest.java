package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Small inputs on which other tools have given wrong results. */
class CasesTest extends FolderFixture {
    private Detected detect(String name, String... tables) {
        for (String table : tables) {
            try (InputStream bytes = CasesTest.class.getResourceAsStream("/cases/" + name + "/" + table + ".csv")) {
                write(table + ".csv", bytes.readAllBytes());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return Detected.in(folder);
    }

    private static BigDecimal sum(List<List<String>> rows, int column) {
        return Tables.column(rows, column).stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    @Test
    void longNumbersKeepEveryDigit() {
        Detected detected = detect("big-decimals", "ledger");
        assertThat(detected.columns("ledger")).isEqualTo("entry_id decimal(38,0) key, amount decimal(38,2) measure");
        assertThat(detected.rows("ledger"))
                .contains(
                        List.of("70000000000000000001", "123456789012345678.91"), List.of("9007199254740993", "0.10"));
        assertThat(sum(detected.rows("ledger"), 1)).isEqualTo("0.12");
    }

    @Test
    void longNumbersKeepEveryDigitInJsonToo() throws IOException {
        try (InputStream bytes = CasesTest.class.getResourceAsStream("/cases/big-decimals/ledger.jsonl")) {
            write("json/ledger.jsonl", bytes.readAllBytes());
        }
        Detected json = Detected.in(folder.resolve("json"));
        Detected csv = detect("big-decimals", "ledger");
        assertThat(json.columns("ledger")).isEqualTo(csv.columns("ledger"));
        assertThat(json.lines()).isEqualTo(csv.lines());
    }

    @Test
    void oneOrderOfDayAndMonthHoldsForAColumn() {
        Detected detected = detect("day-month-order", "ambiguous", "day_first", "month_first");
        assertThat(Tables.column(detected.rows("day_first"), 1))
                .containsExactly("2023-04-03", "2023-05-11", "2023-06-06", "2023-04-27");
        assertThat(Tables.column(detected.rows("month_first"), 1))
                .containsExactly("2023-03-04", "2023-11-05", "2023-06-06", "2023-04-27");
        assertThat(detected.columns("ambiguous")).endsWith("shipped text");
        assertThat(detected.notes()).contains("ambiguous.shipped stays text", "dd/MM/yyyy", "MM/dd/yyyy");
    }

    @Test
    void twoChildrenJoinTheirParentAndNotEachOther() {
        Detected detected = detect("fan-out-sum", "bookings", "nights", "payments");
        assertThat(detected.joins())
                .containsExactly(
                        "nights(booking_id) -> bookings(booking_id)", "payments(booking_id) -> bookings(booking_id)");
        assertThat(detected.columns("payments")).isEqualTo("payment_id long key, booking_id long, paid long measure");
    }

    @Test
    void aLateValueDecidesTheTypeOrIsReported() {
        Detected detected = detect("late-type-change", "readings");
        assertThat(detected.rows("readings")).hasSize(25_000).contains(List.of("24995", "0.00", "104B"));
        assertThat(sum(detected.rows("readings"), 1)).isEqualTo("50002.75");
        assertThatThrownBy(() -> Tables.read(Tables.table("'readings.csv' { qty int }"), folder, 10_000))
                .hasMessageStartingWith("readings.csv:24991: column qty: '2.75'");
        assertThatThrownBy(() -> Tables.read(Tables.table("'readings.csv' { bin int }"), folder, 10_000))
                .hasMessageStartingWith("readings.csv:24996: column bin: '104B'");
    }

    @Test
    void codesWithLeadingZerosAreText() {
        Detected detected = detect("leading-zeros", "depots", "parcels");
        assertThat(detected.columns("depots")).isEqualTo("depot_code text key, depot text");
        assertThat(detected.columns("parcels"))
                .isEqualTo("parcel_id long key, depot_code text, weight_kg decimal(18,2) measure");
        assertThat(detected.joins()).containsExactly("parcels(depot_code) -> depots(depot_code)");
    }

    @Test
    void aParentWithNullsHasNoKeyButIsJoined() {
        Detected detected = detect("null-join-keys", "shelves", "stock");
        assertThat(detected.columns("shelves")).isEqualTo("site text, shelf long, label text");
        assertThat(detected.joins()).containsExactly("stock(site, shelf) -> shelves(site, shelf)");
    }
}
