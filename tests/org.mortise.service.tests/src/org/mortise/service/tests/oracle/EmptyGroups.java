package org.mortise.service.tests.oracle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.service.tests.oracle.Expression.Aggregate;
import org.mortise.service.tests.oracle.Expression.Call;

/** The groups that a query has even without rows. */
record EmptyGroups(Reading reading, List<Expression> groups) {
    private static final long MOST_COMBINATIONS = 200_000;

    boolean areWanted() {
        return reading.query().withEmptyGroups()
                || reading.query().having().stream().anyMatch(EmptyGroups::asksForThem);
    }

    private static boolean asksForThem(Expression condition) {
        return condition instanceof Call call
                && call.operands().getFirst() instanceof Aggregate aggregate
                && (aggregate.function().equals("count")
                        ? Call.COUNTS_NOTHING.contains(call.format())
                        : call.format().equals(Call.IS_NULL));
    }

    /** Selects a column for each group. */
    String sql() {
        Map<Table, List<Integer>> groupsByOwner = new LinkedHashMap<>();
        for (int i = 0; i < groups.size(); i++) {
            groupsByOwner
                    .computeIfAbsent(owner(groups.get(i)), _ -> new ArrayList<>())
                    .add(i);
        }
        if (conditions().anyMatch(condition -> spans(condition, groupsByOwner.keySet()))) {
            throw NoAnswer.refused("a condition that ties the tables of empty groups together");
        }
        if (groupsByOwner.keySet().stream().mapToDouble(Table::rows).reduce(1, (a, b) -> a * b) > MOST_COMBINATIONS) {
            throw NoAnswer.undecided("too many empty groups for a quick test");
        }
        return IntStream.range(0, groups.size()).mapToObj(i -> "g" + i).collect(joining(", ", "select ", " from "))
                + groupsByOwner.entrySet().stream()
                        .map(entry -> values(entry.getKey(), entry.getValue()))
                        .collect(joining(" cross join "));
    }

    /** The deepest of the groups' tables from which a group is reached. */
    private Table owner(Expression group) {
        Routes routes = reading.routes();
        List<Table> tables = reading.places(groups).stream()
                .filter(Place::isPlain)
                .map(Place::table)
                .toList();
        List<Table> owners = tables.stream()
                .filter(table -> tables.stream().noneMatch(other -> routes.isBelow(other, table)))
                .filter(table -> routes.reachesAll(table, reading.places(List.of(group))))
                .toList();
        if (owners.size() != 1) {
            throw NoAnswer.undecided("an empty group with no one table");
        }
        return owners.getFirst();
    }

    private boolean spans(Expression condition, Set<Table> owners) {
        Routes routes = reading.routes();
        List<Place> places = reading.places(List.of(condition));
        return places.stream().allMatch(place -> owners.stream().anyMatch(owner -> routes.reaches(owner, place)))
                && owners.stream().noneMatch(owner -> routes.reachesAll(owner, places));
    }

    private Stream<Expression> conditions() {
        return reading.query().where().stream().flatMap(EmptyGroups::conjuncts);
    }

    private String values(Table owner, List<Integer> positions) {
        Rows rows = new Rows(reading, owner);
        List<Expression> conditions = conditions()
                .filter(condition -> reading.routes().reachesAll(owner, reading.places(List.of(condition))))
                .toList();
        if (reading.places(conditions).stream()
                .anyMatch(place -> reading.routes().isBelow(place.table(), owner))) {
            throw NoAnswer.undecided("a condition of empty groups that lies both above and below them");
        }
        List<String> values = positions.stream()
                .map(i -> rows.sql(groups.get(i)) + " as g" + i)
                .toList();
        return "(select distinct * from (" + rows.select(values, rows.sql(conditions)) + "))";
    }

    private static Stream<Expression> conjuncts(Expression condition) {
        return condition instanceof Call call && call.format().equals(Call.AND)
                ? call.operands().stream().flatMap(EmptyGroups::conjuncts)
                : Stream.of(condition);
    }
}
