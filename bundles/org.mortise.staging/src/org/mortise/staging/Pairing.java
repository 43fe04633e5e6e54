package org.mortise.staging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;

/** Hands each stored table to at most one table of a model. */
final class Pairing {
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparing(Candidate::sameColumns)
            .thenComparing(Candidate::sameName)
            .thenComparing(Candidate::columnsFound)
            .reversed();

    private final List<TableData> stored;
    private final Map<Origin, List<TableData>> byOrigin;
    private final Map<Table, TableData> fitting = new HashMap<>();
    private final Map<Table, TableData> outdated = new HashMap<>();
    private final Map<Table, Origin> origins = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    private record Candidate(Table table, TableData data, boolean sameColumns, boolean sameName, long columnsFound) {
        static Candidate of(Table table, TableData data) {
            Set<ColumnOrigin> wanted = columnsOf(table);
            Set<ColumnOrigin> stored = columnsOf(data);
            long found = wanted.stream().filter(stored::contains).count();
            return new Candidate(
                    table, data, wanted.equals(stored), data.lastName().names(table), found);
        }
    }

    Pairing(List<Schema> model, List<Table> tables, List<TableData> stored) {
        this.stored = stored;
        byOrigin = stored.stream().collect(Collectors.groupingBy(TableData::origin));
        List<Table> plain = tables.stream()
                .filter(table -> !(table instanceof DerivedTable))
                .toList();
        plain.forEach(table -> origins.put(table, Origin.of(table)));
        pairByOrigin(plain, origins::get);
        List<Table> managed = plain.stream().filter(Table::isManaged).toList();
        pairManaged(managed);
        pairUniquely(managed, (table, data) -> followsItsSchema(table, data, model), outdated);
        if (plain.size() < tables.size()
                && stored.stream().anyMatch(data -> data.origin().isDerived())) {
            pairDerived(
                    new JoinGraph(model),
                    tables.stream().filter(DerivedTable.class::isInstance).toList());
        }
        pairUniquely(tables, (table, data) -> data.lastName().names(table), outdated);
    }

    Map<Table, TableData> fitting() {
        return fitting;
    }

    /** Data that a table had before its definition changed. */
    Map<Table, TableData> outdated() {
        return outdated;
    }

    /** The origin that a table with fitting data has under the model's names. */
    Origin originOf(Table table) {
        return origins.get(table);
    }

    private void pairByOrigin(List<Table> tables, Function<Table, Origin> originOf) {
        List<Candidate> candidates = new ArrayList<>();
        for (Table table : tables) {
            // Dropping a column that goes by position would hand its values to the next one.
            boolean positional = Schemas.storedColumnsOf(table).stream().anyMatch(CsvOptions::goesByPosition);
            byOrigin.getOrDefault(originOf.apply(table), List.of()).stream()
                    .filter(data -> !positional
                            || data.columns().size()
                                    == Schemas.storedColumnsOf(table).size())
                    .forEach(data -> candidates.add(Candidate.of(table, data)));
        }
        candidates.sort(BEST_FIRST);
        // A table keeps the data of its name, unless other data has just its columns: then names were exchanged.
        Set<Table> exact = candidates.stream()
                .filter(candidate -> candidate.sameColumns() && !candidate.sameName())
                .map(Candidate::table)
                .collect(Collectors.toSet());
        Set<String> wantedExactly = candidates.stream()
                .filter(candidate -> candidate.sameColumns() && !candidate.sameName())
                .map(candidate -> candidate.data().id())
                .collect(Collectors.toSet());
        candidates.stream()
                .filter(candidate -> candidate.sameName()
                        && (candidate.sameColumns()
                                || !exact.contains(candidate.table())
                                || !wantedExactly.contains(candidate.data().id())))
                .forEach(candidate -> give(candidate.table(), candidate.data(), fitting));
        candidates.forEach(candidate -> give(candidate.table(), candidate.data(), fitting));
    }

    /** A managed table may have got another key, or have been renamed with no {@code from}, as may its schema. */
    private void pairManaged(List<Table> tables) {
        pairUniquely(tables, (table, data) -> origins.get(table).hasPlaceOf(data.origin()), outdated);
        BiPredicate<Table, TableData> continues = (table, data) -> data.origin().isManaged()
                && data.origin().key().equals(origins.get(table).key())
                && columnsOf(table).containsAll(columnsOf(data))
                && keepsItsPlace(table, data, tables);
        pairUniquely(
                tables,
                continues.and((table, data) ->
                        data.origin().path().equals(origins.get(table).path())),
                fitting);
        pairUniquely(tables, continues.and((table, data) -> columnsOf(table).equals(columnsOf(data))), fitting);
        pairUniquely(tables, continues, fitting);
    }

