package org.mortise.loader.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.engine.column.Link;
import org.mortise.engine.eval.ValueText;
import org.mortise.engine.storage.StoredCatalog;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.loader.LoadListener;
import org.mortise.loader.LoadReport;
import org.mortise.loader.Loader;
import org.mortise.loader.Work;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.LoadType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;

/** A project folder with CSV files and a model, and what a test does to it. */
final class Project {
    private final Path folder;
    private List<Schema> model;
    private long jobs;

    Project(Path folder) {
        this.folder = folder;
    }

    Project file(String name, String... lines) {
        try {
            Files.createDirectories(folder.resolve("data"));
            Files.writeString(folder.resolve("data").resolve(name), String.join("\n", lines) + "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return this;
    }

    /** Sets the model to the schema {@code s} with the source {@code f} and these tables and joins. */
    Project define(String objects) {
        return schemas("schema s source f folder 'data' " + objects);
    }

    Project schemas(String... texts) {
        ParsedModel parsed = Language.parse(IntStream.range(0, texts.length)
                .mapToObj(i -> new SchemaText(i + ".schema", texts[i]))
                .toList());
        assertThat(parsed.hasErrors()).as("%s", parsed.problems()).isFalse();
        model = parsed.schemas();
        return this;
    }

    /** Loads these tables, or all if none is named. */
    LoadReport load(String... names) {
        return load(LoadListener.SILENT, Cancellation.NEVER, names);
    }

    LoadReport load(LoadType type, String... names) {
        return load(type, LoadListener.SILENT, Cancellation.NEVER, names);
    }

    LoadReport load(LoadListener listener, Cancellation cancellation, String... names) {
        return load(LoadType.FULL, listener, cancellation, names);
    }

    private LoadReport load(LoadType type, LoadListener listener, Cancellation cancellation, String... names) {
        List<Table> tables = names.length == 0
                ? tables().toList()
                : Stream.of(names).map(this::table).toList();
        try (Loader loader = Loader.open(folder, listener, cancellation)) {
            return loader.load(++jobs, model, Work.of(tables, type));
        }
    }

    Project loaded() {
        assertThat(load().errors()).isEmpty();
        return this;
    }

    LoadReport indexJoins() {
        try (Loader loader = Loader.open(folder, LoadListener.SILENT, Cancellation.NEVER)) {
            return loader.indexJoins(++jobs, model);
        }
    }

    StoredCatalog open() {
        return StoredCatalog.open(folder, model);
    }

    <T> T read(Function<StoredCatalog, T> reading) {
        try (StoredCatalog catalog = open()) {
            return reading.apply(catalog);
        }
    }

    /** Each row as its values between bars. */
    List<String> rows(String table) {
        return read(catalog -> rows(catalog, table));
    }

    List<String> rows(StoredCatalog catalog, String name) {
        Table table = table(name);
        List<List<String>> columns = table.getColumns().stream()
                .map(column -> values(catalog, table, column))
                .toList();
        return IntStream.range(0, catalog.rowCount(table))
                .mapToObj(row -> String.join(
                        "|", columns.stream().map(values -> values.get(row)).toList()))
                .toList();
    }

    static List<String> values(StoredCatalog catalog, Table table, Column column) {
        Kernel kernel = catalog.column(table, column).reader();
        Rows one = new Rows();
        return IntStream.range(0, catalog.rowCount(table))
                .mapToObj(row -> ValueText.of(DataType.of(column), kernel.evaluate(one.setRun(row, 1)), 0))
                .toList();
    }

    /** The parent row of each child row. */
    List<Integer> parents(int joinNumber) {
        Join join = join(joinNumber);
        return read(catalog -> {
            Link link = catalog.index(join);
            List<Integer> parents = IntStream.range(0, catalog.rowCount(join.getChild()))
                    .mapToObj(row -> (int) link.numbers().get(row))
                    .toList();
            assertThat(link.targets()).isEqualTo(catalog.rowCount(join.getParent()));
            assertThat(parents).filteredOn(parent -> parent < 0).hasSize(link.missing());
            return parents;
        });
    }

    Join join(int number) {
        return model.stream()
                .flatMap(schema -> schema.getJoins().stream())
                .toList()
                .get(number);
    }

    Table table(String name) {
        return tables().filter(table -> table.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Stream<Table> tables() {
        return Schemas.tablesOf(model);
    }

    /** The files in these folders below {@code .mortise}, or in all that hold data. */
    List<Path> files(String... parts) {
        List<Path> files = new ArrayList<>();
        for (String part : parts.length == 0 ? List.of("staging", "engine", "retired") : List.of(parts)) {
            try (Stream<Path> listed = Files.list(folder.resolve(".mortise").resolve(part))) {
                listed.sorted().forEach(files::add);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return files;
    }
}
