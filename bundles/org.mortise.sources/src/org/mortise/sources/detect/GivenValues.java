package org.mortise.sources.detect;

import java.util.List;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceContext;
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

    void read(SourceContext context, Scanner scanner) {
        List<Column> columns = (possible.isEmpty() ? table.columns().subList(0, 1) : possible)
                .stream().map(ColumnDraft::element).toList();
        PlainBatches.read(table.element(), columns, context, (row, _) -> table.addBadRow(row), (batch, share) -> {
            add(batch);
            scanner.advance(table.toString(), (long) (table.weight() * share));
            return true;
        });
        hashes.finish(possible, sampled ? likely : possible);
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
