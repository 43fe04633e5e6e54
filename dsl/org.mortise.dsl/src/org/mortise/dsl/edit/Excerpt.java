package org.mortise.dsl.edit;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimap;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.LoadOrder;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.View;
import org.mortise.model.schema.Waypoint;

/** The declarations that a trial of some edits must keep, so that it finds their errors and no false ones. */
final class Excerpt {

    private static final int MOST_CONNECTED = 50;

    private final Set<DataObject> withParents = new HashSet<>();
    /** The names of the changed objects, and whatever could be a name in the new text. */
    private final Set<String> names = new HashSet<>();

    private final Set<EObject> kept = new HashSet<>();
    private final Deque<EObject> pending = new ArrayDeque<>();
    private final JoinGraph graph;
    /** The names in the new text that follow no dot, and so may be those of columns anywhere. */
    private final Set<String> bareNames = new HashSet<>();

    private final Supplier<Multimap<DataObject, DataObject>> children = Suppliers.memoize(this::findChildren);
    /** Set where sorting the declarations out would cost more than reading them. */
    private boolean whole;

    /** The ends of joins that come, go or change. A table below them may become a query's base, or cease to be. */
    private final List<DataObject> rewired = new ArrayList<>();

    private boolean joins;
    private boolean routes;
    private boolean queries;

    /** @param subjects the elements that are changed, copied, deleted or new */
    Excerpt(List<Schema> schemas, List<EObject> subjects, Stream<Lexeme> newText) {

        graph = new JoinGraph(schemas);
        subjects.forEach(this::note);
        read(newText.toList());
        List<EObject> declarations =
                schemas.stream().flatMap(schema -> schema.eContents().stream()).toList();
        List<EObject> named = declarations.stream().filter(this::isNamed).toList();
        named.forEach(this::keep);
        if (joins) {
            Iterables.filter(named, DataObject.class).forEach(rewired::add);
        }
        if (routes) {
            named.forEach(this::keepParents);
        }
        if (queries) {
            connect(graph.objects().stream()
                    .filter(object -> isNamed(object)
                            || kept.contains(object)
                            || object.getColumns().stream()
                                    .anyMatch(column -> bareNames.contains(Spelling.fold(column.getName()))))
                    .toList());
        }
        declarations.stream().filter(this::isAffected).forEach(this::keep);
        while (!pending.isEmpty() && !whole) {
            keepNeedsOf(pending.pop());
        }
    }

