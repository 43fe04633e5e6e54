package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.Schemas;

/** Published files against their published answers. */
class PublicDataTest {
    static Path shared(String path) {
        String root = System.getProperty("mortise.shared.data", "");
        assumeTrue(!root.isEmpty() && Files.exists(Path.of(root, path)), "the public data has no " + path);
        return Path.of(root, path);
    }

    private static List<String> strings(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinook", "northwind"})
    void findsExactlyThePublishedKeysAndJoins(String name) throws IOException {
        Path folder = shared("datasets/" + name);
        JsonObject expected = JsonParser.parseString(Files.readString(folder.resolve("expected.json")))
                .getAsJsonObject();
        Detected detected = Detected.in(folder);
        assertThat(detected.schema().getObjects()).hasSize(11);
        expected.getAsJsonObject("tables").asMap().forEach((table, facts) -> {
            assertThat(detected.key(table))
                    .isEqualTo(strings(facts.getAsJsonObject().get("key")));
            assertThat(detected.rows(table))
                    .hasSize(facts.getAsJsonObject().get("rows").getAsInt())
                    .noneMatch(row -> row.contains("NULL"));
        });
        assertThat(detected.schema().getJoins())
                .map(Schemas::describe)
                .containsExactlyInAnyOrderElementsOf(expected.getAsJsonArray("joins").asList().stream()
                        .map(join ->
                                end(join.getAsJsonObject(), "child") + " -> " + end(join.getAsJsonObject(), "parent"))
                        .toList());
    }

    private static String end(JsonObject join, String side) {
        return join.get(side).getAsString() + "(" + String.join(", ", strings(join.get(side + "Columns"))) + ")";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comma_in_quotes",
                "empty",
                "empty_crlf",
                "escaped_quotes",
                "newlines",
                "simple",
                "simple_crlf",
                "utf8"
            })
    void readsCsvSpectrum(String name) throws IOException {
        Path folder = shared("formats/csv-spectrum");
        List<JsonObject> expected =
                JsonParser.parseString(Files.readString(folder.resolve(name + ".json")))
                        .getAsJsonArray()
                        .asList()
                        .stream()
                        .map(JsonElement::getAsJsonObject)
                        .toList();
        String columns = expected.getFirst().keySet().stream()
                .map(column -> column + " text")
                .collect(Collectors.joining(", "));
        assertThat(Tables.read(Tables.table("'" + name + ".csv' { " + columns + " }"), folder, 3))
                .isEqualTo(expected.stream()
                        .map(row -> row.asMap().values().stream()
                                .map(JsonElement::getAsString)
                                .toList())
                        .toList());
        assertThat(Detected.file(folder.resolve(name + ".csv")).rows(name)).hasSameSizeAs(expected);
    }

    @Test
    void readsCsvkitsFiles() {
        Path folder = shared("formats/csvkit");
        Detected marked = Detected.file(folder.resolve("test_utf8_bom.csv"));
        assertThat(marked.columns("test_utf8_bom")).startsWith("foo long");
        assertThat(marked.rows("test_utf8_bom").getLast()).containsExactly("4", "5", "ʤ");
        assertThatThrownBy(() -> Detected.file(folder.resolve("test_latin1.csv")))
                .hasMessageStartingWith("test_latin1.csv:3: column c");
        assertThat(Tables.read(Tables.table("'test_latin1.csv' (encoding 'latin1') { c text }"), folder))
                .containsExactly(List.of("3"), List.of("©"));
        assertThat(Detected.file(folder.resolve("testfixed_converted.csv")).columns("testfixed_converted"))
                .isEqualTo("text text, date date, integer long measure, boolean boolean, float decimal(18,2) measure,"
                        + " time time, datetime timestamp, empty_column text");
    }
}
