package org.mortise.dsl.scoping;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.QualifiedName;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Pick;

/** What a name with nothing in front of it means in a table's formulas and clauses, or in a join's condition. */
final class DefinitionNames {
    private final Namespace namespace;
    private final EObject place;
    private final List<DataObject> subjects;

    DefinitionNames(Namespace namespace, EObject place) {
        this.namespace = namespace;
        this.place = place;
        subjects = subjectsAt(place).filter(Objects::nonNull).distinct().toList();
    }

    private static Stream<DataObject> subjectsAt(EObject place) {
        Join join = EcoreUtil2.getContainerOfType(place, Join.class);
        if (join == null) {
            return Stream.of(EcoreUtil2.getContainerOfType(place, DataObject.class));
        }
        return EcoreUtil2.getContainerOfType(place, Pick.class) == null
                ? Stream.of(join.getChild(), join.getParent())
                : Stream.of(join.getParent());
    }

    NameScope objects() {
        NameScope others = new QueryNames(namespace, place).objects();
        return new NameScope(
                name -> {
                    List<DataObject> own = namespace
                            .named(null, DataObject.class, name.getLastSegment())
                            .filter(subjects::contains)
                            .toList();
                    return own.isEmpty() ? others.meaningsOf(name) : own;
                },
                others::names);
    }

    /** Only the columns of what is being defined, so that a new column elsewhere changes no meaning. */
    NameScope values() {
        return new NameScope(
                name -> subjects.stream()
                        .flatMap(subject -> namespace
                                .named(subject, Column.class, name.getLastSegment())
                                .limit(1))
                        .toList(),
                () -> subjects.stream()
                        .flatMap(subject -> namespace.all(subject, Column.class))
                        .map(column -> QualifiedName.create(column.getName())));
    }
}
