package org.mortise.service.local;

import java.util.List;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.Suggestions;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TypeKind;
import org.mortise.service.JoinDescription.End;
import org.mortise.service.inspect.TableName;

/** Schema texts that a caller passed, parsed and linked. They need not be valid beyond the parts that are asked for. */
record DraftModel(List<SchemaText> texts, ParsedModel parsed) {
    static DraftModel of(List<SchemaText> texts) {
        return new DraftModel(List.copyOf(texts), Diagnostics.requireValid(Language.parseSaved(texts), texts));
    }

    Schema schema(String name) {
        return find(parsed.schemas(), name, "there is no schema called ");
    }

    DataObject object(TableName name) {
        return find(schema(name.schema()).getObjects(), name.table(), "there is no table called ");
    }

    /** For an alias, its target. */
    Table table(TableName name) {
        Table table = Schemas.tableOf(object(name));
        for (Column column : table.getColumns()) {
            DataType type = DataType.of(column);
            if (type.kind() == TypeKind.DECIMAL && type.precision() == 0) {
                throw new MortiseException("the column " + column.getName() + " needs its digits, as in decimal(12,2)");
            }
        }
        return table;
    }

    Table table(End end) {
        return table(new TableName(end.schema(), end.object()));
    }

    static List<Column> columns(DataObject object, List<String> names) {
        return names.stream()
                .map(name -> find(Schemas.columnsOf(object), name, object.getName() + " has no column called "))
                .toList();
    }

    private static <T extends Named> T find(List<T> elements, String name, String refusal) {
        return elements.stream()
                .filter(element -> Names.same(element.getName(), name))
                .findFirst()
                .orElseThrow(() -> new MortiseException(refusal
                        + name
                        + Suggestions.didYouMean(
                                name, elements.stream().map(Named::getName).toList())));
    }
}
