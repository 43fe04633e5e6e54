package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.model.Cancellation;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceContext;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;

/** Random tables, written in random dialects with the JDK's formatters, read back exactly wherever they are cut. */
class RoundTripTest {
    private static final List<String> TYPES =
            List.of("text", "text", "text", "long", "int", "decimal(38,4)", "double", "boolean", "date", "timestamp");
    private static final List<String> PIECES =
            List.of("a", "5\"", "\"", "\"\"", "'", ",", ";", "|", "\t", " ", "\n", "\r", "\r\n", "é", "€", "\",\"");

    @TempDir
    Path folder;

    @Test
    void randomTablesReadBackExactly() throws IOException {
        for (int seed = 0; seed < 400; seed++) {
            Sample sample = new Sample(new Random(seed));
            Files.write(folder.resolve("t.csv"), sample.text.toString().getBytes(sample.encoding));
            Table table = Tables.table(sample.declaration());
            for (int partSize : new int[] {1 + seed % 7, 10 + seed % 90, 1 << 20}) {
                assertThat(Tables.read(table, folder, partSize))
                        .as("seed %d, parts of %d", seed, partSize)
                        .isEqualTo(sample.rows);
            }
            try (TableReader reader =
                    Sources.open(table, new SourceContext(folder, Cancellation.NEVER, 1 + seed % 50))) {
                Tables.read(table, reader, null);
                int last = sample.rows.size() - 1;
                assertThat(reader.locate(last)).as("seed %d", seed).isEqualTo("t.csv:" + sample.lastLine);
            }
        }
    }

    private static final class Sample {
        final Random random;
        final String delimiter;
        final String quote;
        final Charset encoding;
        final char decimal;
        final String datePattern;
        final int skip;
        final boolean header;
        final List<String> types;
        final StringBuilder text = new StringBuilder();
        final List<List<String>> rows = new ArrayList<>();
        long lastLine;

        Sample(Random random) {
            this.random = random;
            delimiter = pick(List.of(",", ";", "\t", "|", "||", ", "));
            quote = pick(List.of("\"", "\"", "'"));
            encoding = Charset.forName(pick(List.of("utf-8", "utf-8", "windows-1252", "utf-16", "utf-16le")));
            decimal = pick(List.of('.', ','));
            datePattern = pick(List.of("yyyy-MM-dd", "d.M.yyyy", "MM/dd/yyyy", "d MMMM yyyy", "yyyyMMdd"));
            skip = random.nextInt(3);
            header = random.nextBoolean();
            types = IntStream.range(0, 1 + random.nextInt(5))
                    .mapToObj(_ -> pick(TYPES))
                    .toList();
            text.append("\"an open quote in a title\r\n".repeat(skip));
            if (header) {
                writeRow(IntStream.range(0, types.size())
                        .mapToObj(i -> field("c" + i))
                        .toList());
            }
            for (int count = 1 + random.nextInt(25); rows.size() < count; ) {
                addRow();
            }
            if (random.nextBoolean()) {
                text.setLength(text.length() - (text.toString().endsWith("\r\n") ? 2 : 1));
            }
        }

        String declaration() {
            return "'t.csv' (delimiter '%s', quote '%s', encoding '%s', skip %d, decimal '%s', thousands '%s',"
                            .formatted(
                                    delimiter.replace("\t", "\\t"),
                                    quote.replace("'", "''"),
                                    encoding,
                                    skip,
                                    decimal,
                                    thousands())
                    + " null 'NULL', date '%1$s', timestamp '%1$s h:mm:ss.SSSSSS a'%2$s)"
                            .formatted(datePattern, header ? "" : ", no header")
                    + IntStream.range(0, types.size())
                            .mapToObj(i -> "c" + i + " " + types.get(i))
                            .collect(Collectors.joining(", ", " { ", " }"));
        }

        private char thousands() {
            return decimal == '.' ? ',' : '.';
        }

        private void addRow() {
            List<String> values = new ArrayList<>();
            List<String> fields = new ArrayList<>();
            for (String type : types) {
                Object value = random.nextInt(6) == 0 ? null : value(type);
                values.add(
                        value == null
                                ? null
                                : value instanceof BigDecimal exact ? exact.toPlainString() : value.toString());
                fields.add(value == null ? pick(List.of("", "NULL")) : field(written(value)));
            }
            if (String.join("", fields).isBlank()) {
                return;
            }
            if (random.nextInt(8) == 0) {
                text.append(delimiter.repeat(random.nextInt(3))).append("\r\n");
            }
            lastLine = (text + ".").lines().count();
            writeRow(fields);
            rows.add(values);
        }

        private void writeRow(List<String> fields) {
            text.append(String.join(delimiter, fields)).append(pick(List.of("\n", "\r\n", "\r")));
        }

        private Object value(String type) {
            return switch (type) {
                case "long" -> random.nextLong() >> random.nextInt(64);
                case "int" -> random.nextInt() >> random.nextInt(32);
                case "decimal(38,4)" ->
                    new BigDecimal(new BigInteger(random.nextInt(126), random), 4)
                            .multiply(BigDecimal.valueOf(pick(List.of(1, -1))));
                case "double" -> random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30));
                case "boolean" -> random.nextBoolean();
                case "date" -> LocalDate.ofEpochDay(random.nextInt(-200_000, 200_000));
                case "timestamp" ->
                    LocalDateTime.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000) * 1000, ZoneOffset.UTC);
                default ->
                    IntStream.range(0, random.nextInt(6))
                            .mapToObj(_ ->
                                    encoding.name().startsWith("UTF") && random.nextInt(9) == 0 ? "🐀" : pick(PIECES))
                            .collect(Collectors.joining());
            };
        }

        private String written(Object value) {
            return switch (value) {
                case Double real -> real.toString().replace('.', decimal);
                case Number exact -> {
                    DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.ROOT);
                    symbols.setDecimalSeparator(decimal);
                    symbols.setGroupingSeparator(thousands());
                    yield new DecimalFormat(pick(List.of("#,##0.####", "0.####", "0.000000")), symbols).format(exact);
                }
                case LocalDate date ->
                    DateTimeFormatter.ofPattern(datePattern, Locale.ENGLISH).format(date);
                case LocalDateTime time ->
                    DateTimeFormatter.ofPattern(datePattern + " h:mm:ss.SSSSSS a", Locale.ENGLISH)
                            .format(time);
                default -> value.toString();
            };
        }

        /** Quotes only where it must, or by chance, so that stray quotes stand inside unquoted fields. */
        private String field(String value) {
            boolean must = value.isEmpty()
                    || value.startsWith(quote)
                    || value.matches("(?s).*[\r\n].*")
                    || (value + delimiter).indexOf(delimiter) < value.length();
            return must || random.nextInt(4) == 0 ? quote + value.replace(quote, quote + quote) + quote : value;
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
