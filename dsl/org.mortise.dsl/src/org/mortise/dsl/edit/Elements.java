package org.mortise.dsl.edit;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.mortise.dsl.Language;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnType;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.Pick;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;

/** Builds new elements for {@link SchemaEdits}. They may refer to parsed ones, which stay as they are. */
public final class Elements {
    private static final SchemaFactory FACTORY = SchemaFactory.eINSTANCE;

    private Elements() {}

    public static FolderSource source(String name, String folder) {
        FolderSource source = FACTORY.createFolderSource();
        source.setName(name);
        source.setPath(folder);
        return source;
    }

    /** @param columns new ones */
    public static Table table(String name, Source source, String file, List<Column> columns) {
        FileExtraction extraction = FACTORY.createFileExtraction();
        extraction.setSource(source);
        extraction.setPath(file);
        Table table = FACTORY.createTable();
        table.setName(name);
        table.getExtractions().add(extraction);
        table.getColumns().addAll(columns);
        return table;
    }

    public static Column column(String name, DataType type) {
        ColumnType written = FACTORY.createColumnType();
        written.setKind(type.kind());
        written.setPrecision(type.precision());
        written.setScale(type.scale());
        Column column = FACTORY.createColumn();
        column.setName(name);
        column.setType(written);
        return column;
    }

    /** @throws MortiseException if the text is not one expression */
    public static Column formula(String name, String expression) {
        Column column = FACTORY.createColumn();
        column.setName(name);
        column.setFormula(Language.parseExpression(expression));
        return column;
    }

    public static Pick pick(boolean last, List<Column> by) {
        Pick pick = FACTORY.createPick();
        pick.setLast(last);
        for (Column column : by) {
            pick.getBy().add(FACTORY.createColumnReference());
            pick.getBy().getLast().setValue(column);
        }
        return pick;
    }

    /** A join between two objects, of which either may be an alias. Without columns it needs a condition. */
    public static Join join(
            DataObject child, List<Column> childColumns, DataObject parent, List<Column> parentColumns) {
        Join join = FACTORY.createJoin();
        join.setChild(child);
        join.getChildColumns().addAll(childColumns);
        join.setParent(parent);
        join.getParentColumns().addAll(parentColumns);
        return join;
    }

    /** A join between the tables of the columns, of which each side has at least one. */
    public static Join join(List<Column> childColumns, List<Column> parentColumns) {
        return join(
                (DataObject) childColumns.getFirst().eContainer(),
                childColumns,
                (DataObject) parentColumns.getFirst().eContainer(),
                parentColumns);
    }

    /** @param text null for an option that takes none */
    public static ReadOption option(OptionKind kind, String text) {
        ReadOption option = FACTORY.createReadOption();
        option.setKind(kind);
        option.setText(text);
        return option;
    }

    public static ReadOption number(OptionKind kind, int number) {
        ReadOption option = option(kind, null);
        option.setNumber(number);
        return option;
    }

    /** The name if none of the others has it, and otherwise the first free one of name_2, name_3 and so on. */
    public static String freeName(String name, Collection<? extends Named> others) {
        Set<String> taken = others.stream()
                .filter(other -> other.getName() != null)
                .map(other -> Spelling.fold(other.getName()))
                .collect(Collectors.toSet());
        String free = name;
        for (int number = 2; taken.contains(Spelling.fold(free)); number++) {
            free = name + "_" + number;
        }
        return free;
    }
}
