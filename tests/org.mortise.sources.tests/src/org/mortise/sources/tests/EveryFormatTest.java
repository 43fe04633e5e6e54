package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.StreamSupport;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.orc.CompressionKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Table;
import org.mortise.sources.BadRow;
import org.mortise.sources.SourceColumn;
import org.mortise.sources.SourceContext;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;
import org.mortise.testing.files.AvroFiles;
import org.mortise.testing.files.HadoopFiles;
import org.mortise.testing.files.Order;
import org.mortise.testing.files.SampleFormat;

/** What must hold alike for the same rows in every format. */
class EveryFormatTest extends FolderFixture {
    private static final int ROWS = 1500;

    private static List<List<String>> expected(int rows) {
        return StreamSupport.stream(Order.first(rows).spliterator(), false)
                .map(order -> {
                    List<String> cells = order.cells(null);
                    cells.set(3, order.changed().toString());
                    return cells;
                })
                .toList();
    }

    private static void assertHoldsOrders(Path file) {
        assertThat(Detected.file(file).rows("orders")).isEqualTo(expected(ROWS));
    }

    @ParameterizedTest
    @EnumSource
    void givesTheSameValuesInPartsOfAnySizeAndOnAnyMachine(SampleFormat format) throws IOException {
        Path file = format.write(folder, ROWS);
        TimeZone zone = TimeZone.getDefault();
        Locale locale = Locale.getDefault();
        try {
            Locale.setDefault(Locale.GERMANY);
            for (String name : List.of("Europe/Berlin", "America/Los_Angeles", "Pacific/Kiritimati")) {
                TimeZone.setDefault(TimeZone.getTimeZone(name));
                assertHoldsOrders(file);
            }
        } finally {
            TimeZone.setDefault(zone);
            Locale.setDefault(locale);
        }
        assertThat(Tables.read(Detected.file(file).table("orders"), folder, 700))
                .isEqualTo(expected(ROWS));
    }

    @ParameterizedTest
    @EnumSource(
            names = {"SEQUENCE", "RC"},
            mode = EnumSource.Mode.EXCLUDE)
    void getsItsKeyAndJoinsFromItsValues(SampleFormat format) throws IOException {
        format.write(folder, ROWS);
        write("customers.csv", "id,name", 5000, row -> row + ",c" + row);
        Detected detected = Detected.in(folder);
        assertThat(detected.columns("orders"))
                .matches("id long key, customer_id long, placed date, changed timestamp,"
                        + " amount decimal\\(1[28],2\\) measure, status text, note text");
        assertThat(detected.joins()).containsExactly("orders(customer_id) -> customers(id)");
        assertThat(Sources.columnsOf(
                        detected.table("orders").getExtractions().getFirst(),
                        SourceContext.of(folder, Cancellation.NEVER)))
                .map(SourceColumn::name)
                .isEqualTo(Order.NAMES);
    }

