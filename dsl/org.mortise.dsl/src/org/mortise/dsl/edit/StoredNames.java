package org.mortise.dsl.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Table;

/** Keeps the names under which managed tables' rows and columns are stored, and keeps them apart. */
public final class StoredNames {
    private StoredNames() {}

    /** The clause that makes a table of this name managed, with rows of its own. */
    public static String managed(Schema schema, String name) {
        List<String> taken = Schemas.tablesOf(List.of(schema))
                .filter(Table::isManaged)
                .map(Schemas::storedNameOf)
                .toList();
        return "managed"
                + otherThan(taken, name)
                        .map(free -> " from " + Spelling.string(free))
                        .orElse("");
    }

    /** The stored name that a new column of a managed table needs, if its own is taken. */
    static Optional<String> forColumn(Table table, String name) {
        return otherThan(
                Schemas.storedColumnsOf(table).stream()
                        .map(Schemas::sourceNameOf)
                        .toList(),
                name);
    }

    private static Optional<String> otherThan(List<String> taken, String name) {
        return Stream.concat(Stream.of(name), IntStream.iterate(2, n -> n + 1).mapToObj(n -> name + "_" + n))
                .filter(candidate -> taken.stream().noneMatch(candidate::equalsIgnoreCase))
                .findFirst()
                .filter(free -> !free.equals(name));
    }

    /** What lets a managed table keep its rows under a new name. */
    static Optional<TextEdit> keep(Table table, String newName) {
        String stored = Schemas.storedNameOf(table);
        boolean implied = stored.equalsIgnoreCase(newName);
        return implied == (table.getStoredName() == null)
                ? Optional.empty()
                : Optional.of(rewrite(table, implied ? "managed" : "managed from " + Spelling.string(stored)));
    }

    /** Replaces the table's {@code managed} and what belongs to it. */
    static TextEdit rewrite(Table table, String clause) {
        INode first = NodeModelUtils.findNodesForFeature(table, Literals.TABLE__MANAGED)
                .getFirst();
        INode last = NodeModelUtils.findNodesForFeature(table, Literals.TABLE__STORED_NAME).stream()
                .findFirst()
                .orElse(first);
        return new TextEdit(first.getOffset(), last.getEndOffset() - first.getOffset(), clause);
    }
}
