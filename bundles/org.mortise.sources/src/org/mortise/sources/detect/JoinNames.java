package org.mortise.sources.detect;

import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/** Names the joins that a query must choose between, after their columns. */
final class JoinNames {
    /** Words that would need quotes in a query, or say too little. */
    private static final Set<String> POOR_NAMES = Set.of("", "from", "to", "by", "in", "case");

    private final Set<String> taken = new HashSet<>();

    JoinNames(Schema schema) {
        Stream.concat(schema.getObjects().stream(), schema.getJoins().stream())
                .map(Named::getName)
                .filter(Objects::nonNull)
                .forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
    }

    /** @param column the name of the join's last child column */
    String of(Join join, Name column) {
        String role = column.snakeCase();
        String wanted =
                POOR_NAMES.contains(role) ? (role + "_" + snakeCase(join.getParent())).replaceFirst("^_", "") : role;
        String qualified = snakeCase(join.getChild()) + "_" + wanted;
        return Stream.concat(
                        Stream.of(wanted, qualified),
                        Stream.iterate(2, i -> i + 1).map(i -> qualified + "_" + i))
                .filter(name -> !taken.contains(name))
                .findFirst()
                .filter(taken::add)
                .orElseThrow();
    }

    private static String snakeCase(DataObject table) {
        return String.join("_", Name.split(table.getName()));
    }
}
