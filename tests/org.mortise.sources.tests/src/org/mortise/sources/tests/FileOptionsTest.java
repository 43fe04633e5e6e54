package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.sources.BadRow;
import org.mortise.sources.detect.JoinFinding;

/** What concerns the options and bad rows of text files. */
class FileOptionsTest extends FolderFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            parquet 'f' (delimiter ';') { a int } ~ delimiter is no option of parquet files, only of csv, sequence
            csv 'f' (sheet 'S') { a int } ~ sheet is no option of csv files, only of xlsx
            csv 'f' { a int (width 2) } ~ width is an option of columns in fixed files only
            fixed 'f' (width 2) { a int } ~ width is an option of a column; write it after the column's type
            fixed 'f' { a int } ~ a column of a fixed file needs its place, as in (position 1, width 10)
            fixed 'f' { a int (position 0) } ~ positions count from 1
            fixed 'f' { a int (position 1), b int (width 1) } ~ this column needs a position
            csv 'f' incremental from files json 'g' (skip 1) { a int } ~ skip is no option of json files
            """)
    void anOptionThatWouldDoNothingIsAnError(String declaration, String message) {
        String text = "schema s source files folder '.' table t from files " + declaration;
        assertThat(Language.parse(List.of(new SchemaText("s.schema", text))).problems())
                .anyMatch(problem -> problem.message().startsWith(message));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 1000})
    void readingGoesOnAfterEveryKindOfBadRow(int partSize) {
        write("t.csv", "a,b\n1,\"x\ny\"\n2\nz,\"p\nq\"\n4,\"r\"s\n5,ok\n6,\"t\nu\",v\n7,\"open\n8,last\n");
        List<BadRow> bad = new ArrayList<>();
        assertThat(Tables.lines(Tables.readRejecting(Tables.table("'t.csv' { a int, b text }"), folder, partSize, bad)))
                .containsExactly("1|x\ny", "5|ok", "8|last");
        assertThat(bad)
                .extracting(BadRow::line, BadRow::text)
                .containsExactly(
                        tuple(4L, "2"),
                        tuple(5L, "z,\"p\nq\""),
                        tuple(7L, "4,\"r\"s"),
                        tuple(9L, "6,\"t\nu\",v"),
                        tuple(11L, "7,\"open"));
    }

    @Test
    void tablesAreFoundUnderAnyExtension() {
        write("a.dat", "id;name\n1;x\n2;y\n");
        write("b", "1\001x\n2\001\\N\n");
        write("c.txt", "PARENT,é\n1,2\n");
        write("d", "ORCID,é\n1,2\n");
        write("notes.md", "a,b\nc,d\n");
        Detected detected = Detected.in(folder);
        assertThat(detected.text())
                .contains("'a.dat' (delimiter ';')", "'b' (delimiter '\\001', no header", "csv 'c.txt'", "csv 'd'")
                .doesNotContain("notes");
    }

    @Test
    void aPatternIsOneTableWhoseTypesHoldInAllItsFiles() {
        write("sales_1.csv", "id,qty\n1,2\n");
        write("sales_2.csv", "id,qty\n2,2.5\n");
        write("more/1.jsonl", "{\"a\": 1}");
        write("more/2.jsonl", "{\"a\": 2, \"b\": 3}");
        Detected sales = Detected.file(folder.resolve("sales_*.csv"));
        assertThat(sales.text()).contains("table sales from files csv 'sales_*.csv' { id long key, qty decimal(18,1)");
        assertThat(Detected.file(folder.resolve("more/*.jsonl")).rows("more")).hasToString("[[1, null], [2, 3]]");
        write("sales_3.csv", "id,price\n3,1\n");
        assertThatThrownBy(() -> Detected.file(folder.resolve("sales_*.csv")))
                .hasMessageStartingWith("sales_3.csv has other columns than sales_1.csv");
    }

    @Test
    void aTimestampThatRepeatsFarDownIsNoKey() {
        String filler = "x".repeat(200);
        LocalDateTime start = LocalDateTime.of(2024, 1, 1, 0, 0, 1);
        write("a.csv", "id,filler", 30_000, row -> start.plusMinutes(row) + "," + filler);
        write("b.csv", "id,filler", 30_000, row -> start.plusMinutes(row % 29_999) + "," + filler);
        Detected detected = Detected.in(folder);
        assertThat(detected.key("a")).containsExactly("id");
        assertThat(detected.key("b")).isEmpty();
    }

    /** Keys are hashed before their types are known, and must still match those that are hashed after. */
    @Test
    void keysOfLargeFilesAreJudgedByAllTheirValues() {
        String filler = "x".repeat(200);
        write("days.csv", "day_id,filler", 30_000, row -> LocalDate.ofEpochDay(row) + "," + filler);
        write(
                "items.csv",
                "id,day_id,filler",
                30_000,
                row -> (row == 30_000 ? "1.0" : row) + ","
                        + LocalDate.ofEpochDay(row).toString().replace('-', '/') + "," + filler);
        Detected detected = Detected.in(folder);
        assertThat(detected.key("days")).containsExactly("day_id");
        assertThat(detected.key("items")).isNotEqualTo(List.of("id"));
        assertThat(detected.proposal().joins())
                .singleElement()
                .extracting(JoinFinding::evidence)
                .asString()
                .containsPattern("([\\d,]+) of \\1 ");
    }
}
