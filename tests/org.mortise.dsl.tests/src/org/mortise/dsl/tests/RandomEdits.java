package org.mortise.dsl.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Described;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.Tagged;

/** Asks for random changes, and makes each by hand in a copy of the model, which is what the text must then mean. */
final class RandomEdits {
    private static final List<DataType> TYPES =
            List.of(DataType.LONG, DataType.INT, DataType.TEXT, DataType.decimal(9, 2), DataType.decimal(12, 0));

    private final Random random;
    private final RandomSchemas words;
    private final ParsedModel model;
    private final SchemaEdits edits;
    private final EcoreUtil.Copier twins = new EcoreUtil.Copier();
    private final List<Schema> expected;
    private final List<Table> duplicated = new ArrayList<>();

    RandomEdits(ParsedModel model, long seed) {
        this.model = model;
        random = new Random(seed);
        words = new RandomSchemas(seed);
        edits = new SchemaEdits(model);
        expected = List.copyOf(twins.copyAll(model.schemas()));
        twins.copyReferences();
    }

    SchemaEdits edits() {
        return edits;
    }

    List<Schema> expected() {
        return expected;
    }

    /** The tables whose text, with its comments, is now there twice. */
    List<Table> duplicated() {
        return duplicated;
    }

    void make() {
        switch (random.nextInt(11)) {
            case 0 -> deleteSome();
            case 1 -> all(Join.class).stream().skip(random.nextInt(3)).limit(2).forEach(this::changeJoin);
            case 2 -> addDeclarations();
            case 3 -> duplicate();
            case 5 -> duplicateColumn();
            case 6 -> all(Join.class).stream().skip(random.nextInt(3)).limit(1).forEach(this::prefer);
            case 4 -> addJoin();
            default -> changeTable(any(Table.class));
        }
    }

    private void changeTable(Table table) {
        for (int i = random.nextInt(5); i >= 0; i--) {
            Column column = words.anyOf(table.getColumns());
            switch (random.nextInt(7)) {
                case 0 -> addColumn(table);
                case 1 -> {
                    int index = random.nextInt(twin(table).getColumns().size());
                    edits.moveColumn(column, index);
                    twin(table).getColumns().move(index, twin(column));
                }
                case 2 -> describe(words.anyOf(List.of(table, column, Schemas.schemaOf(table))));
                case 3 -> tag(random.nextBoolean() ? table : column);
                case 4 -> changeReading(table, column);
                default -> changeColumn(column);
            }
        }
    }

    private void changeColumn(Column column) {
        boolean on = random.nextBoolean();
        Column twin = twin(column);
        switch (random.nextInt(6)) {
            case 0 -> {
                edits.setKey(column, on);
                twin.setKey(on);
            }
            case 1 -> {
                edits.setRequired(column, on);
                twin.setRequired(on);
            }
            case 2 -> {
                edits.setMeasure(column, on);
                twin.setMeasure(on);
            }
            case 3 -> optional(name -> edits.setSourceName(column, name), twin::setSourceName);
            case 4 -> options(some -> edits.setOptions(column, some), twin.getOptions());
            default -> {
                DataType type = words.anyOf(TYPES);
                edits.setType(column, type);
                twin.setType(Elements.column("", type).getType());
            }
        }
    }

    private void changeReading(Table table, Column column) {
        var csv = (FileExtraction) twin(table).getExtractions().getFirst();
        var source = (FolderSource) words.anyOf(Schemas.schemaOf(table).getSources());
        String path = words.text();
        switch (random.nextInt(6)) {
            case 0 -> {
                edits.setFile(table, path);
                csv.setPath(path);
            }
            case 1 -> {
                edits.setSource(table, source);
                csv.setSource(twin(source));
            }
            case 2 -> {
                edits.setFolder(source, path);
                twin(source).setPath(path);
            }
            case 3 -> {
                edits.removeKeepRule(table);
                twin(table).setKeep(null);
            }
            case 4 -> options(some -> edits.setOptions(table, some), csv.getOptions());
            default -> {
                Column by = random.nextBoolean() ? column : null;
                edits.keepLast(table, by);
                twin(table).setKeep(SchemaFactory.eINSTANCE.createKeepLast());
                twin(table).getKeep().setBy(twin(by));
            }
        }
    }

    private void options(Consumer<List<ReadOption>> ask, List<ReadOption> twin) {
        List<ReadOption> options = Stream.of(
                        Elements.option(OptionKind.TRIM, null),
                        Elements.option(OptionKind.NULL, "n/a"),
                        Elements.option(OptionKind.NULL, words.text()),
                        Elements.option(OptionKind.DECIMAL, ","))
                .filter(_ -> random.nextInt(3) == 0)
                .toList();
        ask.accept(options);
        twin.clear();
        twin.addAll(EcoreUtil.copyAll(options));
    }

    private void describe(Described element) {
        optional(text -> edits.setDescription(element, text), twin(element)::setDescription);
    }

    private void tag(Tagged element) {
        List<String> tags = Stream.of("a", "b", words.text())
                .filter(_ -> random.nextBoolean())
                .toList();
        edits.setTags(element, tags);
        twin(element).getTags().clear();
        twin(element).getTags().addAll(tags);
    }

    private void addColumn(Table table) {
        Column column = Elements.column(name(), words.anyOf(TYPES));
        int index = random.nextInt(twin(table).getColumns().size() + 1);
        edits.addColumn(table, column, index);
        twin(table).getColumns().add(index, EcoreUtil.copy(column));
    }