    /** Rows that wait for a rebuild stay with their table when its schema is renamed. */
    private boolean followsItsSchema(Table table, TableData data, List<Schema> model) {
        return data.origin().isManaged()
                && data.origin().path().equals(origins.get(table).path())
                && model.stream().noneMatch(schema -> data.origin().source().equalsIgnoreCase(schema.getName()));
    }

    /** Among tables with the same columns, another order suggests that more than one name has moved. */
    private boolean keepsItsPlace(Table table, TableData data, List<Table> tables) {
        return tables.stream()
                .filter(twin -> fitting.containsKey(twin)
                        && twin.getStoredName() == null
                        && twin.eContainer() == table.eContainer()
                        && columnsOf(fitting.get(twin)).equals(columnsOf(data)))
                .allMatch(twin -> tables.indexOf(twin) < tables.indexOf(table)
                        == stored.indexOf(fitting.get(twin)) < stored.indexOf(data));
    }

    /** A stored digest holds the names that its inputs had, so each input is paired before those that read it. */
    private void pairDerived(JoinGraph graph, List<Table> tables) {
        Map<Table, List<Table>> inputs = new HashMap<>();
        for (Table table : tables) {
            List<Table> read = new ArrayList<>();
            originOf(table, graph, input -> {
                        read.add(input);
                        return TableData.Name.of(input);
                    })
                    .ifPresent(origin -> origins.put(table, origin));
            inputs.put(table, read);
        }
        Map<Integer, List<Table>> levels = tables.stream()
                .filter(origins::containsKey)
                .collect(Collectors.groupingBy(table -> inputs.get(table).size()));
        // Inputs are listed with their own inputs, so a reader has more of them than anything that it reads.
        levels.keySet().stream()
                .sorted()
                .forEach(level -> pairByOrigin(
                        levels.get(level),
                        table -> inputs.get(table).stream()
                                        .allMatch(input -> formerName(input).names(input))
                                ? origins.get(table)
                                : originOf(table, graph, this::formerName).orElseThrow()));
    }

    private TableData.Name formerName(Table table) {
        TableData data = fitting.getOrDefault(table, outdated.get(table));
        return data == null ? TableData.Name.of(table) : data.lastName();
    }

    /** Nothing for a draft's faulty definition. */
    private static Optional<Origin> originOf(Table table, JoinGraph graph, Function<Table, TableData.Name> names) {
        if (table.getColumns().stream().anyMatch(column -> column.getType() == null)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Origin.of(table, new Signatures(graph, names)::of));
        } catch (MortiseException _) {
            return Optional.empty();
        }
    }

    /** Pairs what is left, where neither side has a choice. */
    private void pairUniquely(List<Table> tables, BiPredicate<Table, TableData> suits, Map<Table, TableData> into) {
        List<Table> left = tables.stream().filter(table -> !isServed(table)).toList();
        Map<Table, List<TableData>> offers = new HashMap<>();
        for (TableData data : stored) {
            if (!taken.contains(data.id())) {
                List<Table> takers =
                        left.stream().filter(table -> suits.test(table, data)).toList();
                if (takers.size() == 1) {
                    offers.computeIfAbsent(takers.getFirst(), _ -> new ArrayList<>())
                            .add(data);
                }
            }
        }
        offers.forEach((table, data) -> {
            if (data.size() == 1) {
                give(table, data.getFirst(), into);
            }
        });
    }

    private void give(Table table, TableData data, Map<Table, TableData> into) {
        if (!isServed(table) && taken.add(data.id())) {
            into.put(table, data);
        }
    }

    private boolean isServed(Table table) {
        return fitting.containsKey(table) || outdated.containsKey(table);
    }

    private static Set<ColumnOrigin> columnsOf(Table table) {
        return Schemas.storedColumnsOf(table).stream().map(ColumnOrigin::of).collect(Collectors.toSet());
    }

    private static Set<ColumnOrigin> columnsOf(TableData data) {
        return data.columns().stream().map(TableData.StagedColumn::origin).collect(Collectors.toSet());
    }
}
