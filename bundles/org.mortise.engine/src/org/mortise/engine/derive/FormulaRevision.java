package org.mortise.engine.derive;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.eval.Kernels;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.model.path.JoinPath;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.term.Term;

/** Computes a formula for new rows, and for those that read a changed value, in themselves or in a parent. */
record FormulaRevision(Update update, FormulaValues earlier, FormulaValues values) {
    /** The values that some rows read, and the place of each row's among them, or missing where it has no parent. */
    private record Fetched(StoredColumn values, int[] places) {
        Kernel reader() {
            Kernel all = values.reader();
            Rows listed = new Rows();
            return rows -> all.evaluate(listed.setMapped(rows, places, true));
        }
    }

    Revision revision() {
        // The two differ if they read the clock.
        Update.require(values.formula().equals(earlier.formula()));
        List<Term.Field> fields =
                values.formula().parts(Term.Field.class).distinct().toList();
        BitSet affected = new BitSet();
        fields.stream()
                .collect(Collectors.groupingBy(
                        Term.Field::path, Collectors.mapping(Term.Field::column, Collectors.toList())))
                .forEach((path, columns) -> affected.or(affected(path, columns)));
        RowChanges changes = update.changesOf(values.table(), affected);
        return new Revision(changes, sink -> compute(fields, changes.rows(), sink), Optional.empty());
    }

    private BitSet affected(JoinPath path, List<Column> columns) {
        BitSet rows = update.changed(columns);
        for (Join join : path.joins().reversed()) {
            rows = childrenOf(rows, join);
            rows.or(update.changed(join));
        }
        return rows;
    }

    private BitSet childrenOf(BitSet parents, Join join) {
        BitSet children = new BitSet();
        if (!parents.isEmpty()) {
            PackedInts index = update.now().index(join).numbers();
            int[] numbers = new int[Rows.BATCH];
            new Parts.Part(0, 0, (int) index.size()).forEachBatch(batch -> {
                index.read(batch, numbers);
                for (int i = 0; i < batch.count(); i++) {
                    if (numbers[i] >= 0 && parents.get(numbers[i])) {
                        children.set(batch.first() + i);
                    }
                }
            });
        }
        return children;
    }

    private void compute(List<Term.Field> fields, int[] rows, ColumnSink sink) {
        Map<Term, Fetched> fetched =
                fields.stream().collect(Collectors.toMap(Function.identity(), field -> fetch(field, rows)));
        Parts.evaluate(
                () -> Kernels.compile(
                        values.formula(),
                        part -> Optional.ofNullable(fetched.get(part)).map(Fetched::reader)),
                values.formula().type(),
                rows.length,
                sink,
                update.crew());
    }

    private Fetched fetch(Term.Field field, int[] rows) {
        int[] starts = IntStream.range(0, rows.length).toArray();
        int[] reached = rows;
        for (Join join : field.path().joins()) {
            int[] parents = update.now().parents(join, reached);
            int[] earlierStarts = starts;
            starts = IntStream.range(0, parents.length)
                    .filter(i -> parents[i] >= 0)
                    .map(i -> earlierStarts[i])
                    .toArray();
            reached = IntStream.of(parents).filter(parent -> parent >= 0).toArray();
        }
        int[] places = new int[rows.length];
        Arrays.fill(places, Rows.MISSING);
        for (int place = 0; place < starts.length; place++) {
            places[starts[place]] = place;
        }
        return new Fetched(update.now().column(field.column(), reached), places);
    }
}
