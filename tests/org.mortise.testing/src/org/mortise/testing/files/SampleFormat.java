package org.mortise.testing.files;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.orc.CompressionKind;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes the same orders in every format, each with a writer that is not Mortise's. */
public enum SampleFormat {
    CSV("csv"),
    CSV_GZIP("csv.gz"),
    FIXED("txt"),
    JSON_LINES("jsonl"),
    JSON("json"),
    XLSX("xlsx"),
    PARQUET("parquet"),
    AVRO("avro"),
    ORC("orc"),
    SEQUENCE("seq"),
    RC("rc");

    private static final int[] WIDTHS = {10, 13, 12, 21, 12, 8, 12};
    private static final int ROWS_FLUSHED = 10_000;

    private final String extension;

    SampleFormat(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    /** Writes the first orders to a file in the folder that is named after them. */
    public Path write(Path folder, long rows) throws IOException {
        Path file = Files.createDirectories(folder).resolve("orders." + extension);
        Iterable<Order> orders = Order.first(rows);
        switch (this) {
            case CSV, CSV_GZIP ->
                writeLines(
                        file,
                        String.join(",", Order.NAMES) + "\n",
                        orders,
                        order -> String.join(",", order.cells("")),
                        "");
            case FIXED -> writeLines(file, padded(Order.NAMES) + "\n", orders, order -> padded(order.cells("")), "");
            case JSON_LINES -> writeLines(file, "", orders, SampleFormat::json, "");
            case JSON -> writeLines(file, "[\n", orders, order -> json(order) + (order.id() < rows ? "," : ""), "]\n");
            case XLSX -> writeWorkbook(file, orders);
            case PARQUET -> writeParquet(file, rows, "snappy");
            case AVRO -> AvroFiles.write(file, orders, "snappy");
            case ORC -> HadoopFiles.writeOrc(file, orders, CompressionKind.ZSTD);
            case SEQUENCE -> HadoopFiles.writeSequence(file, orders, CompressionType.BLOCK, DefaultCodec.class);
            case RC -> HadoopFiles.writeColumnar(file, orders, DefaultCodec.class);
        }
        return file;
    }

    private static void writeLines(
            Path file, String start, Iterable<Order> orders, Function<Order, String> line, String end)
            throws IOException {
        try (OutputStream bytes = Files.newOutputStream(file);
                Writer out = new BufferedWriter(new OutputStreamWriter(
                        file.toString().endsWith(".gz") ? new GZIPOutputStream(bytes, 1 << 16) : bytes,
                        StandardCharsets.UTF_8))) {
            out.write(start);
            for (Order order : orders) {
                out.append(line.apply(order)).append('\n');
            }
            out.write(end);
        }
    }

    private static String padded(List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int field = 0; field < WIDTHS.length; field++) {
            line.append(cells.get(field))
                    .repeat(' ', WIDTHS[field] - cells.get(field).length());
        }
        return line.toString();
    }

    private static String json(Order order) {
        return "{\"id\":" + order.id() + ",\"customer_id\":" + order.customer() + ",\"placed\":\"" + order.placed()
                + "\",\"changed\":\"" + order.cells("").get(3) + "\",\"amount\":" + order.amount() + ",\"status\":\""
                + order.status() + "\",\"note\":" + (order.note() == null ? "null" : '"' + order.note() + '"') + "}";
    }

    private static void writeWorkbook(Path file, Iterable<Order> orders) throws IOException {
        try (OutputStream bytes = new BufferedOutputStream(Files.newOutputStream(file));
                Workbook workbook = new Workbook(bytes, "samples", null)) {
            Worksheet sheet = workbook.newWorksheet("Orders");
            IntStream.range(0, Order.NAMES.size()).forEach(column -> sheet.value(0, column, Order.NAMES.get(column)));
            for (Order order : orders) {
                int row = (int) order.id();
                sheet.value(row, 0, order.id());
                sheet.value(row, 1, order.customer());
                sheet.value(row, 2, serial(order.placed().atStartOfDay()));
                sheet.style(row, 2).format("dd/mm/yyyy").set();
                sheet.value(row, 3, serial(order.changed()));
                sheet.style(row, 3).format("yyyy-mm-dd hh:mm:ss").set();
                sheet.value(row, 4, order.amount().doubleValue());
                sheet.value(row, 5, order.status());
                sheet.value(row, 6, order.note());
                if (row % ROWS_FLUSHED == 0) {
                    sheet.flush();
                }
            }
        }
    }

    private static double serial(LocalDateTime time) {
        return Duration.between(LocalDateTime.of(1899, 12, 30, 0, 0), time).toSeconds() / 86_400.0;
    }

    /** Has DuckDB write the first orders. */
    public static void writeParquet(Path file, long rows, String codec) throws IOException {
        Path folder = Files.createTempDirectory(file.getParent(), "csv");
        Path csv = CSV.write(folder, rows);
        writeParquet(
                file,
                "select * from read_csv('" + csv + "', types = {'amount': 'decimal(12,2)'})",
                "compression " + codec);
        Files.delete(csv);
        Files.delete(folder);
    }

    /** Has DuckDB write the result of a query. */
    public static void writeParquet(Path file, String query, String options) throws IOException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("copy (" + query + ") to '" + file + "' (format parquet, " + options + ")");
        } catch (SQLException failure) {
            throw new IOException(failure);
        }
    }
}
