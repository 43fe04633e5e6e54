package org.mortise.loader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Edge;
import org.mortise.model.depend.Node;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Table;

/** Tells a job's listener which of the job's tables wait for which. */
final class Waits {
    private final Dependencies dependencies;
    private final LoadListener listener;
    private final Set<Node> due;
    private final Map<Node, List<Table>> beforeTurn = new HashMap<>();

    /** @param downstream the nodes that follow from those of the requested tables, or are stale */
    Waits(Dependencies dependencies, LoadListener listener, Set<Table> requested, Set<Node> downstream) {
        this.dependencies = dependencies;
        this.listener = listener;
        due = Stream.concat(
                        requested.stream().map(Node.Staged::new),
                        downstream.stream().filter(node -> node instanceof Node.Staged(DerivedTable _)))
                .collect(Collectors.toSet());
    }

    void announce() {
        listener.scheduling();
        for (Node node : due) {
            if (node instanceof Node.Staged(Table table)) {
                waitOf(table, false).ifPresent(wait -> listener.blocked(table, wait));
            }
        }
    }

    /** @param last the edge along which a node got the last thing that it needs */
    void release(Edge last) {
        if (last.target() instanceof Node.Staged(Table table) && due.contains(last.target())) {
            waitOf(table, last.kind() == Edge.Kind.SEQUENCE).ifPresent(wait -> listener.released(table, wait));
        }
    }

    private synchronized Optional<Wait> waitOf(Table table, boolean orderFirst) {
        List<Edge> inputs = dependencies.inputsOf(new Node.Staged(table));
        Wait order = new Wait(
                true,
                inputs.stream()
                        .filter(edge -> edge.kind() == Edge.Kind.SEQUENCE)
                        .findFirst()
                        .map(edge -> tablesBefore(edge.source()))
                        .orElse(List.of()));
        Wait reads = new Wait(
                false,
                inputs.stream().allMatch(edge -> edge.kind() == Edge.Kind.SEQUENCE)
                        ? List.of()
                        : dependencies.tablesReadBy(table).stream()
                                .filter(this::isDue)
                                .toList());
        return (orderFirst ? Stream.of(order, reads) : Stream.of(reads, order))
                .filter(wait -> !wait.tables().isEmpty())
                .findFirst();
    }

    /** The job's tables in the group before, or in the nearest earlier one that has any. */
    private List<Table> tablesBefore(Node turn) {
        return beforeTurn.computeIfAbsent(turn, _ -> {
            List<Node> earlier = List.of(turn);
            while (!earlier.isEmpty() && earlier.stream().noneMatch(due::contains)) {
                earlier = earlier.stream()
                        .flatMap(node -> dependencies.inputsOf(node).stream())
                        .filter(edge -> edge.kind() == Edge.Kind.SEQUENCE)
                        .map(Edge::source)
                        .distinct()
                        .toList();
            }
            return earlier.stream()
                    .filter(due::contains)
                    .map(node -> (Table) node.element())
                    .toList();
        });
    }

    private boolean isDue(Table table) {
        return due.contains(new Node.Staged(table));
    }
}