    private void read(List<Lexeme> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            Lexeme token = tokens.get(i);
            String name = Spelling.fold(Spelling.nameOf(token.text()));
            names.add(name);
            if (i == 0 || !tokens.get(i - 1).is(".")) {
                bareNames.add(name);
            }

            queries |= token.is("select");
            joins |= token.is("->");
            routes |= token.is("=");
        }
    }

    /** Keeps what a query over these objects may pass: all above them, and each base table below several. */
    private void connect(List<DataObject> objects) {
        Set<DataObject> belowOne = new HashSet<>();
        Set<DataObject> starts = new HashSet<>(objects);
        whole |= starts.size() > MOST_CONNECTED;
        for (DataObject object : whole ? List.<DataObject>of() : Set.copyOf(objects)) {
            for (DataObject below :
                    Traverser.<DataObject>forGraph(children.get()::get).breadthFirst(object)) {
                if (!belowOne.add(below)) {
                    starts.add(below);
                }
            }
        }
        starts.forEach(this::keepParents);
    }

    private Multimap<DataObject, DataObject> findChildren() {
        Multimap<DataObject, DataObject> found = ArrayListMultimap.create();
        graph.objects().forEach(child -> graph.joinsFrom(child).forEach(join -> found.put(join.getParent(), child)));
        return found;
    }

    private void note(EObject subject) {
        EObject declaration = declarationOf(subject);
        if (declaration instanceof Join join) {
            List.of(join.getChild(), join.getParent()).forEach(this::note);
        } else if (declaration instanceof Named named) {
            names.add(Spelling.fold(named.getName()));
        }
        joins |= declaration instanceof Join || subject instanceof Alias;
        routes |= subject instanceof Column column && Schemas.isFormula(column);
        keep(declaration);
        if (isQuery(declaration)) {
            queries = true;
            othersReadBy(declaration).forEach(this::keep);
        }
    }

    private static EObject declarationOf(EObject element) {
        EObject outer = element.eContainer();
        return outer == null || outer instanceof Schema ? element : declarationOf(outer);
    }

    private boolean isNamed(EObject element) {
        return element instanceof Named named
                && named.getName() != null
                && names.contains(Spelling.fold(named.getName()));
    }

    /** A formula or query is also affected by the joins on its way, all of which lie above what it names. */
    private boolean isAffected(EObject declaration) {
        if (declaration instanceof LoadOrder) {
            // It may name every table, and only what makes one table read another can contradict it.
            return queries || bareNames.contains("exclude");
        }
        if (declaration instanceof Join || declaration instanceof Alias) {
            return declaration.eCrossReferences().stream()
                    .anyMatch(target -> target instanceof DataObject && isNamed(target));
        }
        List<EObject> read = othersReadBy(declaration);
        return !read.isEmpty()
                        && Stream.concat(Stream.of(declaration), read.stream())
                                .anyMatch(each -> each instanceof DataObject object
                                        && graph.ancestorsOf(object).stream().anyMatch(this::isNamed))
                || isQuery(declaration)
                        && rewired.stream().anyMatch(end -> !Collections.disjoint(graph.ancestorsOf(end), read));
    }

    private static boolean isQuery(EObject declaration) {
        return declaration instanceof Analysis || declaration instanceof View;
    }

    private static List<EObject> othersReadBy(EObject declaration) {
        Stream<EObject> parts = declaration.eContents().stream()
                .filter(part ->
                        !(part instanceof Extraction || part instanceof Column column && !Schemas.isFormula(column)))
                .flatMap(part -> Stream.concat(Stream.of(part), Streams.stream(part.eAllContents())));
        return Stream.concat(Stream.of(declaration), parts)
                .flatMap(holder -> holder.eCrossReferences().stream())
                .map(Excerpt::declarationOf)
                .filter(other -> other != declaration && (other instanceof Waypoint || other instanceof View))
                .toList();
    }

    private void keepNeedsOf(EObject declaration) {

        List<EObject> read = othersReadBy(declaration);
        read.forEach(this::keep);
        if (isQuery(declaration)) {
            connect(Stream.concat(
                            rewired.stream(),
                            read.stream().filter(DataObject.class::isInstance).map(DataObject.class::cast))
                    .toList());
        } else if (declaration instanceof Table && !read.isEmpty()) {
            keepParents(declaration);
            rewired.forEach(this::keepParents);
        }
    }

    private void keepParents(EObject declaration) {
        Deque<DataObject> open =
                new ArrayDeque<>(declaration instanceof DataObject object ? List.of(object) : List.of());
        while (!open.isEmpty()) {
            DataObject next = open.pop();
            if (withParents.add(next)) {
                keep(next);
                // The joins that an alias does not inherit decide which it does.
                if (next instanceof Alias alias && alias.getTarget() != null) {
                    open.add(alias.getTarget());
                }
                graph.joinsFrom(next).forEach(this::keep);
                graph.joinsFrom(next).forEach(join -> open.add(join.getParent()));
            }
        }
    }

    private void keep(EObject declaration) {
        if (declaration.eResource() != null && !(declaration instanceof Schema) && kept.add(declaration)) {
            pending.add(declaration);
        }
    }

    boolean leavesOut(EObject declaration) {
        return !whole && !(declaration instanceof Source) && !kept.contains(declaration);
    }
}
