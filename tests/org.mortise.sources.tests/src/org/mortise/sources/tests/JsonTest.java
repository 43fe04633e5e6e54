package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.schema.DataObject;
import org.mortise.sources.BadRow;

class JsonTest extends FolderFixture {
    private Detected detect(String name, String text) {
        write(name, text);
        return Detected.file(folder.resolve(name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id':1,'name':'a'}\n{'name':'b','id':2}",
                "\uFEFF\r\n{'id':1,'name':'a'}\r\n\r\n  {'id':2,'name':'b'}\r\n",
                "[{'id':1,'name':'a'},{'id':2,'name':'b'},]",
                "{\n 'id': 1,\n 'name': 'a'\n}\n{\n 'id': 2,\n 'name': 'b'\n}",
                "{'id':1,'name':'a'}{'id':2,'name':'b'}",
                "[{'id':1,'name':'a'}]\n[{'id':2,'name':'b'}]",
                "{'tags':[1],'page':{'items':[{'id':1,'name':'a'},{'id':2,'name':'b'}],'next':null}}"
            })
    void everyLayoutGivesTheSameRows(String text) {
        Detected detected = detect("t.dat", text.replace('\'', '"'));
        assertThat(detected.columns("t")).isEqualTo("id long key, name text");
        assertThat(detected.lines()).containsExactly("1|a", "2|b");
    }

    @Test
    void numbersAreExactAndNestedValuesAreJson() {
        Detected detected = detect("t.jsonl", """
                {"a": 70000000000000000001, "b": 1.234, "c": 1e3, "d": {"x": [0.10, 1E400]}, "e": "0042", "f": true}
                {"a": 9007199254740993, "b": 2.500, "c": 2, "d": "", "e": "", "f": null}
                """);
        assertThat(detected.columns("t"))
                .isEqualTo(
                        "a decimal(38,0) measure, b decimal(18,3) measure, c long measure, d json, e text, f boolean");
        assertThat(detected.lines())
                .containsExactly(
                        "70000000000000000001|1.234|1000|{\"x\":[0.10,1E400]}|0042|true",
                        "9007199254740993|2.500|2|\"\"||null");
        assertThat(detected.notes()).isEmpty();
    }

    @Test
    void optionsApplyToStringsAndLeaveNumbersAlone() {
        write("t.json", "[{\"a\": \"1.234,5\"}, {\"a\": 1.234}]");
        assertThat(lines("json 't.json' (decimal ',', thousands '.') { a decimal(9,3) }"))
                .containsExactly("1234.500", "1.234");
    }

    @Test
    void aKeyThatComesLateIsAColumn() {
        write("t.jsonl", "", 30_000, row -> "{\"id\": " + row + (row == 29_999 ? ", \"ID\": 7}" : "}"));
        Detected detected = Detected.in(folder);
        assertThat(detected.text()).contains("ID_2 long", "from 'ID'");
        assertThat(detected.lines()).contains("29999|7", "30000|null");
    }

    @Test
    void eachArrayOfADocumentIsATable() {
        Detected detected = detect("shop.json", """
                {"customers": [{"id": 1}, {"id": 2}], "orders": [{"id": 5, "customer_id": 2}]}""");
        assertThat(detected.joins()).containsExactly("orders(customer_id) -> customers(id)");
        assertThatThrownBy(() -> lines("json 'shop.json' (records 'lines') { id int }"))
                .hasMessageContaining("has no array at 'lines'");
    }

    @Test
    void inAFolderADocumentThatIsMostlyNotRowsIsPassedOver() {
        write(
                "about.json",
                "{\"title\": \"What the files of this folder hold\", \"files\": [{\"name\": \"page.json\"}]}");
        write("page.json", "{\"page\": 1, \"data\": [" + "{\"n\": 1},".repeat(20) + "]}");
        Detected detected = Detected.in(folder);
        assertThat(detected.schema().getObjects()).map(DataObject::getName).containsExactly("page");
        assertThat(detected.notes()).contains("not read: about.json");
    }

    @Test
    void aKeyThatNoRowHasFailsUnlessItsColumnAllowsThat() {
        write("t.jsonl", "{\"a\": 1}");
        assertThatThrownBy(() -> lines("json 't.jsonl' { a int, b int }"))
                .hasMessageStartingWith("t.jsonl has no column 'b', only 'a'");
        assertThat(lines("json 't.jsonl' { a int, b int (null '') }")).containsExactly("1|null");
    }

    @Test
    void aBadLineSpoilsNoOther() {
        write("t.jsonl", "{\"a\": 1,\n{\"a\": 2}\n[3]\n{\"a\": 4, \"a\": 5}\n{\"a\": 6.5}\n{\"a\": 7}\n{\"a\": 8");
        List<BadRow> bad = new ArrayList<>();
        assertThat(Tables.lines(Tables.readRejecting(Tables.from("json 't.jsonl' { a int }"), folder, 1000, bad)))
                .containsExactly("2", "7");
        assertThat(bad).map(BadRow::line).containsExactly(1L, 3L, 4L, 5L, 7L);
        assertThat(bad.get(2).reason()).isEqualTo("the row has the key 'a' twice");
        assertThat(bad.get(3).text()).isEqualTo("{\"a\": 6.5}");
        assertThat(bad.get(4).message())
                .isEqualTo("t.jsonl:7: this is not valid JSON: it ends in the middle of a value");
    }

    @Test
    void bytesOfAnotherEncodingAndEndlessNestingAreNamed() {
        write("t.json", "[\n{\"a\": \"é\"}]".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> Detected.in(folder))
                .hasMessageStartingWith("t.json:2: column a")
                .hasMessageContaining("encoding");
        assertThat(lines("json 't.json' (encoding 'latin1') { a text }")).containsExactly("é");
        assertThatThrownBy(() -> detect("t.json", "{\"a\":" + "[".repeat(100_000)))
                .hasMessageContaining("nesting depth");
    }
}
