package org.mortise.loader;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.mortise.engine.Crew;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Edge;
import org.mortise.model.depend.Node;

/** Works on each node once, after all that it needs, and on independent nodes side by side. */
final class Schedule {
    private final Dependencies dependencies;
    private final Crew crew;
    private final Consumer<Node> work;
    private final Consumer<Edge> onRelease;
    private final Map<Node, AtomicInteger> waiting = new LinkedHashMap<>();

    private Schedule(Dependencies dependencies, Crew crew, Consumer<Node> work, Consumer<Edge> onRelease) {
        this.onRelease = onRelease;
        this.dependencies = dependencies;
        this.crew = crew;
        this.work = work;
        dependencies
                .order()
                .forEach(node -> waiting.put(
                        node, new AtomicInteger(dependencies.inputsOf(node).size())));
    }

    /** @param onRelease hears of the edge that gives a node the last thing it needs; the graph has no circle */
    static void run(Dependencies dependencies, Crew crew, Consumer<Node> work, Consumer<Edge> onRelease) {
        Schedule schedule = new Schedule(dependencies, crew, work, onRelease);
        schedule.perform(schedule.waiting.keySet().stream()
                .filter(node -> schedule.waiting.get(node).get() == 0)
                .toList());
    }

    private void perform(List<Node> nodes) {
        crew.forEach(nodes, first -> {
            // A chain stays on one thread, and off its stack.
            List<Node> ready = List.of(first);
            while (ready.size() == 1) {
                work.accept(ready.getFirst());
                ready = releasedBy(ready.getFirst());
            }
            if (!ready.isEmpty()) {
                perform(ready);
            }
        });
    }

    private List<Node> releasedBy(Node done) {
        List<Node> ready = new ArrayList<>();
        for (Edge edge : dependencies.outputsOf(done)) {
            AtomicInteger inputs = waiting.get(edge.target());
            if (inputs != null && inputs.decrementAndGet() == 0) {
                ready.add(edge.target());
                onRelease.accept(edge);
            }
        }
        return ready;
    }
}
