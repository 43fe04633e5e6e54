package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.TimeMicroVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.TimeStampMicroVector;
import org.apache.arrow.vector.VarBinaryVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Schema;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.sources.BadRow;
import org.mortise.sources.SourceContext;
import org.mortise.sources.SourcePart;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;
import org.mortise.staging.ArrowTypes;

/** Declares tables and reads them, with each value as text or null. */
final class Tables {
    private Tables() {}

    /** @param declaration what follows {@code csv}: the path, the options and the columns */
    static Table table(String declaration) {
        return from("csv " + declaration);
    }

    /** @param declaration what follows the source's name, starting with the format */
    static Table from(String declaration) {
        String text = "schema s source files folder '.' table t from files " + declaration;
        ParsedModel model = Language.parseSaved(List.of(new SchemaText("s.schema", text)));
        assertThat(model.problems()).isEmpty();
        return (Table) model.schemas().getFirst().getObjects().getFirst();
    }

    static List<List<String>> read(Table table, Path folder) {
        return read(table, folder, 1 << 20);
    }

    static List<List<String>> read(Table table, Path folder, int partSize) {
        try (TableReader reader = Sources.open(table, new SourceContext(folder, Cancellation.NEVER, partSize))) {
            return read(table, reader, null);
        }
    }

    /** @param bad where bad rows go; null if the first is to fail */
    static List<List<String>> read(Table table, TableReader reader, List<BadRow> bad) {
        Schema fields = new Schema(Schemas.storedColumnsOf(table).stream()
                .map(column -> ArrowTypes.field(column.getName(), DataType.of(column)))
                .toList());
        List<List<String>> rows = new ArrayList<>();
        try (RootAllocator allocator = new RootAllocator();
                VectorSchemaRoot batch = VectorSchemaRoot.create(fields, allocator)) {
            long size = 0;
            int sequence = 0;
            for (Optional<SourcePart> part = reader.next(); part.isPresent(); part = reader.next()) {
                assertThat(part.get().sequence()).isEqualTo(sequence++);
                size += part.get().size();
                if (bad == null) {
                    part.get().readInto(batch);
                } else {
                    part.get().readInto(batch, (row, _) -> bad.add(row));
                }
                for (int row = 0; row < batch.getRowCount(); row++) {
                    List<String> values = new ArrayList<>();
                    for (FieldVector vector : batch.getFieldVectors()) {
                        values.add(vector.isNull(row) ? null : text(vector, row));
                    }
                    rows.add(values);
                }
            }
            assertThat(size).isEqualTo(reader.size());
        }
        return rows;
    }

    /** The good rows, with the bad ones added to the list. */
    static List<List<String>> readRejecting(Table table, Path folder, int partSize, List<BadRow> bad) {
        try (TableReader reader = Sources.open(table, new SourceContext(folder, Cancellation.NEVER, partSize))) {
            return read(table, reader, bad);
        }
    }

    /** Each row as one text, with bars between its values. */
    static List<String> lines(List<List<String>> rows) {
        return rows.stream().map(row -> String.join("|", row)).toList();
    }

    static List<String> column(List<List<String>> rows, int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    private static String text(FieldVector vector, int row) {
        return switch (vector) {
            case DecimalVector decimals -> decimals.getObject(row).toPlainString();
            case DateDayVector dates -> LocalDate.ofEpochDay(dates.get(row)).toString();
            case TimeMicroVector times ->
                LocalTime.ofNanoOfDay(times.get(row) * 1000).toString();
            case TimeStampMicroTZVector instants ->
                Instant.EPOCH.plus(instants.get(row), ChronoUnit.MICROS).toString();
            case TimeStampMicroVector clocks ->
                LocalDateTime.ofInstant(Instant.EPOCH.plus(clocks.get(row), ChronoUnit.MICROS), ZoneOffset.UTC)
                        .toString();
            case VarBinaryVector bytes -> HexFormat.of().formatHex(bytes.get(row));
            default -> vector.getObject(row).toString();
        };
    }
}
