package org.mortise.model.path;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Waypoint;

/** The joins of a project's schemas as a graph, in which paths lead upward from child to parent. Thread-safe. */
public final class JoinGraph {
    /** The number of paths can grow exponentially, and nobody would choose among more than this. */
    private static final int MAX_PATHS = 1_000;

    private static final int MAX_STEPS = 200_000;

    private final List<DataObject> objects;
    private final Map<DataObject, List<Join>> joinsByChild;
    private final Map<DataObject, Set<DataObject>> ancestors = new ConcurrentHashMap<>();

    public JoinGraph(List<Schema> schemas) {
        objects =
                schemas.stream().flatMap(schema -> schema.getObjects().stream()).toList();
        joinsByChild = schemas.stream()
                .flatMap(schema -> schema.getJoins().stream())
                .filter(join -> join.getChild() != null && join.getParent() != null)
                .collect(Collectors.groupingBy(Join::getChild, HashMap::new, Collectors.toList()));
        joinsByChild.putAll(Inheritance.joinsOfAliases(objects, joinsByChild));
    }

    public List<DataObject> objects() {
        return objects;
    }

    /** Whether any path leads there. Every object reaches itself. */
    public boolean reaches(DataObject from, Destination to) {
        DataObject here = from;
        for (Waypoint stop : to.via()) {
            if (entriesOf(here, stop).isEmpty()) {
                return false;
            }
            here = stop instanceof Join join ? join.getParent() : (DataObject) stop;
        }
        return ancestorsOf(here).contains(to.object());
    }

    /** The paths that remain once direct joins have bypassed longer ways, and preferred joins have beaten others. */
    public List<JoinPath> paths(DataObject from, Destination to) {
        List<JoinPath> paths = List.of(JoinPath.at(from));
        for (Waypoint stop : to.via()) {
            paths = extendTo(paths, stop);
            List<Join> crossings = crossings(stop, to.object());
            if (!crossings.isEmpty()) {
                paths = limited(
                        paths.stream().flatMap(path -> crossings.stream().map(path::then)));
            }
        }
        return preferred(extendTo(paths, to.object()));
    }

    /** A path ends at the first entry that it meets. */
    private List<JoinPath> extendTo(List<JoinPath> heads, Waypoint stop) {
        if (heads.isEmpty()) {
            return heads;
        }
        DataObject here = heads.getFirst().target();
        List<DataObject> entries = entriesOf(here, stop);
        List<JoinPath> tails = entries.stream()
                .flatMap(entry -> new Search(entry).from(here).stream())
                .filter(tail -> tail.children().noneMatch(entries::contains))
                .toList();
        return limited(heads.stream().flatMap(head -> tails.stream().map(head::then)));
    }

    /** Where paths from here can meet a waypoint. A join starts at its child, and at each alias that inherits it. */
    private List<DataObject> entriesOf(DataObject here, Waypoint stop) {
        Stream<DataObject> entries = stop instanceof Join join
                ? objects.stream().filter(object -> joinsFrom(object).contains(join))
                : Stream.of((DataObject) stop);
        return entries.filter(ancestorsOf(here)::contains).toList();
    }

    /** The joins that a waypoint stands for. Going to a table via itself can only mean its self-join. */
    private List<Join> crossings(Waypoint stop, DataObject destination) {
        if (stop instanceof Join join) {
            return List.of(join);
        }
        return stop == destination
                ? joinsFrom(destination).stream()
                        .filter(join -> join.getParent() == destination)
                        .toList()
                : List.of();
    }

    private static List<JoinPath> limited(Stream<JoinPath> paths) {
        List<JoinPath> some = paths.limit(MAX_PATHS + 1).toList();
        if (some.size() > MAX_PATHS) {
            throw tooManyPaths(some.getFirst().root(), some.getFirst().target());
        }
        return some;
    }

    private static MortiseException tooManyPaths(DataObject from, DataObject to) {
        return new MortiseException("too many paths lead from " + from.getName() + " to " + to.getName()
                + "; name some tables on the way with via");
    }

    /** A path drops out if another has all of its preferred joins and more. */
    private static List<JoinPath> preferred(List<JoinPath> paths) {
        Set<Set<Join>> marks = paths.stream().map(JoinGraph::preferredJoins).collect(Collectors.toSet());
        return paths.stream()
                .filter(path -> {
                    Set<Join> own = preferredJoins(path);
                    return marks.stream().noneMatch(other -> other.size() > own.size() && other.containsAll(own));
                })
                .toList();
    }

    private static Set<Join> preferredJoins(JoinPath path) {
        return path.joins().stream().filter(Join::isPreferred).collect(Collectors.toSet());
    }

    /** The joins in which an object is the child: for an alias, also those that it inherits. */
    public List<Join> joinsFrom(DataObject child) {
        return joinsByChild.getOrDefault(child, List.of());
    }

    /** The object, its parents, theirs and so on. */
    public Set<DataObject> ancestorsOf(DataObject object) {
        return ancestors.computeIfAbsent(object, start -> {
            Set<DataObject> found = new HashSet<>(Set.of(start));
            Deque<DataObject> open = new ArrayDeque<>(found);
            while (!open.isEmpty()) {
                joinsFrom(open.pop()).stream()
                        .map(Join::getParent)
                        .filter(found::add)
                        .forEach(open::push);
            }
            return found;
        });
    }

    /** Finds the paths to one object that visit nothing twice and have no stretch that a direct join bypasses. */
    private final class Search {
        private final DataObject goal;

        Search(DataObject goal) {
            this.goal = goal;
        }

        List<JoinPath> from(DataObject start) {
            List<JoinPath> found = new ArrayList<>();
            Deque<JoinPath> open = new ArrayDeque<>(List.of(JoinPath.at(start)));
            for (int steps = 0; !open.isEmpty(); steps++) {
                if (steps > MAX_STEPS || found.size() > MAX_PATHS) {
                    throw tooManyPaths(start, goal);
                }
                JoinPath path = open.pop();
                if (path.target() == goal) {
                    found.add(path);
                } else {
                    joinsFrom(path.target()).reversed().stream()
                            .filter(join -> mayFollow(path, join))
                            .forEach(join -> open.push(path.then(join)));
                }
            }
            return found;
        }

        private boolean mayFollow(JoinPath path, Join next) {
            DataObject parent = next.getParent();
            return !path.visits(parent)
                    && ancestorsOf(parent).contains(goal)
                    && path.children()
                            .flatMap(earlier -> joinsFrom(earlier).stream())
                            .noneMatch(direct -> direct.getParent() == parent);
        }
    }
}
