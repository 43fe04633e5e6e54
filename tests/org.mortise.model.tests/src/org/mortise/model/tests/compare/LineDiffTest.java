package org.mortise.model.tests.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.mortise.model.compare.LineDiff;
import org.mortise.model.compare.LineDiff.Row;

class LineDiffTest {
    @Test
    void setsChangedLinesAgainstEachOtherAndLeavesGapsForTheRest() {
        assertThat(LineDiff.of("a\nb\nc\nd", "a\r\nx\r\ny\r\nc\r\n"))
                .containsExactly(
                        new Row("a", "a"),
                        new Row("b", "x"),
                        new Row(null, "y"),
                        new Row("c", "c"),
                        new Row("d", null));
    }

    @Test
    void eachSideKeepsAllItsLinesInOrder() {
        Random random = new Random(4);
        for (int trial = 0; trial < 300; trial++) {
            List<String> before = random.ints(random.nextInt(12), 0, 6)
                    .mapToObj(Integer::toString)
                    .toList();
            List<String> after = random.ints(random.nextInt(12), 2, 8)
                    .mapToObj(Integer::toString)
                    .toList();
            List<Row> rows = LineDiff.of(String.join("\n", before), String.join("\n", after));

            assertThat(rows.stream().map(Row::before).filter(Objects::nonNull)).containsExactlyElementsOf(before);
            assertThat(rows.stream().map(Row::after).filter(Objects::nonNull)).containsExactlyElementsOf(after);
        }
    }
}
