package org.mortise.service.tests.oracle;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.service.tests.oracle.Expression.Aggregate;
import org.mortise.service.tests.oracle.Expression.Call;
import org.mortise.service.tests.oracle.Expression.Exists;
import org.mortise.service.tests.oracle.Expression.Reference;

/** The rules that choose tables for one query: grains, bases, and what {@code exists} is about. */
record Reading(Routes routes, Query query) {
    /** The places that expressions read. */
    List<Place> places(Collection<Expression> expressions) {
        return expressions.stream()
                .flatMap(Expression::parts)
                .flatMap(part -> switch (part) {
                    case Reference reference -> Stream.of(reference.place());
                    case Exists exists -> Stream.of(Place.of(subject(exists)));
                    default -> Stream.empty();
                })
                .distinct()
                .toList();
    }

    Table subject(Exists exists) {
        Predicate<Table> isAbove = table -> routes.paths(exists.child(), new Place(table, exists.via())).stream()
                .anyMatch(path -> !path.isEmpty());
        List<Place> named = query.parts(Reference.class)
                .map(reference -> reference.place().table())
                .filter(isAbove)
                .map(Place::of)
                .toList();
        return query.from()
                .filter(isAbove)
                .or(() -> deepest(named).map(Place::table))
                .orElseThrow(() -> NoAnswer.refused("exists is about no one table"));
    }

    private Optional<Place> deepest(List<Place> places) {
        List<Place> deepest = places.stream()
                .distinct()
                .filter(row -> places.stream()
                        .allMatch(place -> routes.seenFrom(row, place).isPresent()))
                .toList();
        if (deepest.size() < 2) {
            return deepest.stream().findFirst();
        }
        return Optional.of(deepest.stream()
                .filter(place -> query.from().equals(Optional.of(place.table())))
                .findFirst()
                .orElseThrow(() -> NoAnswer.refused("tables in a cycle, and no from")));
    }

    /** The rows that an aggregate runs over; absent where it runs over those of a base table. */
    Optional<Place> grain(Aggregate aggregate) {
        if (aggregate.argument().isEmpty()) {
            return Optional.of(Place.of(query.from().orElseThrow(() -> NoAnswer.refused("count(*) without from"))));
        }
        Optional<Place> grain = deepest(places(aggregate.operands()));
        if (!aggregate.ignoresRepeats()) {
            checkCases(aggregate, grain.orElseThrow(() -> NoAnswer.refused("no grain")));
        }
        return grain;
    }

    private void checkCases(Aggregate aggregate, Place grain) {
        for (Call call : aggregate.parts(Call.class).toList()) {
            if (List.of(Call.CASE, Call.CASE_ELSE).contains(call.format())
                    && call.operands().stream().skip(1).anyMatch(result -> isParentOnly(result, grain))) {
                boolean addsIt = aggregate.function().equals("sum")
                        && aggregate.operands().contains(call)
                        && call.format().equals(Call.CASE)
                        && call.operands().getLast() instanceof Reference
                        && call.operands().getLast().type().isNumber();
                throw addsIt
                        ? NoAnswer.refused("a parent's value under a child's case")
                        : NoAnswer.undecided("a parent's value in a case");
            }
        }
    }

    private boolean isParentOnly(Expression value, Place grain) {
        return !value.isConstant() && !places(List.of(value)).contains(grain);
    }

    /** The table from which all these places are reached. */
    Table base(List<Place> places) {
        List<Table> bases = bases(places);
        if (bases.size() != 1) {
            throw NoAnswer.refused(bases.isEmpty() ? "sideways" : "several bases");
        }
        return bases.getFirst();
    }

    List<Table> bases(List<Place> places) {
        List<Table> serving = routes.world().tables().stream()
                .filter(table -> routes.reachesAll(table, places))
                .toList();
        if (query.from().filter(serving::contains).isPresent()) {
            return List.of(query.from().get());
        }
        List<Table> named = places.stream()
                .map(Place::table)
                .distinct()
                .filter(serving::contains)
                .toList();
        return named.isEmpty() ? highest(serving, places) : named;
    }

    /** An alias does not count beside a target that would give the same answer. */
    private List<Table> highest(List<Table> serving, List<Place> places) {
        return serving.stream()
                .filter(table -> serving.stream().noneMatch(other -> isMereChild(table, other, places)))
                .filter(table -> table.target()
                        .filter(target -> ways(target, places).equals(ways(table, places)))
                        .isEmpty())
                .toList();
    }

    private List<Set<List<String>>> ways(Table from, List<Place> places) {
        return places.stream()
                .map(place -> routes.paths(from, place).stream()
                        .map(path -> path.stream().map(Join::id).toList())
                        .collect(Collectors.toSet()))
                .toList();
    }

    private boolean isMereChild(Table table, Table other, List<Place> places) {
        return routes.isBelow(table, other)
                && !routes.isBelow(other, table)
                && places.stream()
                        .flatMap(place -> routes.paths(table, place).stream())
                        .allMatch(path -> path.stream().anyMatch(join -> join.parent() == other));
    }
}
