package org.mortise.dsl.scoping;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.mortise.dsl.MortiseResource;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Exists;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.ObjectReference;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.View;
import org.mortise.model.schema.Waypoint;

/** Says what each name in a schema or query can mean. */
public class MortiseScopeProvider implements IScopeProvider {
    @Override
    public IScope getScope(EObject context, EReference reference) {
        return scopeOf(context, reference);
    }

    static NameScope scopeOf(EObject context, EReference reference) {
        Namespace namespace = namespaceOf(context);
        EObject owner = ownerOf(context, reference);
        return switch (reference.getEReferenceType().getClassifierID()) {
            case SchemaPackage.SCHEMA -> members(namespace, null, Schema.class);
            case SchemaPackage.SOURCE -> members(namespace, owner, Source.class);
            case SchemaPackage.WAYPOINT ->
                withSchemas(namespace, Waypoint.class, new QueryNames(namespace, context).waypoints());
            case SchemaPackage.DATA_OBJECT -> {
                if (owner == null) {
                    yield isInDefinition(context)
                            ? new DefinitionNames(namespace, context).objects()
                            : new QueryNames(namespace, context).objects();
                }
                NameScope objects = members(namespace, owner, DataObject.class);
                yield context instanceof Join || context instanceof Alias
                        ? withSchemas(namespace, DataObject.class, objects)
                        : objects;
            }
            case SchemaPackage.VIEW -> withSchemas(namespace, View.class, members(namespace, owner, View.class));
            default -> {
                if (owner != null) {
                    yield members(namespace, owner, Column.class);
                }
                yield isInDefinition(context)
                        ? new DefinitionNames(namespace, context).values()
                        : new QueryNames(namespace, context).values();
            }
        };
    }

    static boolean isInDefinition(EObject context) {
        return EcoreUtil2.getContainerOfType(context, Query.class) == null
                && EcoreUtil2.getContainerOfType(context, Schema.class) != null;
    }

    static Namespace namespaceOf(EObject context) {
        return ((MortiseResource) context.eResource()).namespace();
    }

    /** The schema or object that must hold what the reference names, or null if that may be anywhere. */
    static Named ownerOf(EObject context, EReference reference) {
        return switch (context) {
            case Join join when reference == Literals.JOIN__CHILD_COLUMNS -> join.getChild();
            case Join join when reference == Literals.JOIN__PARENT_COLUMNS -> join.getParent();
            case ColumnReference column when reference == Literals.COLUMN_REFERENCE__VALUE -> column.getObject();
            case ColumnReference column when reference == Literals.COLUMN_REFERENCE__OBJECT -> column.getSchema();
            case ObjectReference object when reference == Literals.OBJECT_REFERENCE__OBJECT -> object.getSchema();
            case ColumnReference _, ObjectReference _, Exists _ -> null;
            default ->
                reference == Literals.KEEP_LAST__BY || reference == Literals.TABLE__PARTITION_COLUMNS
                        ? EcoreUtil2.getContainerOfType(context, DataObject.class)
                        : EcoreUtil2.getContainerOfType(context, Schema.class);
        };
    }

    /** Of elements declared twice this finds the first, so that only the declaration is reported. */
    private static NameScope members(Namespace namespace, EObject owner, Class<? extends Named> type) {
        return new NameScope(
                name -> namespace
                        .named(owner, type, name.getLastSegment())
                        .limit(1)
                        .toList(),
                () -> namespace.all(owner, type).map(member -> QualifiedName.create(member.getName())));
    }

    /** Adds names of the form schema.name to a scope of plain names. */
    private static NameScope withSchemas(Namespace namespace, Class<? extends Named> type, NameScope plain) {
        Function<QualifiedName, List<? extends Named>> qualified = name -> namespace
                .named(null, Schema.class, name.getFirstSegment())
                .flatMap(schema -> namespace.named(schema, type, name.getLastSegment()))
                .limit(1)
                .toList();
        return new NameScope(
                name -> name.getSegmentCount() == 1 ? plain.meaningsOf(name) : qualified.apply(name),
                () -> Stream.concat(plain.names(), namespace.all(null, type).map(MortiseScopeProvider::withOwner)));
    }

    /** The element's name behind that of its schema or object. */
    static QualifiedName withOwner(Named element) {
        String owner = ((Named) element.eContainer()).getName();
        return owner == null ? QualifiedName.create(element.getName()) : QualifiedName.create(owner, element.getName());
    }
}