    private void duplicate() {
        Table table = any(Table.class);
        Table copy = EcoreUtil.copy(twin(table));
        copy.setName(name());
        edits.duplicate(table, copy.getName());
        List<DataObject> tables = Schemas.schemaOf(twin(table)).getObjects();
        tables.add(tables.indexOf(twin(table)) + 1, copy);
        duplicated.add(table);
    }

    private void duplicateColumn() {
        Column column = any(Column.class);
        Column copy = EcoreUtil.copy(column);
        copy.setName(name());
        copy.setKey(false);
        copy.setSourceName(Schemas.sourceNameOf(column));
        edits.duplicate(column, copy.getName());
        List<Column> columns = ((DataObject) twin(column).eContainer()).getColumns();
        columns.add(columns.indexOf(twin(column)) + 1, copy);
    }

    private void prefer(Join join) {
        edits.setPreferred(join, true);
        all(Join.class).stream()
                .filter(other -> other.getChild() == join.getChild() && other.getParent() == join.getParent())
                .forEach(other -> twin(other).setPreferred(other == join));
    }

    private void addDeclarations() {
        Schema schema = words.anyOf(model.schemas());
        FolderSource source = Elements.source(name(), words.text());
        List<Column> columns = List.of(Elements.column(name(), DataType.LONG), Elements.column(name(), DataType.INT));
        Table table = Elements.table(name(), source, words.text(), columns);
        table.setDescription(random.nextBoolean() ? words.text() : null);
        Join join = Elements.join(columns.subList(0, 1), columns.subList(1, 2));
        edits.add(schema, source).add(schema, table).add(schema, join);
        twins.copyAll(List.of(source, table, join));
        twin(schema).getSources().add(twin(source));
        twin(schema).getObjects().add(twin(table));
        twin(schema).getJoins().add(twinOfEnds(join));
        twin(table).getExtractions().getFirst().setSource(twin(source));
    }

    private void addJoin() {
        Join join = newJoin(any(Table.class));
        edits.addJoin(join);
        Schemas.schemaOf(twin(join.getChild())).getJoins().add(twinOfEnds(join));
    }

    private void changeJoin(Join join) {
        if (random.nextBoolean()) {
            optional(name -> edits.setName(join, name), twin(join)::setName, name());
            edits.setPreferred(join, false);
            twin(join).setPreferred(false);
        } else {
            Join wanted = newJoin(words.anyOf(((Schema) join.eContainer()).getObjects()));
            edits.change(join, wanted);
            EcoreUtil.replace(twin(join), twinOfEnds(wanted));
        }
    }

    private Join newJoin(DataObject child) {
        Table parent = any(Table.class);
        int pairs = random.nextInt(4) == 0 ? 2 : 1;
        Join join = Elements.join(
                Stream.generate(() -> words.anyOf(child.getColumns()))
                        .limit(pairs)
                        .toList(),
                Stream.generate(() -> words.anyOf(parent.getColumns()))
                        .limit(pairs)
                        .toList());
        join.setName(random.nextBoolean() ? name() : null);
        return join;
    }

    private Join twinOfEnds(Join join) {
        Join twin = Elements.join(
                join.getChildColumns().stream().map(this::twin).toList(),
                join.getParentColumns().stream().map(this::twin).toList());
        twin.setName(join.getName());
        return twin;
    }

    private void deleteSome() {
        List<EObject> chosen = new ArrayList<>();
        Stream.generate(() -> any(Column.class)).limit(random.nextInt(4)).forEach(chosen::add);
        all(Join.class).stream().filter(_ -> random.nextInt(5) == 0).forEach(chosen::add);
        all(Table.class).stream().skip(1).filter(_ -> random.nextInt(6) == 0).forEach(chosen::add);
        all(Source.class).stream().filter(this::isUnused).forEach(chosen::add);
        edits.delete(chosen);
        chosen.forEach(element -> EcoreUtil.remove(twin(element)));
        for (Schema schema : expected) {
            schema.getJoins().removeIf(join -> join.eCrossReferences().stream().anyMatch(this::isGone));
        }
        for (Table table : all(Table.class)) {
            Table twin = twin(table);
            Column by = twin.getKeep() == null ? null : twin.getKeep().getBy();
            if (by != null && isGone(by) || Schemas.keyOf(twin).isEmpty()) {
                twin.setKeep(null);
            }
        }
    }

    private boolean isUnused(Source source) {
        return all(Table.class).stream()
                .noneMatch(table -> table.getExtractions().getFirst().getSource() == source);
    }

    private boolean isGone(EObject twin) {
        return !(EcoreUtil.getRootContainer(twin) instanceof Schema);
    }

    private void optional(Consumer<String> ask, Consumer<String> set) {
        optional(ask, set, words.text());
    }

    private void optional(Consumer<String> ask, Consumer<String> set, String text) {
        boolean none = random.nextInt(3) == 0;
        ask.accept(none ? "" : text);
        set.accept(none ? null : text);
    }

    String name() {
        return Stream.generate(words::text)
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElseThrow();
    }

    <T> T any(Class<T> type) {
        return words.anyOf(all(type));
    }

    private <T> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        EcoreUtil.getAllContents(model.schemas()).forEachRemaining(element -> {
            if (type.isInstance(element)) {
                found.add(type.cast(element));
            }
        });
        return found;
    }

    @SuppressWarnings("unchecked")
    <T extends EObject> T twin(T element) {
        return (T) twins.get(element);
    }
}
