package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.DataType;

/** Workbooks as their XML, since writers hide what differs between the programs that save them. */
class WorkbookTest extends FolderFixture {
    private static final String STYLES = """
            <styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/>
            <numFmt numFmtId="165" formatCode="[Red]0.0&quot; days&quot;"/></numFmts>
            <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="22"/><xf numFmtId="21"/>
            <xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="46"/></cellXfs></styleSheet>""";

    private Path workbook(String properties, Map<String, String> sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder links =
                new StringBuilder(link("s", "styles", "styles.xml") + link("t", "sharedStrings", "/xl/strings.xml"));
        StringBuilder names = new StringBuilder();
        new TreeMap<>(sheets).forEach((name, rows) -> {
            names.append("<sheet name='")
                    .append(name)
                    .append("' r:id='")
                    .append(name)
                    .append("'/>");
            links.append(link(name, "worksheet", name + ".xml"));
            parts.put("xl/" + name + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        });
        parts.put(
                "_rels/.rels", "<Relationships>" + link("w", "officeDocument", "xl/workbook.xml") + "</Relationships>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='r'><workbookPr " + properties + "/><sheets>" + names + "</sheets></workbook>");
        parts.put("xl/styles.xml", STYLES);
        parts.put("xl/strings.xml", "<sst><si><r><t>a</t></r> <r><t>_x000D_b</t></r><rPh><t>no</t></rPh></si></sst>");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("t.xlsx")))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return folder.resolve("t.xlsx");
    }

    private static String link(String id, String type, String target) {
        return "<Relationship Id='" + id + "' Type='http://purl.oclc.org/ooxml/officeDocument/relationships/" + type
                + "' Target='" + target + "'/>";
    }

    /** Rows from lines with bars between their cells. */
    private static String rows(String text) {
        return text.lines()
                .map(line -> Stream.of(line.split("\\|"))
                        .map(cell -> cell.matches("[\\d.]+")
                                ? "<c><v>" + cell + "</v></c>"
                                : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                        .collect(Collectors.joining("", "<row>", "</row>")))
                .collect(Collectors.joining());
    }

    private Detected detect(String text) throws IOException {
        return Detected.file(workbook("", Map.of("S", rows(text))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            0 ~ <c s="1"><v>45292</v></c> ~ date ~ 2024-01-01
            1 ~ <c s="1"><v>43830</v></c> ~ date ~ 2024-01-01
            0 ~ <c s="1"><v>59</v></c> ~ date ~ 1900-02-28
            0 ~ <c s="1"><v>60</v></c> ~ text ~ 1900-02-29
            0 ~ <c s="1"><v>45292.5</v></c> ~ timestamp ~ 2024-01-01T12:00
            0 ~ <c s="2"><v>45292.999988425923</v></c> ~ timestamp ~ 2024-01-01T23:59:59
            1 ~ <c s="3"><v>0.25</v></c> ~ time ~ 06:00
            0 ~ <c s="6"><v>1.5</v></c> ~ text ~ 36:00:00
            0 ~ <c t="d"><v>2024-01-01T10:00:00</v></c> ~ timestamp ~ 2024-01-01T10:00
            0 ~ <c s="4"><v>42</v></c> ~ text ~ 00042
            0 ~ <c s="5"><v>1.234</v></c> ~ decimal(18,3) ~ 1.234
            0 ~ <c><v>1.1000000000000001</v></c> ~ decimal(18,1) ~ 1.1
            0 ~ <c><v>1.23456789012345E+18</v></c> ~ long ~ 1234567890123450000
            0 ~ <c><v>9007199254740993</v></c> ~ long ~ 9007199254740993
            0 ~ <c><v>123456789012345678.91</v></c> ~ decimal(38,2) ~ 123456789012345678.91
            0 ~ <c t="b"><f>1=1</f><v>1</v></c> ~ boolean ~ true
            0 ~ <c t="e"><v>#DIV/0!</v></c> ~ text ~ #DIV/0!
            """)
    void aCellMeansWhatItShows(int from1904, String cell, String type, String value) throws IOException {
        Detected detected = Detected.file(
                workbook("date1904='" + from1904 + "'", Map.of("S", rows("value") + "<row>" + cell + "</row>")));
        assertThat(DataType.of(detected.table("t").getColumns().getFirst())).hasToString(type);
        assertThat(detected.lines()).containsExactly(value);
    }

    @Test
    void realDatesAndDatesTypedAsTextShareAColumn() throws IOException {
        workbook(
                "",
                Map.of(
                        "S",
                        rows("day|text") + "<row><c s='1'><v>45292</v></c><c t='s'><v>0</v></c></row>"
                                + rows("31/01/2024")));
        assertThat(Detected.in(folder).lines()).containsExactly("2024-01-01|a\rb", "2024-01-31|null");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id|name|qty\n1|a|5\n2|b|6",
                "Stock\nas of Monday\n\nid|name|qty\n1|a|5\n\n2|b|6\n\n",
                "\n\n||id|name|qty\n||1|a|5\n||2|b|6",
                "id|name|qty\n1|a|5\n2|b|6\nTotal||11\n\nSource: the stock system\n* estimated",
                "id|name|qty\n1|a|5\n2|b|6\nSource: the stock system"
            })
    void titlesNotesAndMarginsLeaveTheSameTable(String text) throws IOException {
        Detected detected = detect(text);
        assertThat(detected.columns("t")).isEqualTo("id long key, name text, qty long measure");
        assertThat(detected.lines()).containsExactly("1|a|5", "2|b|6");
    }

    @Test
    void sparseRowsOfDataAreKeptAndNoRowIsLostBelowAFooter() throws IOException {
        assertThat(detect("name|x|y|z\na|1|2|3\nb|1|2|3\n\nc").lines()).hasSize(3);
        workbook("", Map.of("S", rows("a|b|c\n1|2|3\nNotes\n4|5|6")));
        assertThatThrownBy(() -> lines("xlsx 't.xlsx' (footer 'Notes') { a int }"))
                .hasMessageStartingWith("t.xlsx[S]:4: this row lies below the footer");
    }

    @Test
    void aCellFarRightOfTheHeaderIsAColumn() throws IOException {
        assertThat(detect("a|b\n" + "1|2\n".repeat(300) + "1|2||late").lines()).endsWith("1|2|late");
    }

    @Test
    void eachSheetIsATable() throws IOException {
        Detected detected = Detected.file(workbook(
                "", Map.of("customers", rows("id\n1\n2"), "empty", "", "orders", rows("id|customer_id\n5|2"))));
        assertThat(detected.joins()).containsExactly("orders(customer_id) -> customers(id)");
        assertThat(detected.schema().getObjects()).hasSize(2);
        assertThatThrownBy(() -> lines("xlsx 't.xlsx' (sheet 'lines') { id int }"))
                .hasMessage("t.xlsx has no sheet 'lines', only 'customers', 'empty', 'orders'");
    }

    @Test
    void aFormulaWithoutItsResultIsNoNull() throws IOException {
        workbook("", Map.of("S", rows("a|b") + "<row><c><v>1</v></c><c><f>A2*2</f><v/></c></row>"));
        assertThatThrownBy(() -> Detected.in(folder))
                .hasMessageStartingWith("t.xlsx[S]:2: cell 2 of the row is a formula");
    }

    @Test
    void aZipBombIsRefusedWhateverSizeItStates() throws IOException {
        Path file = workbook("", Map.of("S", rows("a") + "<row/>".repeat(4_000_000)));
        assertThatThrownBy(() -> Detected.in(folder)).hasMessageContaining("unpacks to more than 200 times its size");
        byte[] bytes = Files.readAllBytes(file);
        int entry = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\001\002");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + 24, 1000);
        Files.write(file, bytes);
        assertThatThrownBy(() -> Detected.in(folder)).hasMessageContaining("unpacks to more than 200 times its size");
    }
}
