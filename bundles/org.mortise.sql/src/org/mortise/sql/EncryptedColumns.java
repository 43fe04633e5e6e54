package org.mortise.sql;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.mortise.model.Schemas;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Node;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Schema;

/** The encrypted columns of a model, and all that is computed from them. None of it may reach a disk in plain form. */
public final class EncryptedColumns {
    private final Set<Node> nodes = new HashSet<>();

    public EncryptedColumns(List<Schema> schemas, SqlReads reads) {
        Schemas.tablesOf(schemas)
                .flatMap(table -> table.getColumns().stream())
                .filter(Column::isEncrypted)
                .forEach(column -> nodes.add(new Node.Values(column)));
        if (!nodes.isEmpty()) {
            nodes.addAll(new Dependencies(schemas, reads).dependentsOf(nodes));
        }
    }

    public boolean covers(Relation relation, int column) {
        return !nodes.isEmpty() && nodes.contains(relation.values(column));
    }

    /** Whether any column of these tables is secret, read or not. */
    public boolean touch(Inputs inputs) {
        return inputs.relations().stream()
                .anyMatch(relation ->
                        IntStream.range(0, relation.names().size()).anyMatch(column -> covers(relation, column)));
    }
}
