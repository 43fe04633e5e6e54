package org.mortise.dsl.scoping;

import com.google.inject.Provider;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.XtextResource;
import org.mortise.dsl.MortiseResource;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.FunctionCall;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Ordering;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.Selection;
import org.mortise.model.schema.Value;
import org.mortise.model.schema.Waypoint;
import org.mortise.model.typing.Builtins;

/** What a name with nothing in front of it means at one place in a query. */
final class QueryNames {
    private final Namespace namespace;
    private final EObject place;
    private final Query query;

    QueryNames(Namespace namespace, EObject place) {
        this.namespace = namespace;
        this.place = place;
        this.query = EcoreUtil2.getContainerOfType(place, Query.class);
    }

    NameScope objects() {
        return new NameScope(name -> nearest(DataObject.class, name, object -> object), () -> all(DataObject.class));
    }

    NameScope waypoints() {
        return new NameScope(
                name -> nearest(Waypoint.class, name, way -> way instanceof Join join ? join.getChild() : way),
                () -> all(Waypoint.class));
    }

    NameScope values() {
        return new NameScope(this::valuesNamed, () -> Stream.concat(resultNames(), all(Column.class)));
    }

    /** Whether the query has a from clause that names no table. */
    boolean hasUnknownBase() {
        DataObject base = base();
        return base != null && base.eIsProxy();
    }

    private Stream<QualifiedName> all(Class<? extends Named> type) {
        return namespace.all(null, type).map(element -> QualifiedName.create(element.getName()));
    }

    /**
     * Of several elements with the name, the base table's wins, and then those above it. After that a table's column
     * comes before the copies that derived tables have of it, and last the query's own schema before others.
     */
    private <T extends Named> List<T> nearest(Class<T> type, QualifiedName name, Function<T, EObject> objectOf) {
        EObject defined = EcoreUtil2.getContainerOfType(query, Analysis.class);
        List<T> found = namespace
                .named(null, type, name.getLastSegment())
                .filter(each -> each.eContainer() != defined)
                .toList();
        DataObject base = found.size() > 1 ? base() : null;
        if (base != null) {
            found = preferring(found, each -> stands(base, objectOf.apply(each), each));
            found = preferring(
                    found,
                    each -> whileUnchanged(base, () -> namespace.upwardFrom(base))
                            .contains(objectOf.apply(each)));
        }
        found = preferring(found, each -> !(each.eContainer() instanceof DerivedTable));
        EObject home = ((MortiseResource) place.eResource()).homeOf(query == null ? place : query);
        return preferring(found, each -> EcoreUtil.getRootContainer(each) == home);
    }

    private static boolean stands(DataObject base, EObject owner, Named element) {
        return owner == base
                || element instanceof Column && Schemas.findTableOf(base).orElse(null) == owner;
    }

    private static <T> List<T> preferring(List<T> candidates, Predicate<T> better) {
        List<T> best =
                candidates.size() > 1 ? candidates.stream().filter(better).toList() : candidates;
        return best.isEmpty() ? candidates : best;
    }

    private DataObject base() {
        boolean known = query != null && query.getFrom() != null && query.getFrom() != place;
        return known ? query.getFrom().getObject() : null;
    }

    private List<? extends Value> valuesNamed(QualifiedName qualified) {
        String name = qualified.getLastSegment();
        if (seesResults() && prefersResults()) {
            List<? extends Value> results = results().givenName(name, null);
            if (results.isEmpty()) {
                results = results().namedAfterColumn(name, namespace, base());
            }
            if (!results.isEmpty()) {
                return results;
            }
        }
        List<Column> columns = nearest(Column.class, qualified, Column::eContainer);
        return columns.isEmpty() && seesResults() ? results().givenName(name, ownSelection()) : columns;
    }

    private boolean prefersResults() {
        for (EObject part = place; part != null && part != query; part = part.eContainer()) {
            if (part instanceof FunctionCall call && isAggregate(call)) {
                return false;
            }
            if (part instanceof Ordering || part.eContainmentFeature() == SchemaPackage.Literals.QUERY__HAVING) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAggregate(FunctionCall call) {
        return Builtins.all().stream()
                .anyMatch(each -> each.isAggregate() && each.name().equals(call.getFunction()));
    }

    /** A path belongs to a column, so a name with via is no result's. */
    private boolean seesResults() {
        return query != null
                && !(place instanceof ColumnReference column && !column.getVia().isEmpty());
    }

    private Stream<QualifiedName> resultNames() {
        return seesResults() ? results().givenNames(ownSelection()).map(QualifiedName::create) : Stream.empty();
    }

    private Selection ownSelection() {
        return EcoreUtil2.getContainerOfType(place, Selection.class);
    }

    private ResultNames results() {
        return whileUnchanged(query, () -> new ResultNames(query));
    }

    private <T> T whileUnchanged(EObject key, Provider<T> value) {
        var script = (XtextResource) place.eResource();
        return script.getCache().get(key, script, value);
    }
}
