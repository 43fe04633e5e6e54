package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mortise.sources.tests.PublicDataTest.shared;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.TimeZone;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.DataType;
import org.mortise.model.schema.Table;

/** Published files of every format but CSV against their published answers. */
class PublicFormatsTest {
    private static Detected detect(String path) {
        return Detected.file(shared("formats/" + path));
    }

    private static List<List<String>> rows(String path) {
        Detected detected = detect(path);
        return detected.rows(detected.first());
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "avro", "json-tsv"})
    void everyFileHasItsRows(String folder) throws IOException {
        JsonObject files = JsonParser.parseString(Files.readString(shared("formats/" + folder + "/expected.json")))
                .getAsJsonObject()
                .getAsJsonObject("files");
        files.asMap().forEach((file, facts) -> {
            if (facts.getAsJsonObject().get("rows") instanceof JsonElement count) {
                assertThat(rows(folder + "/" + file)).as(file).hasSize(count.getAsInt());
            } else {
                assertThatThrownBy(() -> detect(folder + "/" + file))
                        .hasMessageContaining("is an encrypted Parquet file");
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "parquet/delta_binary_packed.parquet, parquet/delta_binary_packed_expect.csv",
        "parquet/delta_encoding_optional_column.parquet, parquet/delta_encoding_optional_column_expect.csv",
        "avro/weather.avro, avro/weather.json",
        "avro/weather-deflate.avro, avro/weather.json",
        "avro/weather-snappy.avro, avro/weather.json",
        "avro/weather-zstd.avro, avro/weather.json",
        "orc/TestOrcFile.testSnappy.orc, orc/TestOrcFile.testSnappy.jsn.gz",
        "csvkit/test.xlsx, csvkit/testxlsx_converted.csv",
        "csvkit/test_skip_lines.xlsx, csvkit/testxlsx_converted.csv",
        "csvkit/testjson_multiline.json, csvkit/testjson_multiline_converted.csv"
    })
    void aFileHasItsPublishedValues(String file, String answer) {
        assertThat(rows(file)).isNotEmpty().isEqualTo(rows(answer));
    }

    @Test
    void parquetsNotesHold() {
        assertThat(Tables.column(rows("parquet/int96_from_spark.parquet"), 0))
                .map(value -> value == null ? null : micros(LocalDateTime.parse(value)))
                .containsExactly(
                        1704141296123456L,
                        1704070800000000L,
                        253402225200000000L,
                        1735599600000000L,
                        null,
                        9089380393200000000L);
        assertThat(Tables.column(rows("parquet/int32_with_null_pages.parquet"), 0))
                .filteredOn(Objects::isNull)
                .hasSize(275);
        assertThat(rows("parquet/nested_lists.snappy.parquet").getFirst().getFirst())
                .isEqualTo("[[[\"a\",\"b\"],[\"c\"]],[null,[\"d\"]]]");
    }

    private static long micros(LocalDateTime time) {
        return time.toEpochSecond(ZoneOffset.UTC) * 1_000_000 + time.getNano() / 1000;
    }

    private static List<JsonElement> published(String orc) throws IOException {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(shared("formats/orc/" + orc + ".jsn.gz")))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(JsonParser::parseString)
                    .toList();
        }
    }

    @Test
    void orcHasItsPublishedValues() throws IOException {
        assertThat(rows("orc/TestOrcFile.emptyFile.orc")).isEmpty();
        assertThat(Tables.column(rows("orc/decimal.orc"), 0))
                .map(value -> value == null ? null : new BigDecimal(value).stripTrailingZeros())
                .isEqualTo(published("decimal").stream()
                        .map(row -> row.getAsJsonObject().get("_col0"))
                        .map(value -> value.isJsonNull()
                                ? null
                                : value.getAsBigDecimal().stripTrailingZeros())
                        .toList());
        List<List<String>> rows = rows("orc/TestOrcFile.test1.orc");
        List<JsonElement> answers = published("TestOrcFile.test1");
        assertThat(rows).hasSameSizeAs(answers);
        for (int row = 0; row < rows.size(); row++) {
            JsonObject answer = answers.get(row).getAsJsonObject();
            answer.addProperty(
                    "bytes1",
                    answer.getAsJsonArray("bytes1").asList().stream()
                            .map(each -> HexFormat.of().toHexDigits(each.getAsByte()))
                            .collect(Collectors.joining()));
            List<String> values = new ArrayList<>(rows.get(row));
            values.set(7, '"' + values.get(7) + '"');
            assertThat(values)
                    .map(JsonParser::parseString)
                    .containsExactlyElementsOf(answer.asMap().values());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTC", "Europe/Berlin", "Australia/Sydney"})
    void orcsTimestampsKeepTheirNanosecondsInEveryZone(String zone) throws IOException {
        TimeZone usual = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone(zone));
            assertThat(Tables.column(rows("orc/TestOrcFile.testTimestamp.orc"), 0))
                    .map(LocalDateTime::parse)
                    .isEqualTo(published("TestOrcFile.testTimestamp").stream()
                            .map(value ->
                                    LocalDateTime.parse(value.getAsString().replace(' ', 'T')))
                            .toList());
        } finally {
            TimeZone.setDefault(usual);
        }
    }

    @Test
    void theFixedFileHasItsPublishedValuesInItsPublishedLayout() {
        Table answer = detect("csvkit/testfixed_converted.csv").table("testfixed_converted");
        List<List<String>> layout = rows("csvkit/testfixed_schema.csv");
        String columns = IntStream.range(0, layout.size())
                .mapToObj(i -> "c" + i + " " + DataType.of(answer.getColumns().get(i)) + " (position "
                        + (Integer.parseInt(layout.get(i).get(1)) + 1) + ", width "
                        + layout.get(i).get(2) + ")")
                .collect(Collectors.joining(", "));
        assertThat(Tables.read(
                        Tables.from("fixed 'testfixed' (no header) { " + columns + " }"), shared("formats/csvkit")))
                .isEqualTo(rows("csvkit/testfixed_converted.csv"));
    }

    @Test
    void readxlsWorkbooksHaveTheirKnownResults() {
        Detected deaths = detect("xlsx/deaths.xlsx");
        assertThat(deaths.rows("other")).hasSize(10);
        assertThat(deaths.lines()).hasSize(10).startsWith("David Bowie|musician|69|true|1947-01-08|2016-01-10");
        assertThat(detect("xlsx/dates-1900-LibreOffice.xlsx").lines())
                .singleElement()
                .asString()
                .startsWith("2000-01-01|");
        assertThat(Tables.column(detect("xlsx/type-me.xlsx").rows("date_coercion"), 0))
                .contains("2016-05-23");
        assertThat(detect("xlsx/inlineStr.xlsx").lines()).hasSize(1);
        assertThat(detect("xlsx/big-texty-numbers-xlsx.xlsx").lines())
                .hasSize(6)
                .noneMatch(row -> row.contains("E+"));
        assertThat(detect("xlsx/unnamed-duplicated-columns.xlsx").text()).contains("column1", "var2_2");
    }
}
