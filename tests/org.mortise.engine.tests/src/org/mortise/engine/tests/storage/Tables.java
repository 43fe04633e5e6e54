package org.mortise.engine.tests.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.engine.Crew;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.eval.ValueText;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.storage.EngineFileBuilder;
import org.mortise.engine.storage.EngineFiles;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Origin;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.Batches;

/** Makes engine files from values written as text, and maps them. */
final class Tables implements AutoCloseable {
    /** Odd, so that parts end within a byte of the validity bitmap. */
    private static final int PART_ROWS = 1501;

    private final DataFolder folder;
    private final Crew crew = Crew.forMachine(Cancellation.NEVER);
    private final EngineFiles files;
    private Path lastFile;

    record Values(DataType type, List<String> texts) {}

    Tables(Path project) {
        folder = DataFolder.of(project);
        files = new EngineFiles(folder, crew);
        try {
            Files.createDirectories(folder.engine());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    StoredColumn store(DataType type, List<String> texts) {
        return store(List.of(new Values(type, texts))).columns().getFirst();
    }

    KeyColumns store(List<Values> columns) {
        List<StagedColumn> staged = new ArrayList<>();
        for (Values column : columns) {
            DataType type = column.type();
            ColumnOrigin origin =
                    new ColumnOrigin("c", type.kind().getLiteral(), type.precision(), type.scale(), List.of());
            staged.add(new StagedColumn("c" + staged.size(), origin));
        }
        Origin origin = new Origin("csv", "", "", List.of(), List.of(), false, null);
        TableData table =
                new TableData(DataFolder.newId(), new TableData.Name("s", "t"), origin, staged, "", List.of());
        lastFile = folder.engineFile(table.id());
        int rows = columns.getFirst().texts().size();
        try (Batches batches = new Batches(staged);
                EngineFileBuilder builder = new EngineFileBuilder(folder, table.id(), table.types(), Secrets.NONE)) {
            List<Integer> parts =
                    IntStream.range(0, Math.ceilDiv(rows, PART_ROWS)).boxed().toList();
            crew.forEach(
                    parts.reversed(),
                    part -> batches.read(
                            batch -> fill(batch, columns, part * PART_ROWS, Math.min(rows, (part + 1) * PART_ROWS)),
                            (column, chunk) -> builder.add(part, column, chunk)));
            builder.write(lastFile, crew);
        }
        return files.table(table)
                .keyColumns(table, IntStream.range(0, columns.size()).boxed().toList());
    }

    Path lastFile() {
        return lastFile;
    }

    private static void fill(VectorSchemaRoot batch, List<Values> columns, int first, int end) {
        batch.allocateNew();
        for (int column = 0; column < columns.size(); column++) {
            for (int row = first; row < end; row++) {
                String text = columns.get(column).texts().get(row);
                if (text != null) {
                    set(batch.getVector(column), row - first, text);
                }
            }
        }
        batch.setRowCount(end - first);
    }

    private static void set(FieldVector vector, int row, String text) {
        switch (vector) {
            case IntVector ints -> ints.setSafe(row, Integer.parseInt(text));
            case BigIntVector longs -> longs.setSafe(row, Long.parseLong(text));
            case Float8Vector doubles -> doubles.setSafe(row, Double.parseDouble(text));
            case DecimalVector decimals -> decimals.setSafe(row, new BigDecimal(text).setScale(decimals.getScale()));
            default -> ((VarCharVector) vector).setSafe(row, text.getBytes(StandardCharsets.UTF_8));
        }
    }

    static List<String> read(StoredColumn column, DataType type, int rows) {
        List<String> texts = new ArrayList<>();
        Kernel kernel = column.reader();
        for (int first = 0; first < rows; first += Rows.BATCH) {
            Vector values = kernel.evaluate(new Rows().setRun(first, Math.min(Rows.BATCH, rows - first)));
            for (int i = 0; i < values.size(); i++) {
                texts.add(values.isNull(i) ? null : ValueText.of(type, values, i));
            }
        }
        return texts;
    }

    @Override
    public void close() {
        files.close();
    }
}
