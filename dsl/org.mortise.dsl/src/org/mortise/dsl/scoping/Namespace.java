package org.mortise.dsl.scoping;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/** Everything that has a name in a project's schemas, indexed by that name. It never changes. */
public final class Namespace {
    /** A name within a schema or object, or with no owner anywhere in the project. */
    private record Key(EObject owner, String foldedName) {}

    private final List<Schema> schemas;
    private final List<Named> elements = new ArrayList<>();
    private final Map<Key, List<Named>> index = new HashMap<>();

    private final Supplier<JoinGraph> graph = Suppliers.memoize(() -> new JoinGraph(schemas()));

    public Namespace(List<Schema> schemas) {
        this.schemas = schemas;
        AnalysisColumns.addTo(schemas);
        for (Schema schema : schemas) {
            add(schema);
            schema.getSources().forEach(this::add);
            for (DataObject object : schema.getObjects()) {
                add(object);
                object.getColumns().forEach(this::add);
            }
            schema.getJoins().forEach(this::add);
            schema.getViews().forEach(this::add);
            schema.getDashboards().forEach(this::add);
            schema.getPlans().forEach(this::add);
            schema.getNotifications().forEach(this::add);
        }
    }

    private void add(Named element) {
        if (element.getName() != null) {
            elements.add(element);
            file(element, null);
            if (element.eContainer() != null) {
                file(element, element.eContainer());
            }
        }
    }

    private void file(Named element, EObject owner) {
        index.computeIfAbsent(new Key(owner, Spelling.fold(element.getName())), _ -> new ArrayList<>(1))
                .add(element);
    }

    public List<Schema> schemas() {
        return schemas;
    }

    /** The elements of a type and name in the order of their declaration: the owner's, or all if it is null. */
    public <T extends Named> Stream<T> named(EObject owner, Class<T> type, String name) {
        return ofType(index.getOrDefault(new Key(holderOf(owner), Spelling.fold(name)), List.of()), type);
    }

    /** An alias has the columns of its target. */
    private static EObject holderOf(EObject owner) {
        return owner instanceof Alias alias
                ? Schemas.findTableOf(alias).<EObject>map(table -> table).orElse(alias)
                : owner;
    }

    /** The elements of a type that have a name: the owner's, or all if it is null. */
    <T extends Named> Stream<T> all(EObject owner, Class<T> type) {
        return ofType(owner == null ? elements : holderOf(owner).eContents(), type)
                .filter(element -> element.getName() != null);
    }

    /** The object, its parents, theirs and so on. */
    Set<DataObject> upwardFrom(DataObject base) {
        return graph().ancestorsOf(base);
    }

    public JoinGraph graph() {
        return graph.get();
    }

    private static <T> Stream<T> ofType(List<? extends EObject> elements, Class<T> type) {
        return elements.stream().filter(type::isInstance).map(type::cast);
    }
}
