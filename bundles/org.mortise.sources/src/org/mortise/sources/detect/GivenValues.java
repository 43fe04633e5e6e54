package org.mortise.sources.detect;

import java.util.List;
import java.util.Optional;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Field;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;
import org.mortise.sources.BadRow;
import org.mortise.sources.SourceContext;
import org.mortise.sources.SourcePart;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;
import org.mortise.sources.text.ArrowColumn;
import org.mortise.sources.text.Values;

/** The one pass over a table whose types are given: it counts the rows, and profiles and hashes possible keys. */
final class GivenValues {
    /** All columns are looked at in about this many first rows. */
    private static final int FIRST_ROWS = 30_000;

    private final TableDraft table;
    private final List<ColumnDraft> possible;
    private final List<ColumnDraft> likely;
    private final HashStore hashes;
    private final ColumnProfile.Parsers parsers = new ColumnProfile.Parsers();
    private boolean sampled;

    GivenValues(TableDraft table, List<ColumnDraft> likely, HashStore hashes) {
        this.table = table;
        this.likely = likely;
        this.hashes = hashes;
        possible = table.columns().stream()
                .filter(column -> column.canIdentify() || likely.contains(column))
                .toList();
    }

    /** @param weight what the table counts for in the progress */
    void read(SourceContext context, Scanner scanner, long weight) {
        List<Column> columns = (possible.isEmpty() ? table.columns().subList(0, 1) : possible)
                .stream().map(ColumnDraft::element).toList();
        List<Field> fields = columns.stream()
                .map(column -> ArrowColumn.plainField(column.getName(), DataType.of(column)))
                .toList();
        try (RootAllocator allocator = new RootAllocator();
                VectorSchemaRoot batch =
                        VectorSchemaRoot.create(new org.apache.arrow.vector.types.pojo.Schema(fields), allocator);
                TableReader reader = Sources.open(table.element(), columns, context)) {
            for (Optional<SourcePart> part = reader.next(); part.isPresent(); part = reader.next()) {
                scanner.cancellation().check();
                part.get().readInto(batch, this::count);
                add(batch);
                scanner.advance(
                        table.toString(), (long) ((double) weight * part.get().size() / Math.max(reader.size(), 1)));
            }
        }
        hashes.finish(possible, sampled ? likely : possible);
    }

    private void count(BadRow row, int goodRows) {
        table.addBadRow(row);
    }

    private void add(VectorSchemaRoot batch) {
        sampled |= table.rows() >= FIRST_ROWS && batch.getRowCount() > 0;
        for (int i = 0; i < possible.size(); i++) {
            ColumnDraft column = possible.get(i);
            if (!sampled || likely.contains(column)) {
                Values values = ArrowColumn.read(batch.getVector(i), batch.getRowCount());
                column.profile().add(values, column.type(), parsers);
                hashes.add(column, values);
            }
        }
        table.profile().addRows(batch.getRowCount());
    }
}
