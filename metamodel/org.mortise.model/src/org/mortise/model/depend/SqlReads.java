package org.mortise.model.depend;

import java.util.List;
import org.mortise.model.schema.SqlObject;

/** Finds what the SQL of an object reads. */
@FunctionalInterface
public interface SqlReads {
    SqlReads NONE = _ -> List.of();

    /**
     * The edges into the object's staged rows and into its columns.
     *
     * @throws org.mortise.model.ModelException if the SQL cannot be understood
     */
    List<Edge> of(SqlObject object);
}
