package org.mortise.sql;

import java.util.List;
import java.util.stream.IntStream;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.Suggestions;
import org.mortise.model.schema.Column;

/**
 * A column to be filled from a result.
 *
 * @param position that of the result's column
 */
public record Output(String name, int position, DataType type, boolean required) {
    /** A result's columns, each with the type that is nearest to its own. */
    public static List<Output> of(List<SqlColumn> given) {
        return IntStream.range(0, given.size())
                .mapToObj(i -> new Output(given.get(i).name(), i, given.get(i).type(), false))
                .toList();
    }

    /**
     * A table's columns, each from the result's column of its name.
     *
     * @throws ModelException at the first that has none, or one of another kind
     */
    public static List<Output> of(List<Column> declared, List<SqlColumn> given) {
        return declared.stream().map(column -> of(column, given)).toList();
    }

    public static String repeated(String name) {
        return "the SQL gives several columns called " + name + "; rename one with as";
    }

    private static Output of(Column column, List<SqlColumn> given) {
        String name = Schemas.sourceNameOf(column);
        int[] positions = IntStream.range(0, given.size())
                .filter(i -> Usage.fold(given.get(i).name()).equals(Usage.fold(name)))
                .toArray();
        if (positions.length == 0) {
            throw new ModelException(
                    column,
                    "the SQL gives no column called " + name
                            + Suggestions.didYouMean(
                                    name, given.stream().map(SqlColumn::name).toList()));
        }
        if (positions.length > 1) {
            throw new ModelException(column, repeated(name));
        }
        SqlColumn source = given.get(positions[0]);
        DataType type = DataType.of(column);
        if (!source.mayBecome(type)) {
            throw new ModelException(
                    column,
                    "the SQL gives " + name + " as " + source.type() + ", not " + type
                            + "; change the column's type, or cast it in the SQL");
        }
        return new Output(column.getName(), positions[0], type, Schemas.isRequired(column));
    }
}
