package org.mortise.model.depend;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Schema;

/** The encrypted columns of a model, and all that is computed from them. None of it may reach a disk in plain form. */
public final class Protection {
    private final Set<Node> nodes = new HashSet<>();

    /** @param dependencies asked only if some column is encrypted */
    public Protection(List<Schema> schemas, Supplier<Dependencies> dependencies) {
        Schemas.tablesOf(schemas)
                .flatMap(table -> table.getColumns().stream())
                .filter(Column::isEncrypted)
                .forEach(column -> nodes.add(new Node.Values(column)));
        if (!nodes.isEmpty()) {
            nodes.addAll(dependencies.get().dependentsOf(nodes));
        }
    }

    public boolean isEmpty() {
        return nodes.isEmpty();
    }

    public boolean covers(Node node) {
        return nodes.contains(node);
    }

    /** What a source gives is secret only if it says so, even where a secret list excludes some of its rows. */
    public boolean covers(Column column) {
        boolean computed = Schemas.isFormula(column) || Schemas.tableOf(column) instanceof DerivedTable;
        return computed ? covers(new Node.Values(column)) : column.isEncrypted();
    }

    public boolean coversAny(List<Column> columns) {
        return columns.stream().anyMatch(this::covers);
    }
}