    @ParameterizedTest
    @EnumSource
    void handsBadRowsOverAndFindsTheGoodOnesAgain(SampleFormat format) throws IOException {
        Table table = Detected.file(format.write(folder, 30)).table("orders");
        table.getColumns().getLast().setRequired(true);
        List<BadRow> bad = new ArrayList<>();
        try (TableReader reader = Sources.open(table, new SourceContext(folder, Cancellation.NEVER, 400))) {
            assertThat(Tables.read(table, reader, bad))
                    .isEqualTo(expected(30).stream()
                            .filter(row -> row.getLast() != null)
                            .toList());
            assertThat(bad).hasSize(4).allMatch(row -> row.reason().contains("needs a value"));
            BadRow second = bad.get(1);
            assertThat(second.column()).contains(table.getColumns().getLast().getName());
            assertThat(second.text()).contains("14", Order.of(14).status());
            assertThat(reader.locate(12)).isEqualTo(second.source() + ":" + (second.line() + 1));
            assertThatThrownBy(() -> Tables.read(table, folder))
                    .hasMessage(bad.getFirst().message());
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {"CSV", "JSON_LINES"},
            mode = EnumSource.Mode.EXCLUDE)
    void aFileCutShortIsRefused(SampleFormat format) throws IOException {
        Path file = format.write(folder, ROWS);
        Table table = Detected.file(file).table("orders");
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {3, whole.length / 3 + 5, whole.length / 2, whole.length - 21, whole.length - 3}) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Tables.read(table, folder), "%d bytes", length)
                    .isInstanceOf(MortiseException.class)
                    .hasMessageStartingWith(file.getFileName().toString())
                    .hasMessageNotContaining("Exception");
        }
        assertThatThrownBy(() -> Detected.file(file)).isInstanceOf(MortiseException.class);
        write("other.csv", "id\n1");
        assertThat(Detected.in(folder).schema().getObjects()).hasSize(1);
    }

    /**
     * Formats without checksums cannot notice every changed value, but none may lose a row or fail without a message.
     */
    @ParameterizedTest
    @EnumSource(
            names = {"CSV", "FIXED", "JSON", "JSON_LINES"},
            mode = EnumSource.Mode.EXCLUDE)
    void damageIsRefusedOrLeavesEveryRow(SampleFormat format) throws IOException {
        Path file = format.write(folder, 200);
        Table table = Detected.file(file).table("orders");
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(format.ordinal());
        int refused = 0;
        for (int round = 0; round < Integer.getInteger("mortise.damages", 40); round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            Files.write(file, damaged);
            try {
                assertThat(Tables.read(table, folder)).as("round %d", round).hasSize(200);
            } catch (MortiseException refusal) {
                assertThat(refusal).hasMessageContaining(file.getFileName().toString());
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @EnumSource(
            names = {"SEQUENCE", "RC"},
            mode = EnumSource.Mode.EXCLUDE)
    void aColumnThatTheSourceLacksFailsTheLoad(SampleFormat format) throws IOException {
        Table table = Detected.file(format.write(folder, 10)).table("orders");
        table.getColumns().get(5).setSourceName("state");
        assertThatThrownBy(() -> Tables.read(table, folder))
                .hasMessageContainingAll("orders." + format.extension(), "'state'", "'status'");
    }

    @Test
    void sourcesOfAllKindsMakeOneTableByTheirNames() throws IOException {
        SampleFormat.PARQUET.write(folder, 1);
        SampleFormat.XLSX.write(folder, 1);
        write("a/1.jsonl", "{\"Status\": \"late\", \"id\": 7}");
        write("a/2.jsonl", "{\"id\": 8, \"status\": null}");
        write("more.csv", "x;STATUS;id\n;lost;9");
        String first = Order.of(1).status() + "|1|1";
        assertThat(lines("parquet 'orders.parquet' from files xlsx 'orders.xlsx' from files json 'a/*.jsonl'"
                        + " from files csv 'more.csv' (delimiter ';')"
                        + " { status text, twice = id * 2, id int, again text from 'id' }"))
                .containsExactly(first, first, "late|7|7", "null|8|8", "lost|9|9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"uncompressed", "gzip", "zstd", "brotli", "lz4_raw"})
    void readsTheCodecsOfParquet(String codec) throws IOException {
        SampleFormat.writeParquet(folder.resolve("orders.parquet"), ROWS, codec);
        assertHoldsOrders(folder.resolve("orders.parquet"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "deflate", "bzip2", "zstandard"})
    void readsTheCodecsOfAvro(String codec) throws IOException {
        AvroFiles.write(folder.resolve("orders.avro"), Order.first(ROWS), codec);
        assertHoldsOrders(folder.resolve("orders.avro"));
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "ZLIB", "SNAPPY", "LZO", "LZ4"})
    void readsTheCodecsOfOrc(CompressionKind codec) throws IOException {
        HadoopFiles.writeOrc(folder.resolve("orders.orc"), Order.first(ROWS), codec);
        assertHoldsOrders(folder.resolve("orders.orc"));
    }

    @ParameterizedTest
    @ValueSource(classes = {DefaultCodec.class, GzipCodec.class, BZip2Codec.class, SnappyCodec.class, Lz4Codec.class})
    void readsTheCodecsOfHadoopUnderAnyName(Class<? extends CompressionCodec> codec) throws IOException {
        Path file = folder.resolve("orders");
        for (CompressionType type : CompressionType.values()) {
            int rows = type == CompressionType.RECORD ? 20 : ROWS;
            HadoopFiles.writeSequence(file, Order.first(rows), type, codec);
            assertThat(Detected.file(file).rows("orders")).isEqualTo(expected(rows));
        }
        // Hive itself cannot read back an RC file that it wrote with bzip2.
        HadoopFiles.writeColumnar(file, Order.first(ROWS), codec == BZip2Codec.class ? null : codec);
        assertHoldsOrders(file);
    }
}
