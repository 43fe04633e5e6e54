package org.mortise.model.depend;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.mortise.model.DataType;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SqlObject;

/** Understands the SQL of objects. The language and the graph know no SQL, so their callers hand them one. */
@FunctionalInterface
public interface SqlReads {
    SqlReads NONE = (_, _) -> List.of();

    /**
     * A column that the SQL gives.
     *
     * @param mayBecome whether a column of another type could take its values too
     */
    record Given(String name, DataType type, Predicate<DataType> mayBecome) {}

    /**
     * The edges into the object's staged rows and into its columns.
     *
     * @param schemas all of the project
     * @throws ModelException if the SQL cannot be understood
     */
    List<Edge> of(SqlObject object, List<Schema> schemas);

    /** @throws ModelException for the first fault that shows with no data and no cluster */
    default void check(SqlObject object, List<Schema> schemas) {}

    /** Nothing if the SQL has a fault, or only a cluster can tell. */
    default Optional<List<Given>> columnsOf(SqlObject object, List<Schema> schemas) {
        return Optional.empty();
    }
}
