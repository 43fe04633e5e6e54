package org.mortise.testing.files;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A file with one row of numbers, whose columns a test changes. */
public record OneRow(SampleFormat format, Path folder) {
    private record Cell(String name, String text) {
        boolean isWhole() {
            return !text.contains(".");
        }
    }

    /** @param cells each as in {@code price=2.5} */
    public void write(String... cells) {
        List<Cell> row = Stream.of(cells)
                .map(cell -> cell.split("="))
                .map(parts -> new Cell(parts[0], parts[1]))
                .toList();
        try {
            Path file = Files.createDirectories(folder).resolve("t." + format.extension());
            Files.deleteIfExists(file);
            write(file, row);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void write(Path file, List<Cell> row) throws IOException {
        switch (format) {
            case CSV -> Files.write(file, List.of(join(row, ",", Cell::name), join(row, ",", Cell::text)));
            case FIXED -> {
                String line = join(row, "", cell -> "%-8s".formatted(cell.text()));
                Files.write(file, List.of(join(row, "", cell -> "%-8s".formatted(cell.name())), line, line, line));
            }
            case JSON_LINES ->
                Files.writeString(file, "{" + join(row, ",", cell -> '"' + cell.name() + "\":" + cell.text()) + "}\n");
            case PARQUET ->
                SampleFormat.writeParquet(
                        file,
                        "select " + join(row, ",", cell -> cell.text() + " as " + cell.name()),
                        "compression snappy");
            case XLSX -> writeWorkbook(file, row);
            case AVRO -> writeAvro(file, row);
            case CSV_GZIP, JSON, ORC, SEQUENCE, RC -> throw new IllegalArgumentException("no writer for " + format);
        }
    }

    private static String join(List<Cell> row, String between, Function<Cell, String> text) {
        return row.stream().map(text).collect(Collectors.joining(between));
    }

    private static void writeWorkbook(Path file, List<Cell> row) throws IOException {
        try (OutputStream bytes = Files.newOutputStream(file);
                Workbook workbook = new Workbook(bytes, "samples", null)) {
            Worksheet sheet = workbook.newWorksheet("t");
            for (int column = 0; column < row.size(); column++) {
                sheet.value(0, column, row.get(column).name());
                sheet.value(1, column, new BigDecimal(row.get(column).text()));
            }
        }
    }

    private static void writeAvro(Path file, List<Cell> row) throws IOException {
        SchemaBuilder.FieldAssembler<Schema> fields = SchemaBuilder.record("t").fields();
        row.forEach(cell -> fields.name(cell.name())
                .type(cell.isWhole() ? "long" : "double")
                .noDefault());
        GenericRecord values = new GenericData.Record(fields.endRecord());
        row.forEach(cell -> values.put(
                cell.name(),
                cell.isWhole() ? (Number) Long.valueOf(cell.text()) : (Number) Double.valueOf(cell.text())));
        try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<GenericRecord>())) {
            writer.create(values.getSchema(), file.toFile()).append(values);
        }
    }
}
