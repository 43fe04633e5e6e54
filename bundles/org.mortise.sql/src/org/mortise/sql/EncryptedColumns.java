package org.mortise.sql;

import java.util.List;
import java.util.stream.IntStream;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Protection;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Schema;

/** Which columns of the tables that SQL reads must not reach a disk in plain form. */
public final class EncryptedColumns {
    private final Protection protection;

    public EncryptedColumns(List<Schema> schemas, SqlReads reads) {
        protection = new Protection(schemas, () -> new Dependencies(schemas, reads));
    }

    public boolean covers(Relation relation, int column) {
        return !protection.isEmpty() && protection.covers(relation.values(column));
    }

    /** Whether any column of these tables is secret, read or not. */
    public boolean touch(Inputs inputs) {
        return inputs.relations().stream()
                .anyMatch(relation ->
                        IntStream.range(0, relation.names().size()).anyMatch(column -> covers(relation, column)));
    }
}
