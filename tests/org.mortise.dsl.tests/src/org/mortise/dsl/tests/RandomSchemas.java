package org.mortise.dsl.tests;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TypeKind;

/** Builds schemas with awkward names and texts. They link, but need not pass validation. */
final class RandomSchemas {
    private static final SchemaFactory FACTORY = SchemaFactory.eINSTANCE;
    private static final List<String> KEYWORDS = SchemaSyntaxTest.keywords().toList();
    private static final List<String> PIECES =
            List.of("a B e 1 2 0 _ . , ' \" \\ - -- /* */ { } ( ) é 名 İ ß 𠮷 € \n \r\n \t \u00A0 \uFEFF".split(" "));

    private final Random random;

    RandomSchemas(long seed) {
        random = new Random(seed);
    }

    Schema schema() {
        Schema schema = FACTORY.createSchema();
        schema.setName(text());
        schema.setDescription(textOrNull());
        FolderSource source = FACTORY.createFolderSource();
        source.setName(text());
        source.setPath(text());
        schema.getSources().add(source);
        Set<String> names = new HashSet<>();
        for (int i = random.nextInt(4); i >= 0; i--) {
            schema.getObjects().add(table(newName(names), source));
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            schema.getJoins().add(join(anyOf(schema.getObjects()), anyOf(schema.getObjects())));
        }
        return schema;
    }

    private Table table(String name, FolderSource source) {
        Table table = FACTORY.createTable();
        table.setName(name);
        table.setDescription(textOrNull());
        table.getTags().addAll(tags());
        FileExtraction csv = FACTORY.createFileExtraction();
        csv.setSource(source);
        csv.setPath(text());
        addOptions(csv.getOptions());
        table.getExtractions().add(csv);
        Set<String> names = new HashSet<>();
        for (int i = random.nextInt(6); i >= 0; i--) {
            table.getColumns().add(column(newName(names)));
        }
        if (random.nextInt(3) == 0) {
            table.setKeep(FACTORY.createKeepLast());
            table.getKeep().setBy(random.nextBoolean() ? anyOf(table.getColumns()) : null);
        }
        return table;
    }

    private Column column(String name) {
        Column column = FACTORY.createColumn();
        column.setName(name);
        column.setType(FACTORY.createColumnType());
        column.getType().setKind(anyOf(TypeKind.VALUES));
        if (column.getType().getKind() == TypeKind.DECIMAL) {
            column.getType().setPrecision(random.nextInt(1, 39));
            column.getType().setScale(random.nextInt(column.getType().getPrecision() + 1));
        }
        column.setKey(random.nextBoolean());
        column.setRequired(random.nextBoolean());
        column.setMeasure(random.nextBoolean());
        column.setSourceName(textOrNull());
        column.setDescription(textOrNull());
        column.getTags().addAll(tags());
        addOptions(column.getOptions());
        return column;
    }

    private List<String> tags() {
        return Stream.generate(this::text)
                .limit(Math.max(0, random.nextInt(-3, 3)))
                .toList();
    }

    private void addOptions(List<ReadOption> options) {
        while (random.nextInt(3) == 0) {
            ReadOption option = FACTORY.createReadOption();
            option.setKind(anyOf(OptionKind.VALUES));
            if (List.of(OptionKind.SKIP, OptionKind.POSITION, OptionKind.WIDTH).contains(option.getKind())) {
                option.setNumber(random.nextInt(5));
            } else if (option.getKind() != OptionKind.NO_HEADER && option.getKind() != OptionKind.TRIM) {
                option.setText(random.nextInt(5) == 0 ? "" : text());
            }
            options.add(option);
        }
    }

    private Join join(DataObject child, DataObject parent) {
        Join join = FACTORY.createJoin();
        join.setChild(child);
        join.setParent(parent);
        for (int i = random.nextInt(2); i >= 0; i--) {
            join.getChildColumns().add(anyOf(child.getColumns()));
            join.getParentColumns().add(anyOf(parent.getColumns()));
        }
        join.setName(textOrNull());
        join.setPreferred(random.nextBoolean());
        return join;
    }

    String text() {
        return Stream.generate(() -> anyOf(random.nextInt(3) == 0 ? KEYWORDS : PIECES))
                .limit(random.nextInt(1, 4))
                .collect(Collectors.joining(random.nextInt(8) == 0 ? " " : ""));
    }

    private String textOrNull() {
        return random.nextInt(3) == 0 ? text() : null;
    }

    private String newName(Set<String> taken) {
        return Stream.generate(this::text)
                .filter(name -> taken.add(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow();
    }

    <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
