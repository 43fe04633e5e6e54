package org.mortise.model.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mortise.model.path.Destination;
import org.mortise.model.path.JoinPath;
import org.mortise.model.schema.DataObject;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;

/** Gives each aggregate its grain, and each grain a scan in which the groups and filters reach it. */
record Grains(Router router, Bases bases, List<Clause> filters) {
    /** An aggregate or a group, and the slot that holds its values. */
    record Slotted(Term.Slot slot, Clause clause) {
        Scan.Group as(Term routed) {
            return new Scan.Group(slot, routed, clause.term() instanceof Term.Labelled);
        }
    }

    List<Scan> scans(List<Slotted> aggregates, List<Slotted> groups) {
        Map<Destination, List<Slotted>> byGrain = new LinkedHashMap<>();
        for (Slotted aggregate : aggregates) {
            byGrain.computeIfAbsent(grainOf(aggregate.clause(), groups), _ -> new ArrayList<>())
                    .add(aggregate);
        }
        return byGrain.entrySet().stream()
                .map(entry -> scan(entry.getKey(), entry.getValue(), groups))
                .toList();
    }

    /** The distinct values of some groups, as seen from one place. */
    static Scan valuesOf(Router router, Destination start, List<Slotted> groups, List<Clause> filters) {
        return new Scan(
                JoinPath.at(start.object()),
                filters.stream().map(filter -> router.routeFrom(start, filter)).toList(),
                groups.stream()
                        .map(group -> group.as(router.routeFrom(start, group.clause())))
                        .toList(),
                List.of());
    }

    private Scan scan(Destination grain, List<Slotted> aggregates, List<Slotted> groups) {
        // A grain that is itself reached by via plays a role; other names are not about that role unless they say so.
        List<Destination> notAbove = router.destinations(conditions(groups)).stream()
                .filter(place -> !router.reaches(grain, place))
                .toList();
        Clause first = aggregates.getFirst().clause();
        DataObject base = notAbove.isEmpty() && grain.via().isEmpty()
                ? grain.object()
                : bases.below(Stream.concat(Stream.of(grain), notAbove.stream()).toList(), first);
        JoinPath toGrain = router.path(base, grain, first);
        Function<Clause, Term> route = clause -> router.route(
                clause,
                place -> router.reaches(grain, place)
                        ? toGrain.then(router.pathBeyond(grain, place, clause))
                        : router.path(base, place, clause));
        return new Scan(
                toGrain,
                filters.stream().map(route).toList(),
                groups.stream()
                        .map(group -> group.as(route.apply(group.clause())))
                        .toList(),
                aggregates.stream().map(aggregate -> measure(aggregate, route)).toList());
    }

    private List<Clause> conditions(List<Slotted> groups) {
        return Stream.concat(groups.stream().map(Slotted::clause), filters.stream())
                .toList();
    }

    private static Scan.Measure measure(Slotted slotted, Function<Clause, Term> route) {
        Term.Aggregate written = (Term.Aggregate) slotted.clause().term();
        List<Term> operands = written.operands().stream()
                .map(slotted.clause()::with)
                .map(route)
                .toList();
        return new Scan.Measure(
                slotted.slot(), new Term.Aggregate(written.type(), written.function(), written.distinct(), operands));
    }

    Destination grainOf(Clause clause, List<Slotted> groups) {
        Term.Aggregate aggregate = (Term.Aggregate) clause.term();
        List<Destination> places = router.destinations(clause);
        if (places.isEmpty()) {
            return Destination.of(bases.from()
                    .orElseThrow(() -> clause.refusal("this aggregate names no column, so say whose rows"
                            + " it is about: add from TABLE, or count a key")));
        }
        Optional<Destination> deepest = router.deepest(places, clause);
        if (!aggregate.countsRepeats()) {
            return deepest.orElseGet(
                    () -> Destination.of(bases.below(places, router.destinations(conditions(groups)), clause)));
        }
        Destination grain =
                deepest.orElseThrow(() -> clause.refusal("this aggregate reads " + Wording.list(places, "and")
                        + ", and none of them is a child of the rest, so it has no rows of its own to add up;"
                        + " aggregate them apart, filter with where, or include a column of a table below them"));
        aggregate.operands().forEach(operand -> refuseParentUnderChildCase(clause.with(operand), grain));
        return grain;
    }

    /** Such a value would be added once for each child row that meets the condition. */
    private void refuseParentUnderChildCase(Clause value, Destination grain) {
        for (List<Destination> source : sources(value, grain)) {
            if (!source.contains(grain)) {
                throw value.refusal(
                        "this would count a value of " + Wording.list(source, "and") + " once for each row of " + grain
                                + " that meets the condition; put the condition in where instead");
            }
        }
    }

    /** The places that a value comes from, once for each outcome of its conditions that is not a constant. */
    private List<List<Destination>> sources(Clause value, Destination grain) {
        if (!(value.term() instanceof Term.Call(var _, var operation, var operands))) {
            return Stream.of(router.destinations(value))
                    .filter(places -> !places.isEmpty())
                    .toList();
        }
        List<List<Destination>> outcomes = new ArrayList<>();
        if (operation == Operation.CASE) {
            for (int i = 1; i < operands.size(); i += 2) {
                outcomes.addAll(sources(value.with(operands.get(i)), grain));
            }
            outcomes.addAll(sources(value.with(operands.getLast()), grain));
            return outcomes;
        }
        if (operation == Operation.COALESCE && operands.stream().anyMatch(Grains::hasCase)) {
            // Each operand can be the whole value, as a branch of that case is.
            operands.forEach(operand -> outcomes.addAll(sources(value.with(operand), grain)));
            return outcomes;
        }
        for (Term operand : operands) {
            List<List<Destination>> own = sources(value.with(operand), grain);
            if (!own.isEmpty() && own.stream().allMatch(source -> source.contains(grain))) {
                return List.of(List.of(grain));
            }
            outcomes.addAll(own);
        }
        return outcomes;
    }

    private static boolean hasCase(Term term) {
        return term.parts(Term.Call.class).anyMatch(call -> call.operation() == Operation.CASE);
    }
}
