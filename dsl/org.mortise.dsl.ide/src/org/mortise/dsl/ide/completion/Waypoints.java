package org.mortise.dsl.ide.completion;

import com.google.common.graph.Traverser;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Waypoint;

/** Finds what via can name. */
final class Waypoints {
    private final List<DataObject> tables;
    private final List<Step> steps;

    /** A join as it leaves a table, which may be an alias that inherits it. */
    private record Step(DataObject child, Join join) {
        DataObject parent() {
            return join.getParent();
        }
    }

    Waypoints(JoinGraph graph) {
        tables = graph.objects();
        steps = tables.stream()
                .flatMap(table -> graph.joinsFrom(table).stream().map(join -> new Step(table, join)))
                .toList();
    }

    /** The joins, and then the tables, above or below the table. If that is not known, all. */
    Stream<Waypoint> around(Optional<DataObject> table, boolean above) {
        if (table.isEmpty()) {
            return Stream.concat(steps.stream().map(Step::join), tables.stream());
        }
        Function<Step, DataObject> near = above ? Step::child : Step::parent;
        Function<Step, DataObject> far = above ? Step::parent : Step::child;
        Map<DataObject, List<DataObject>> next =
                steps.stream().collect(Collectors.groupingBy(near, Collectors.mapping(far, Collectors.toList())));
        Set<DataObject> beyond = new HashSet<>();
        Traverser.<DataObject>forGraph(each -> next.getOrDefault(each, List.of()))
                .breadthFirst(next.getOrDefault(table.get(), List.of()))
                .forEach(beyond::add);
        return Stream.concat(
                steps.stream()
                        .filter(step -> near.apply(step) == table.get() || beyond.contains(near.apply(step)))
                        .map(Step::join),
                tables.stream().filter(beyond::contains));
    }
}
