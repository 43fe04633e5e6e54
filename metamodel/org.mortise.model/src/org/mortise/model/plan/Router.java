package org.mortise.model.plan;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.DataType;
import org.mortise.model.Label;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.path.Destination;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.path.JoinPath;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;

/** Finds where one query's terms read, and replaces their names by paths. It never guesses between paths. */
final class Router {
    private static final int PATHS_SHOWN = 8;

    private final JoinGraph graph;
    private final Optional<DataObject> from;
    private final List<DataObject> named;

    Router(JoinGraph graph, Optional<DataObject> from, List<Clause> clauses) {
        this.graph = graph;
        this.from = from;
        Stream<DataObject> referenced =
                clauses.stream().map(Clause::term).flatMap(Router::references).map(Term.Reference::object);
        named = Stream.concat(from.stream(), referenced).distinct().toList();
    }

    private static Stream<Term.Reference> references(Term term) {
        return Stream.concat(Stream.of(term), term.parts(Term.Total.class).map(Term.Total::aggregate))
                .flatMap(whole -> whole.parts(Term.Reference.class));
    }

    /** The places that a clause reads. */
    List<Destination> destinations(Clause clause) {
        return clause.term()
                .parts()
                .flatMap(part -> destinationOf(clause.with(part)).stream())
                .distinct()
                .toList();
    }

    List<Destination> destinations(Collection<Clause> clauses) {
        return clauses.stream()
                .flatMap(clause -> destinations(clause).stream())
                .distinct()
                .toList();
    }

    private Optional<Destination> destinationOf(Clause part) {
        return switch (part.term()) {
            case Term.Reference(var object, var _, var via) -> Optional.of(new Destination(object, via));
            case Term.Exists exists -> Optional.of(Destination.of(parentOf(exists, part)));
            default -> Optional.empty();
        };
    }

    /** Whether a path leads upward from one place to another that lies beyond it. */
    boolean reaches(Destination start, Destination end) {
        return end.beyond(start)
                .filter(rest -> graph.reaches(start.object(), rest))
                .isPresent();
    }

    /** The one of these places from which paths lead to all the others. */
    Optional<Destination> deepest(List<Destination> places, Clause clause) {
        List<Destination> deepest = places.stream()
                .filter(start -> places.stream().allMatch(end -> reaches(start, end)))
                .toList();
        if (deepest.size() <= 1) {
            return deepest.stream().findFirst();
        }
        return Optional.of(deepest.stream()
                .filter(place -> from.equals(Optional.of(place.object())))
                .findFirst()
                .orElseThrow(() -> clause.refusal(Wording.list(deepest, "and")
                        + " join to each other, so neither is the deeper one; say which with from")));
    }

    /** The one path from an object to a place. */
    JoinPath path(DataObject start, Destination end, Clause clause) {
        List<JoinPath> paths = graph.paths(start, end);
        if (paths.isEmpty()) {
            throw clause.refusal("no join leads from " + start.getName() + " to " + end);
        }
        if (paths.size() > 1) {
            throw new ModelException(
                    clause.place(),
                    paths.size() + " paths lead from " + start.getName() + " to " + end
                            + "; choose one with via and a table or join on the way, or mark a join preferred:"
                            + paths.stream()
                                    .limit(PATHS_SHOWN)
                                    .map(path -> "\n  " + describe(path))
                                    .collect(Collectors.joining())
                            + (paths.size() > PATHS_SHOWN ? "\n  ..." : ""),
                    paths.stream().limit(PATHS_SHOWN).map(JoinPath::joins).toList());
        }
        return paths.getFirst();
    }

    JoinPath pathBeyond(Destination start, Destination end, Clause clause) {
        return path(start.object(), end.beyond(start).orElseThrow(), clause);
    }

    private static String describe(JoinPath path) {
        return path.joins().stream().map(Router::describe).collect(Collectors.joining(", then "));
    }

    private static String describe(Join join) {
        return Schemas.describe(join) + (join.getName() == null ? "" : " as " + join.getName());
    }

    /** The clause's term with all that it reads routed along the paths given. */
    Term route(Clause clause, Function<Destination, JoinPath> paths) {
        return clause.term().replace(part -> switch (part) {
            case Term.Reference(var object, var column, var via) ->
                Optional.of(new Term.Field(paths.apply(new Destination(object, via)), column));
            case Term.Labelled(var key, var label) ->
                Optional.of(labelled(paths.apply(new Destination(key.object(), key.via())), key.column(), label));
            case Term.Exists exists -> {
                DataObject parent = parentOf(exists, clause);
                JoinPath fromChild = path(exists.child(), new Destination(parent, exists.via()), clause);
                yield Optional.of(new Term.HasChildren(paths.apply(Destination.of(parent)), fromChild));
            }
            default -> Optional.empty();
        });
    }

    private static Term labelled(JoinPath path, Column key, Label label) {
        Term shown = new Term.Field(label.join().map(path::then).orElse(path), label.column());
        return new Term.Call(
                DataType.TEXT, Operation.COALESCE, List.of(asText(shown), asText(new Term.Field(path, key))));
    }

    private static Term asText(Term term) {
        return term.type().equals(DataType.TEXT) ? term : new Term.Call(DataType.TEXT, Operation.CAST, List.of(term));
    }

    Term routeFrom(Destination start, Clause clause) {
        return route(clause, end -> pathBeyond(start, end, clause));
    }

    /** The table whose children {@code exists} asks about: the deepest that the query names above the child. */
    private DataObject parentOf(Term.Exists exists, Clause clause) {
        List<Destination> above = named.stream()
                .filter(object -> graph.paths(exists.child(), new Destination(object, exists.via())).stream()
                        .anyMatch(path -> path.length() > 0))
                .map(Destination::of)
                .toList();
        String child = exists.child().getName();
        if (above.isEmpty()) {
            throw clause.refusal("exists " + child + " asks whether a parent has rows in " + child
                    + ", but the query names no table that " + child + " joins to; name one with from");
        }
        return from.filter(object -> above.contains(Destination.of(object)))
                .or(() -> deepest(above, clause).map(Destination::object))
                .orElseThrow(() -> clause.refusal(
                        "exists " + child + " could ask about " + Wording.list(above, "or") + "; say which with from"));
    }
}
