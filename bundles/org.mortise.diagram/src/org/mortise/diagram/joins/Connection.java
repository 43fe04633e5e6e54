package org.mortise.diagram.joins;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.diagram.graph.Part;
import org.mortise.model.path.Destination;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.path.JoinPath;
import org.mortise.model.schema.DataObject;

/** The cards and links by which a query gets from one table to another, and a sentence about them. */
public record Connection(Set<Part> parts, String summary) {
    /** Paths lead upward from one table to the other, or else from the nearest table below both. */
    public static Connection between(JoinDiagram diagram, DataObject one, DataObject other) {
        JoinGraph graph = new JoinGraph(diagram.project());
        List<JoinPath> direct = graph.paths(one, Destination.of(other));
        if (direct.isEmpty()) {
            direct = graph.paths(other, Destination.of(one));
        }
        if (!direct.isEmpty()) {
            return of(
                    diagram,
                    direct,
                    direct.size() == 1
                            ? "Path: " + textOf(direct.getFirst())
                            : direct.size() + " paths lead from "
                                    + direct.getFirst().root().getName() + " to "
                                    + direct.getFirst().target().getName()
                                    + "; a query picks one with via, or a join is marked preferred");
        }
        return graph.objects().stream()
                .filter(base -> graph.reaches(base, Destination.of(one)) && graph.reaches(base, Destination.of(other)))
                .map(base -> Stream.of(one, other)
                        .flatMap(end -> graph.paths(base, Destination.of(end)).stream())
                        .toList())
                .filter(paths -> !paths.isEmpty())
                .min(Comparator.comparingInt(
                        paths -> paths.stream().mapToInt(JoinPath::length).sum()))
                .map(paths ->
                        of(diagram, paths, "Paths: " + textOf(paths.getFirst()) + " and " + textOf(paths.getLast())))
                .orElseGet(() -> new Connection(
                        Set.of(diagram.idOf(one), diagram.idOf(other)),
                        "No path joins " + one.getName() + " and " + other.getName()
                                + ": neither leads to the other, and no table leads to both"));
    }

    private static String textOf(JoinPath path) {
        return path.toString().replace(" -> ", " → ");
    }

    private static Connection of(JoinDiagram diagram, List<JoinPath> paths, String summary) {
        Set<Part> parts = new HashSet<>();
        paths.stream()
                .flatMap(path -> IntStream.range(0, path.length())
                        .mapToObj(step -> diagram.idOf(
                                path.head(step).target(), path.joins().get(step))))
                .forEach(link -> {
                    parts.addAll(List.of(link, link.fromCard(), link.toCard()));
                    parts.addAll(link.from());
                    parts.addAll(link.to());
                });
        return new Connection(parts, summary);
    }
}
