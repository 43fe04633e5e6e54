package org.mortise.service.tests.oracle;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.model.LoadType;
import org.mortise.service.Call;
import org.mortise.service.Service;

/** Gets a world's rows into a project, in one of several ways that must all end the same. */
record Loads(World world, Dice dice, Path folder) {
    /** Returns the errors of the last job. */
    List<String> run(Service service) throws IOException {
        int way = dice.below(4);
        if (way == 0) {
            return oneByOne(service);
        }
        if (way == 1) {
            return incrementally(service);
        }
        return service.load(Call.unattended(), Service.EVERYTHING).errors();
    }

    /** Writes the schemas, and a file with all the rows of each table. */
    void write() throws IOException {
        for (String name : world.schemaNames()) {
            Files.writeString(folder.resolve(name + ".schema"), world.schema(name));
        }
        for (Table table : world.tablesWithFiles()) {
            write(table, ".csv", IntStream.range(0, table.rows()).mapToObj(row -> line(table, row, row)));
        }
    }

    /** Joins, formulas and analyses have to follow by themselves, whichever side comes last. */
    private List<String> oneByOne(Service service) {
        return shuffledTables().stream()
                .flatMap(table -> service.load(Call.unattended(), table.fullName()).errors().stream())
                .toList();
    }

    /** The first load lacks the last rows, and has wrong values in some others, which may make a join ambiguous. */
    private List<String> incrementally(Service service) throws IOException {
        for (Table table : world.tablesWithFiles()) {
            int early = table.rows() - dice.below(table.rows() / dice.among(List.of(4, 10, 100)) + 1);
            int chance = table.columns().stream().anyMatch(Column::key) ? dice.among(List.of(0, 2, 15)) : 0;
            Set<Integer> wrong = IntStream.range(0, early)
                    .filter(_ -> dice.percent(chance))
                    .boxed()
                    .collect(Collectors.toSet());
            write(
                    table,
                    ".csv",
                    IntStream.range(0, early)
                            .mapToObj(row -> line(table, row, wrong.contains(row) ? dice.below(table.rows()) : row)));
            write(
                    table,
                    "_new.csv",
                    IntStream.range(0, table.rows())
                            .filter(row -> row >= early || wrong.contains(row))
                            .mapToObj(row -> line(table, row, row)));
        }
        service.load(Call.unattended(), Service.EVERYTHING);
        List<String> errors = List.of();
        List<String> targets = dice.percent(50)
                ? List.of(Service.EVERYTHING)
                : shuffledTables().stream().map(Table::fullName).toList();
        for (String target : targets) {
            errors = service.load(Call.unattended(), target, LoadType.INCREMENTAL)
                    .errors();
        }
        return errors;
    }

    private List<Table> shuffledTables() {
        List<Table> tables = new ArrayList<>(world.tablesWithFiles());
        Collections.shuffle(tables, dice.random());
        return tables;
    }

    private void write(Table table, String ending, Stream<String> lines) throws IOException {
        String header = table.storedColumns().stream().map(Column::name).collect(joining(",", "", "\n"));
        Files.writeString(folder.resolve(table.name() + ending), lines.collect(joining("", header, "")));
    }

    /** The key of one row, with the other values of another. */
    private static String line(Table table, int keyRow, int valueRow) {
        return table.storedColumns().stream()
                .map(column -> column.values().get(column.key() ? keyRow : valueRow))
                .map(value -> value == null ? "" : '"' + value.replace("\"", "\"\"") + '"')
                .collect(joining(",", "", "\n"));
    }
}
