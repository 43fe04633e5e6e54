package org.mortise.sql.narrow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.column.Link;
import org.mortise.engine.scan.Execution;
import org.mortise.engine.scan.Relation;
import org.mortise.engine.scan.RowCollector;
import org.mortise.engine.scan.RowSet;
import org.mortise.engine.scan.Sieve;
import org.mortise.engine.vector.Rows;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.term.Term;

/**
 * Finds the few rows of large tables that a statement can need, by the engine's filters and join indexes. DuckDB hands
 * no filter to a scan, so it would read them all. It still applies every filter and join itself, so a row too many here
 * changes no result.
 */
public final class Narrowing {
    /** DuckDB reads fewer in no time. */
    private static final int FEWEST_ROWS = 10_000;

    /** Picking more than one row in so many costs more than it saves. */
    private static final int THIN = 6;

    /** The search for joins grows with the square of their number. */
    private static final int MOST_SOURCES = 64;

    /** It may take one in so many parts of the statement's memory. */
    private static final int SHARE_OF_MEMORY = 2;

    private final List<Optional<DataObject>> referenced;
    private final List<Join> declared;
    private final Catalog catalog;
    private final Execution execution;
    private final Map<DataObject, BitSet> needed = new HashMap<>();

    private Narrowing(
            List<Optional<DataObject>> referenced, List<Join> declared, Catalog catalog, Cancellation cancellation) {
        this.referenced = referenced;
        this.declared = declared;
        this.catalog = catalog;
        execution = new Execution(catalog, cancellation, Execution.Mode.FAST);
    }

    /**
     * The rows to read, of those objects for which that is not all.
     *
     * @param referenced for each of the statement's references to tables; nothing for a view
     */
    public static Map<DataObject, BitSet> of(
            List<Select> selects,
            List<Optional<DataObject>> referenced,
            List<Join> declared,
            Catalog catalog,
            Cancellation cancellation) {
        Narrowing narrowing = new Narrowing(referenced, declared, catalog, cancellation);
        for (Select select : selects) {
            try (MemoryBudget own = new MemoryBudget(MemoryBudget.limit() / SHARE_OF_MEMORY, Long.MAX_VALUE, "")) {
                own.spendOn(() -> narrowing.narrow(select));
            } catch (MortiseException _) {
                // It only saves time. A join may have no index, as when a child has several parents.
                cancellation.check();
            }
        }
        return narrowing.needed;
    }

    private Narrowing narrow(Select select) {
        List<Optional<DataObject>> objects = select.sources().stream()
                .map(source -> referenced.get(source.reference()))
                .toList();
        if (objects.size() > MOST_SOURCES || objects.stream().noneMatch(this::mayNarrow)) {
            return this;
        }
        JoinedTables tables = new JoinedTables(select, objects, declared);
        Map<Integer, BitSet> bySource = new HashMap<>();
        // The filters of a child include those of its parents, so the deepest go first.
        List<Integer> sources =
                new ArrayList<>(IntStream.range(0, objects.size()).boxed().toList());
        sources.sort(
                Comparator.comparingInt(source -> -tables.edgesAbove(source).size()));
        for (int source : sources) {
            if (!bySource.containsKey(source) && mayNarrow(objects.get(source))) {
                fewRowsOf(objects.get(source).orElseThrow(), tables.filtersOf(source))
                        .ifPresent(rows -> {
                            bySource.put(source, rows);
                            addParents(tables.edgesAbove(source), bySource);
                        });
            }
        }
        bySource.forEach((source, rows) -> {
            DataObject object = objects.get(source).orElseThrow();
            if (mayNarrow(objects.get(source)) && rows.cardinality() <= catalog.rowCount(object) / 2) {
                needed.put(object, rows);
            }
        });
        return this;
    }

    /** All references to an object share one scan. */
    private boolean mayNarrow(Optional<DataObject> object) {
        return object.isPresent()
                && referenced.indexOf(object) == referenced.lastIndexOf(object)
                && catalog.rowCount(object.get()) >= FEWEST_ROWS;
    }

    private Optional<BitSet> fewRowsOf(DataObject object, List<Term> filters) {
        Relation table = execution.relation(object);
        RowSet all = RowSet.all(table.rowCount());
        if (filters.isEmpty() || Sieve.shareThatPasses(table, all, filters) * THIN > 1) {
            return Optional.empty();
        }
        RowSet found = RowCollector.matching(execution, table, all, filters, Long.MAX_VALUE);
        BitSet rows = new BitSet(all.size());
        Rows batch = new Rows();
        for (int position = 0; position < found.size(); position += batch.count()) {
            mark(found.batch(position, batch), rows);
        }
        return Optional.of(rows);
    }

    private void addParents(List<JoinedTables.Edge> edges, Map<Integer, BitSet> bySource) {
        Rows children = new Rows();
        Rows parents = new Rows();
        for (JoinedTables.Edge edge : edges) {
            Link index = catalog.index(edge.join());
            if (index.targets() < FEWEST_ROWS || !bySource.containsKey(edge.child())) {
                continue;
            }
            BitSet from = bySource.get(edge.child());
            BitSet reached = new BitSet(index.targets());
            for (int row = from.nextSetBit(0); row >= 0; ) {
                int count = 0;
                for (; row >= 0 && count < Rows.BATCH; row = from.nextSetBit(row + 1)) {
                    children.buffer()[count++] = row;
                }
                mark(index.follow(children.setList(count, false), parents), reached);
            }
            bySource.putIfAbsent(edge.parent(), reached);
        }
    }

    private static void mark(Rows batch, BitSet rows) {
        int[] numbers = batch.numbers();
        for (int i = 0; i < batch.count(); i++) {
            if (numbers[i] != Rows.MISSING) {
                rows.set(numbers[i]);
            }
        }
    }
}
