package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedWidthTest extends FolderFixture {
    private static final String REPORT = """
            id  full name    amount  seen at
            --  ---------    ------  -------
            1   Ann Lee        3,50  2024-01-02 10:00
            22  Bo 𝒳 Chen  1.200,25  2024-01-03 11:30
            3   Cy                   2024-01-04 12:45
            """;

    @ParameterizedTest
    @ValueSource(strings = {"", "Stock report for March\n\n", "Stock report for the month of March\n", "\n"})
    void fieldsAreFoundBetweenTheGutters(String title) {
        write("t.txt", title + REPORT);
        Detected detected = Detected.in(folder);
        assertThat(detected.columns("t"))
                .isEqualTo("id long key, full name text, amount decimal(18,2) measure, seen at timestamp");
        assertThat(detected.lines())
                .containsExactly(
                        "1|Ann Lee|3.50|2024-01-02T10:00",
                        "22|Bo 𝒳 Chen|1200.25|2024-01-03T11:30",
                        "3|Cy|null|2024-01-04T12:45");
    }

    @Test
    void aLateWideValueIsNotCut() {
        write("t.dat", "code      qty", 500, row -> row == 499 ? "ABC  12345678" : "A           1");
        assertThat(Detected.in(folder).lines()).contains("ABC|12345678");
    }

    @Test
    void fieldsFollowEachOtherUnlessTheyHaveAPosition() {
        write("t", "007AB..x y\r\n\r\n  1C\r\n");
        assertThat(lines("fixed 't' (no header) { a int (width 3), b text (width 2), c text (position 8) }"))
                .containsExactly("7|AB|x y", "1|C|null");
    }

    @Test
    void aHeaderThatHasMovedFailsTheLoad() {
        write("t", "b   a\n1   2\n");
        assertThatThrownBy(() -> lines("fixed 't' { a int (width 4), b int (width 4) }"))
                .hasMessageStartingWith("t:1: the header has 'b' at position 1, not 'a'");
    }

    @Test
    void proseIsNoTable() {
        write("t.csv", "a\n1");
        write("about.txt", "These files were made on Monday.\nAsk the team if one is missing.\nThey are not sorted.\n");
        assertThat(Detected.in(folder).schema().getObjects()).hasSize(1);
    }
}
