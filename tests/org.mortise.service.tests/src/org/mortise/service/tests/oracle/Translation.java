package org.mortise.service.tests.oracle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.service.tests.oracle.Expression.Aggregate;
import org.mortise.service.tests.oracle.Expression.Call;
import org.mortise.service.tests.oracle.Expression.Share;
import org.mortise.service.tests.oracle.Type.Family;

/**
 * What a query means, as SQL. It is written from the manual alone, and must never use the product's code for paths or
 * grains. The SQL selects the items and then the sort keys, and leaves the limit and offset to the comparison.
 */
final class Translation {
    private final Query query;
    private final Routes routes;
    private final Reading reading;
    private final List<Aggregate> aggregates;
    private final List<Expression> groups;

    private Translation(World world, Query query) {
        this.query = query;
        routes = new Routes(world);
        reading = new Reading(routes, query);
        aggregates = query.parts(Aggregate.class).distinct().toList();
        groups = query.items().stream()
                .filter(item -> !item.hasAggregate() && !item.isConstant())
                .distinct()
                .toList();
    }

    /** @throws NoAnswer if the query must be refused, or the rules leave its meaning open */
    static String sql(World world, Query query) {
        Translation translation = new Translation(world, query);
        String rows = translation.aggregates.isEmpty() ? translation.listing() : translation.grouping();
        List<Query.Key> keys = query.order().keys();
        return "select " + (query.distinct() ? "distinct " : "") + "* from (" + rows + ")"
                + Query.clause(
                        "\norder by ",
                        ", ",
                        IntStream.range(0, keys.size())
                                .mapToObj(i -> query.items().size()
                                        + i
                                        + 1
                                        + keys.get(i).direction()));
    }

    private List<String> columns(Function<Expression, String> sql) {
        return Stream.concat(
                        query.items().stream(), query.order().keys().stream().map(Query.Key::value))
                .map(sql)
                .toList();
    }

    private String listing() {
        List<Place> places = reading.places(
                Stream.concat(query.outputs(), query.where().stream()).toList());
        Rows rows = new Rows(reading, query.from().orElseGet(() -> reading.base(places)));
        return rows.select(columns(rows::sql), rows.sql(query.where()));
    }

    /** Each aggregate is a subquery of its own, and all are joined to the groups that any of them has. */
    private String grouping() {
        List<String> subqueries = new ArrayList<>();
        List<String> groupSources = new ArrayList<>();
        StringBuilder joins = new StringBuilder();
        String names = each(groups, "g%s", ", ");
        for (int i = 0; i < aggregates.size(); i++) {
            subqueries.add("a" + i + " as (" + aggregation(aggregates.get(i), groups) + ")");
            groupSources.add("select " + names + " from a" + i);
            String same = each(groups, "k.g%1$s is not distinct from a" + i + ".g%1$s", " and ");
            joins.append(" left join a" + i + " on " + (groups.isEmpty() ? "true" : same));
        }
        EmptyGroups empty = new EmptyGroups(reading, groups);
        if (!groups.isEmpty() && empty.areWanted()) {
            groupSources.add(empty.sql());
        }
        subqueries.add("k as (" + (groups.isEmpty() ? "select 1" : String.join(" union ", groupSources)) + ")");
        return "with " + String.join(",\n", subqueries) + "\nselect " + String.join(", ", columns(this::ofGroup))
                + " from k" + joins
                + Query.clause(" where ", " and ", query.having().stream().map(this::ofGroup));
    }

    private static String each(List<Expression> groups, String format, String separator) {
        return IntStream.range(0, groups.size())
                .mapToObj(i -> format.formatted(i))
                .collect(joining(separator));
    }

    private String ofGroup(Expression expression) {
        if (groups.contains(expression)) {
            return "k.g" + groups.indexOf(expression);
        }
        return switch (expression) {
            case Aggregate aggregate -> {
                String value = "a" + aggregates.indexOf(aggregate) + ".result";
                yield aggregate.function().equals("count") ? "coalesce(" + value + ", 0)" : value;
            }
            case Share(Aggregate of) -> "(" + ofGroup(of) + " / (" + aggregation(of, List.of()) + "))";
            case Call call -> call.sql(this::ofGroup);
            default -> throw new IllegalArgumentException("no value of a group: " + expression.text());
        };
    }

    private String aggregation(Aggregate aggregate, List<Expression> by) {
        Optional<Place> grain = reading.grain(aggregate);
        List<Place> places = reading.places(Stream.of(aggregate.operands(), by, query.where())
                .flatMap(List::stream)
                .toList());
        if (grain.isEmpty()
                && reading.bases(reading.places(aggregate.operands())).size() > 1) {
            throw NoAnswer.undecided("several bases for an argument, of which a group or condition may name one");
        }
        Rows rows = grain.isPresent() ? rowsOf(grain.get(), places) : new Rows(reading, reading.base(places));
        List<String> values = new ArrayList<>();
        for (Expression group : by) {
            values.add(rows.sql(group) + " as g" + values.size());
        }
        values.add(aggregate.argument().map(rows::sql).orElse("1") + " as v");
        List<String> conditions = new ArrayList<>(rows.sql(query.where()));
        grain.map(rows::number).ifPresent(number -> {
            values.add(number);
            conditions.add(number + " is not null");
        });
        return "select " + each(by, "g%s, ", "") + function(aggregate) + " as result from (select distinct * from ("
                + rows.select(values, conditions) + "))" + (by.isEmpty() ? "" : " group by all");
    }

    /** Reads from the grain's row what is above it, and the rest from a base table. */
    private Rows rowsOf(Place grain, List<Place> places) {
        List<Place> below = places.stream()
                .filter(place -> routes.seenFrom(grain, place).isEmpty())
                .toList();
        if (grain.isPlain() && below.isEmpty()) {
            return new Rows(reading, grain.table());
        }
        Table base =
                reading.base(Stream.concat(Stream.of(grain), below.stream()).toList());
        List<Join> toGrain = routes.path(base, grain);
        return new Rows(
                reading,
                base,
                place -> routes.seenFrom(grain, place)
                        .map(above -> Routes.concat(toGrain, routes.path(grain.table(), above)))
                        .orElseGet(() -> routes.path(base, place)));
    }

    private static String function(Aggregate aggregate) {
        String argument = aggregate.distinct() ? "(distinct v)" : "(v)";
        Type type = aggregate.argument().map(Expression::type).orElse(Type.BOOLEAN);
        if (!aggregate.function().equals("median") || !type.isExact()) {
            return aggregate.function() + argument;
        }
        // DuckDB's own median rounds.
        String sorted = "list_sort(list" + argument + " filter (v is not null))";
        String exact = "((%1$s[(count%2$s + 1) // 2]::decimal(38,%3$s) + %1$s[count%2$s // 2 + 1]) * 0.5)"
                .formatted(sorted, argument, type.scale());
        return type.is(Family.DECIMAL) ? exact : exact + "::double";
    }
}
