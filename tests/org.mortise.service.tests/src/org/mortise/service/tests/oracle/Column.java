package org.mortise.service.tests.oracle;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A column with its data.
 *
 * @param declared the type in the schema, which DuckDB spells in the same way
 * @param values as they stand in the CSV file, or null; for a computed column, just some that it may have
 */
record Column(String name, String declared, Type type, boolean key, List<String> values, Optional<Expression> formula) {
    Column(String name, String declared, Type type, boolean key, List<String> values) {
        this(name, declared, type, key, values, Optional.empty());
    }

    /** A result of an analysis. It borrows its sample values from a column of its type that it reads, if any. */
    static Column computed(String name, Expression value) {
        Type type = value.type();
        Column like = value.parts(Expression.Reference.class)
                .filter(reference -> reference.type().equals(type))
                .map(reference -> reference.place().table().column(reference.column()))
                .findFirst()
                .orElseGet(() -> sample(type));
        return new Column(name, like.declared, type, false, like.values);
    }

    static Column formula(String name, Expression value) {
        Column column = computed(name, value);
        return new Column(name, column.declared, column.type, false, column.values, Optional.of(value));
    }

    private static Column sample(Type type) {
        Domain domain = Domain.OTHERS.stream()
                .filter(other -> other.type().is(type.family()))
                .findFirst()
                .orElseThrow();
        List<String> values = type.isNumber()
                ? List.of("0", "1", "2")
                : IntStream.range(0, 4).mapToObj(domain.value()).toList();
        return new Column("", domain.declared(), type, false, values);
    }

    String declaration() {
        return name + formula.map(value -> " = " + value.text()).orElse(" " + declared + (key ? " key" : ""));
    }
}
