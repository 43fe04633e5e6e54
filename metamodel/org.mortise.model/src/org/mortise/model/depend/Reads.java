package org.mortise.model.depend;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.mortise.model.depend.Edge.Kind;
import org.mortise.model.path.JoinPath;
import org.mortise.model.plan.Input;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.plan.Scan;
import org.mortise.model.term.Term;

/** The edges that come from routed terms and query plans. */
final class Reads {
    private Reads() {}

    static Stream<Edge> of(Term term, Node target, Kind kind) {
        return term.parts(Term.Routed.class)
                .flatMap(part -> Stream.concat(
                        along(part.path(), target),
                        switch (part) {
                            case Term.Field field -> Stream.of(new Edge(new Node.Values(field.column()), target, kind));
                            case Term.HasChildren children -> along(children.fromChild(), target);
                            case Term.RowNumber _ -> Stream.empty();
                        }));
    }

    private static Stream<Edge> along(JoinPath path, Node target) {
        return Stream.concat(
                Stream.of(new Edge(new Node.Rows(path.root()), target, Kind.ROWS)),
                path.joins().stream().map(join -> new Edge(new Node.Matches(join), target, Kind.JOIN)));
    }

    /** @param results the node of each result column */
    static List<Edge> of(QueryPlan plan, Node whole, IntFunction<Node> results) {
        List<Edge> edges = new ArrayList<>();
        Map<Term.Slot, List<Term>> slots = new HashMap<>();
        switch (plan.input()) {
            case Input.SingleRow _ -> {}
            case Input.Listing(var base) -> edges.add(new Edge(new Node.Rows(base), whole, Kind.ROWS));
            case Input.Groups groups ->
                Stream.of(groups.scans(), groups.totals(), groups.universe())
                        .flatMap(List::stream)
                        .forEach(scan -> readScan(scan, whole, slots, edges));
        }
        for (int i = 0; i < plan.columns().size(); i++) {
            Node result = results.apply(i);
            for (Term term : behind(plan.columns().get(i).term(), slots)) {
                of(term, result, Kind.VALUE).forEach(edges::add);
                of(term, whole, Kind.ROWS).forEach(edges::add);
            }
        }
        plan.filters().stream()
                .flatMap(filter -> behind(filter, slots).stream())
                .forEach(term -> of(term, whole, Kind.FILTER).forEach(edges::add));
        plan.order().stream()
                .flatMap(key -> behind(key.term(), slots).stream())
                .forEach(term -> of(term, whole, Kind.ORDER).forEach(edges::add));
        return edges;
    }

    private static void readScan(Scan scan, Node whole, Map<Term.Slot, List<Term>> slots, List<Edge> edges) {
        along(scan.toGrain(), whole).forEach(edges::add);
        scan.filters().forEach(filter -> of(filter, whole, Kind.FILTER).forEach(edges::add));
        for (Scan.Group group : scan.groups()) {
            of(group.term(), whole, Kind.GROUP).forEach(edges::add);
            slots.computeIfAbsent(group.slot(), _ -> new ArrayList<>()).add(group.term());
        }
        for (Scan.Measure measure : scan.measures()) {
            slots.computeIfAbsent(measure.slot(), _ -> new ArrayList<>()).add(measure.aggregate());
        }
    }

    /** The term, and those that fill its slots. */
    private static List<Term> behind(Term term, Map<Term.Slot, List<Term>> slots) {
        return Stream.concat(
                        Stream.of(term),
                        term.parts(Term.Slot.class).flatMap(slot -> slots.getOrDefault(slot, List.of()).stream()))
                .toList();
    }
}
