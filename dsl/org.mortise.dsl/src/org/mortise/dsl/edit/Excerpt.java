package org.mortise.dsl.edit;

import com.google.common.collect.Streams;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Presentation;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.Waypoint;

/** The declarations that a trial of some edits must keep, so that it finds their errors and no false ones. */
final class Excerpt {

    /** The names of the changed objects, and whatever could be a name in the new text. */
    private final Set<String> names = new HashSet<>();

    private final Set<EObject> kept = new HashSet<>();
    private final Deque<EObject> pending = new ArrayDeque<>();
    private final JoinGraph graph;
    /** A query may use any table without naming it, and SQL is not read here. */
    private boolean whole;

    private boolean routes;

    /** @param subjects the elements that are changed, copied, deleted or new */
    Excerpt(List<Schema> schemas, List<EObject> subjects, Stream<Lexeme> newText) {

        graph = new JoinGraph(schemas);
        subjects.forEach(this::note);
        newText.forEach(token -> {
            names.add(Spelling.fold(Spelling.nameOf(token.text())));
            whole |= token.is("select") || token.is("sql") || token.is("materialized");
            routes |= token.is("=");
        });
        List<EObject> declarations =
                schemas.stream().flatMap(schema -> schema.eContents().stream()).toList();
        List<EObject> named = declarations.stream().filter(this::isNamed).toList();
        named.forEach(this::keep);
        if (routes) {
            named.forEach(this::keepParents);
        }
        declarations.stream().filter(this::isAffected).forEach(this::keep);
        while (!pending.isEmpty() && !whole) {
            keepNeedsOf(pending.pop());
        }
    }

    private void note(EObject subject) {
        EObject declaration = declarationOf(subject);
        if (declaration instanceof Join join) {
            List.of(join.getChild(), join.getParent()).forEach(this::note);
        } else if (declaration instanceof Named named) {
            names.add(Spelling.fold(named.getName()));
        }
        routes |= subject instanceof Column column && Schemas.isFormula(column);
        keep(declaration);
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
        if (declaration instanceof Join || declaration instanceof Alias) {
            return declaration.eCrossReferences().stream()
                    .anyMatch(target -> target instanceof DataObject && isNamed(target));
        }
        List<EObject> read = othersReadBy(declaration);
        return !read.isEmpty()
                && Stream.concat(Stream.of(declaration), read.stream())
                        .anyMatch(each -> each instanceof DataObject object
                                && graph.ancestorsOf(object).stream().anyMatch(this::isNamed));
    }

    private static List<EObject> othersReadBy(EObject declaration) {
        Stream<EObject> parts = declaration.eContents().stream()
                .filter(part ->
                        !(part instanceof Extraction || part instanceof Column column && !Schemas.isFormula(column)))
                .flatMap(part -> Stream.concat(Stream.of(part), Streams.stream(part.eAllContents())));
        return Stream.concat(Stream.of(declaration), parts)
                .flatMap(holder -> holder.eCrossReferences().stream())
                .map(Excerpt::declarationOf)
                .filter(other -> other != declaration && other instanceof Waypoint)
                .toList();
    }

    private void keepNeedsOf(EObject declaration) {
        whole |= declaration instanceof DerivedTable || declaration instanceof Presentation;
        List<EObject> read = othersReadBy(declaration);
        read.forEach(this::keep);
        if (declaration instanceof Table && !read.isEmpty()) {
            keepParents(declaration);
        }
    }

    private void keepParents(EObject declaration) {
        if (declaration instanceof DataObject object) {
            graph.ancestorsOf(object).forEach(above -> graph.joinsFrom(above).forEach(this::keep));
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
