package org.mortise.service.tests.oracle;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of paths, by brute force. */
record Routes(World world) {
    boolean reaches(Table from, Place to) {
        return !paths(from, to).isEmpty();
    }

    boolean reachesAll(Table from, Collection<Place> places) {
        return places.stream().allMatch(place -> reaches(from, place));
    }

    /** The place as seen from a row at another, if it is above that row. A way with waypoints must continue them. */
    Optional<Place> seenFrom(Place row, Place place) {
        int shared = row.via().size();
        if (place.via().size() < shared || !place.via().subList(0, shared).equals(row.via())) {
            return Optional.empty();
        }
        return Optional.of(new Place(
                        place.table(), place.via().subList(shared, place.via().size())))
                .filter(rest -> reaches(row.table(), rest));
    }

    boolean isBelow(Table child, Table parent) {
        return child != parent && reaches(child, Place.of(parent));
    }

    /** The one path to a place. */
    List<Join> path(Table from, Place to) {
        List<List<Join>> paths = paths(from, to);
        if (paths.size() != 1) {
            throw NoAnswer.refused(paths.isEmpty() ? "no path" : "several paths");
        }
        return paths.getFirst();
    }

    List<List<Join>> paths(Table from, Place to) {
        return preferredAmong(ways(from, to));
    }

    private List<List<Join>> ways(Table from, Place to) {
        if (to.isPlain()) {
            return direct(from, to.table());
        }
        Place rest = new Place(to.table(), to.via().subList(1, to.via().size()));
        Stream<List<Join>> heads = switch (to.via().getFirst()) {
            case Waypoint.Through(Table entry) -> direct(from, entry).stream();
            case Waypoint.Along(String name) -> along(name, from);
        };
        return heads.flatMap(head -> ways(head.isEmpty() ? from : head.getLast().parent(), rest).stream()
                        .map(tail -> concat(head, tail)))
                .toList();
    }

    /** The ways that end with a join, which they take at the first table that declares or inherits it. */
    private Stream<List<Join>> along(String name, Table from) {
        List<Join> copies = world.tables().stream()
                .flatMap(table -> world.joinsFrom(table).stream())
                .filter(join -> join.id().equals(name))
                .toList();
        return copies.stream()
                .flatMap(join -> direct(from, join.child()).stream()
                        .filter(head -> head.stream()
                                .noneMatch(step -> copies.stream().anyMatch(copy -> copy.child() == step.child())))
                        .map(head -> concat(head, List.of(join))));
    }

    static List<Join> concat(List<Join> head, List<Join> tail) {
        return Stream.concat(head.stream(), tail.stream()).toList();
    }

    private List<List<Join>> direct(Table from, Table to) {
        return all(List.of(from), to).stream().filter(path -> !isBypassed(path)).toList();
    }

    private static List<List<Join>> preferredAmong(List<List<Join>> paths) {
        return paths.stream()
                .filter(path -> paths.stream().noneMatch(other -> isPreferredTo(other, path)))
                .toList();
    }

    /** The ways on from the last visited table that visit none again. */
    private List<List<Join>> all(List<Table> visited, Table to) {
        if (visited.getLast() == to) {
            return List.of(List.of());
        }
        List<List<Join>> paths = new ArrayList<>();
        for (Join join : world.joinsFrom(visited.getLast())) {
            if (!visited.contains(join.parent())) {
                all(Stream.concat(visited.stream(), Stream.of(join.parent())).toList(), to)
                        .forEach(tail -> paths.add(concat(List.of(join), tail)));
            }
        }
        return paths;
    }

    private boolean isBypassed(List<Join> path) {
        for (int first = 0; first < path.size(); first++) {
            for (Join last : path.subList(first + 1, path.size())) {
                if (world.joinsFrom(path.get(first).child()).stream()
                        .anyMatch(join -> join.parent() == last.parent())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isPreferredTo(List<Join> path, List<Join> other) {
        return preferred(path).containsAll(preferred(other)) && !preferred(path).equals(preferred(other));
    }

    private static Set<String> preferred(List<Join> path) {
        return path.stream().filter(Join::preferred).map(Join::id).collect(toSet());
    }
}
