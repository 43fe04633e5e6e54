package org.mortise.service.tests.oracle;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** @param where conditions that must all hold, as also in {@code having} */
record Query(
        boolean distinct,
        List<Expression> items,
        Optional<Table> from,
        List<Expression> where,
        List<Expression> having,
        Order order,
        boolean withEmptyGroups) {

    record Order(List<Key> keys, OptionalInt limit, int offset) {}

    record Key(Expression value, boolean descending, boolean nullsFirst) {
        String direction() {
            return (descending ? " desc" : "") + (nullsFirst ? " nulls first" : "");
        }
    }

    /** The expressions that have a value for each row of the result. */
    Stream<Expression> outputs() {
        return Stream.of(items.stream(), having.stream(), order.keys().stream().map(Key::value))
                .flatMap(expressions -> expressions);
    }

    <T extends Expression> Stream<T> parts(Class<T> kind) {
        return Stream.concat(outputs(), where.stream()).flatMap(expression -> expression.parts(kind));
    }

    boolean mayOverflow() {
        return parts(Expression.Aggregate.class)
                .anyMatch(aggregate -> aggregate.function().equals("sum")
                        && aggregate.type().isExact()
                        && aggregate.type().width() > 38);
    }

    String text() {
        return IntStream.range(0, items.size())
                        .mapToObj(i -> items.get(i).text() + " as r" + i)
                        .collect(joining(", ", distinct ? "select distinct " : "select ", ""))
                + from.map(table -> " from " + table).orElse("")
                + clause(" where ", " and ", where.stream().map(Expression::text))
                + clause(" having ", " and ", having.stream().map(Expression::text))
                + clause(" order by ", ", ", order.keys().stream().map(key -> nameOf(key.value()) + key.direction()))
                + clause(" limit ", "", order.limit().stream().mapToObj(Integer::toString))
                + (order.offset() > 0 ? " offset " + order.offset() : "")
                + (withEmptyGroups ? " with empty groups" : "");
    }

    /** Items are named in each of the three ways. */
    private String nameOf(Expression value) {
        int position = items.indexOf(value);
        return position == 0 ? "1" : position % 2 == 1 ? "r" + position : value.text();
    }

    /** The parts after a keyword, or nothing if there are none. */
    static String clause(String keyword, String separator, Stream<String> parts) {
        String text = parts.collect(joining(separator));
        return text.isEmpty() ? "" : keyword + text;
    }
}
