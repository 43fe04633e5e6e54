package org.mortise.loader;

import java.util.List;
import java.util.stream.IntStream;
import org.mortise.engine.index.Ranking;
import org.mortise.engine.storage.EngineFile;
import org.mortise.model.schema.Table;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.TableData.StagedColumn;

/** The order that {@code partition by} gives a table's rows in staging. Their numbers stay those of the source. */
record Partitions(List<StagedColumn> columns, List<Integer> positions) {
    /** An encrypted column plays no part, nor do those after it: the order of the other columns would tell of it. */
    static Partitions of(Table table, List<StagedColumn> columns) {
        List<ColumnOrigin> origins = columns.stream().map(StagedColumn::origin).toList();
        return new Partitions(
                columns,
                table.getPartitionColumns().stream()
                        .map(column -> origins.indexOf(ColumnOrigin.of(column)))
                        .takeWhile(position ->
                                position >= 0 && columns.get(position).key() == null)
                        .toList());
    }

    List<String> fields() {
        return positions.stream().map(position -> columns.get(position).field()).toList();
    }

    /** The numbers of all rows, in that order. */
    int[] order(EngineFile file) {
        int[] rows = IntStream.range(0, file.rows()).toArray();
        for (int position : positions.reversed()) {
            rows = Ranking.of(file.column(position), rows.length).sorted(rows);
        }
        return rows;
    }
}
