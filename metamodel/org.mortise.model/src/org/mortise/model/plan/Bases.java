package org.mortise.model.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.ModelException;
import org.mortise.model.path.Destination;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.path.JoinPath;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/** Chooses a base table: the one below several places, whose rows tie them together. */
record Bases(JoinGraph graph, Optional<DataObject> from) {
    /** The base of a listing. Its rows are the result, so {@code from} is binding. */
    DataObject ofListing(List<Destination> places, Clause clause) {
        if (from.isEmpty()) {
            return below(places, clause);
        }
        List<Destination> beyondReach = places.stream()
                .filter(place -> !graph.reaches(from.get(), place))
                .toList();
        if (!beyondReach.isEmpty()) {
            DataObject better = new Bases(graph, Optional.empty()).below(withFrom(places), clause);
            throw clause.refusal("a row of " + from.get().getName() + " has no single row of "
                    + Wording.list(beyondReach, "or") + "; use an aggregate, or list the rows of " + better.getName()
                    + " with from " + better.getName());
        }
        return from.get();
    }

    private List<Destination> withFrom(List<Destination> places) {
        return Stream.concat(from.map(Destination::of).stream(), places.stream())
                .distinct()
                .toList();
    }

    DataObject below(List<Destination> places, Clause clause) {
        if (from.isPresent() && serves(from.get(), places)) {
            return from.get();
        }
        List<DataObject> candidates = candidates(places);
        if (candidates.isEmpty()) {
            throw unconnected(places, clause);
        }
        if (candidates.size() > 1) {
            throw clause.refusal(Wording.list(places, "and") + " are connected through "
                    + Wording.list(candidates.stream().map(Destination::of).toList(), "and")
                    + ", which give different answers; choose one with from");
        }
        return candidates.getFirst();
    }

    /** As {@link #below}, but where several tables could serve, the one that a group or condition names decides. */
    DataObject below(List<Destination> places, List<Destination> named, Clause clause) {
        List<DataObject> serving = named.stream()
                .filter(place -> place.via().isEmpty())
                .map(Destination::object)
                .filter(object -> serves(object, places))
                .toList();
        boolean undecided = from.filter(object -> serves(object, places)).isEmpty()
                && candidates(places).size() > 1;
        return undecided && serving.size() == 1 ? serving.getFirst() : below(places, clause);
    }

    private List<DataObject> candidates(List<Destination> places) {
        List<DataObject> named = places.stream()
                .map(Destination::object)
                .distinct()
                .filter(object -> serves(object, places))
                .toList();
        if (!named.isEmpty()) {
            return named;
        }
        List<DataObject> serving = graph.objects().stream()
                .filter(object -> serves(object, places))
                .toList();
        return serving.stream()
                .filter(object -> serving.stream().noneMatch(other -> onlyGoesThrough(object, other, places)))
                .filter(object ->
                        !(object instanceof Alias alias && ways(alias, places).equals(ways(alias.getTarget(), places))))
                .toList();
    }

    /** An alias that has the same ways as its target gives the same answer, so it is no rival. */
    private List<Set<List<Join>>> ways(DataObject base, List<Destination> places) {
        return places.stream()
                .map(place ->
                        graph.paths(base, place).stream().map(JoinPath::joins).collect(Collectors.toSet()))
                .toList();
    }

    private boolean serves(DataObject base, List<Destination> places) {
        return places.stream().allMatch(place -> graph.reaches(base, place));
    }

    /** Such a table connects nothing by itself: it is merely a child of the one that does. */
    private boolean onlyGoesThrough(DataObject lower, DataObject upper, List<Destination> places) {
        return graph.reaches(lower, Destination.of(upper))
                && !graph.reaches(upper, Destination.of(lower))
                && places.stream()
                        .flatMap(place -> graph.paths(lower, place).stream())
                        .allMatch(path -> path.visits(upper));
    }

    private ModelException unconnected(List<Destination> places, Clause clause) {
        for (Destination place : places) {
            if (candidates(List.of(place)).isEmpty()) {
                return clause.refusal(
                        "no path leads to " + place + "; via names what a path passes, from child to parent");
            }
        }
        List<Destination> deepest = places.stream()
                .filter(place -> places.stream().noneMatch(other -> isStrictlyBelow(other, place)))
                .toList();
        String names = Wording.list(deepest, "and");
        return graph.objects().stream()
                .filter(parent ->
                        deepest.stream().allMatch(place -> graph.reaches(place.object(), Destination.of(parent))))
                .reduce((one, other) -> graph.reaches(one, Destination.of(other)) ? one : other)
                .map(parent -> clause.refusal(names + " only share the parent " + parent.getName()
                        + ", and nothing travels sideways from one child to another: rows of one do not"
                        + " belong to rows of the other; group or filter by " + parent.getName() + " instead"))
                .orElseGet(() -> clause.refusal("no table joins to " + (deepest.size() == 2 ? "both " : "all of ")
                        + names + ", so their rows cannot be paired: a join is missing, or they only meet sideways"
                        + " through a shared parent"));
    }

    private boolean isStrictlyBelow(Destination lower, Destination upper) {
        return graph.reaches(lower.object(), upper) && !graph.reaches(upper.object(), Destination.of(lower.object()));
    }
}
