package org.mortise.dsl.validation;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Fix;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.plan.QueryPlanner;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.LoadGroup;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Table;

/** The fixes for faults in formulas, analyses, views and the load order. */
public final class DefinitionCures {
    private static final int MOST_CHOICES = 8;

    private final Namespace namespace;

    public DefinitionCures(Namespace namespace) {
        this.namespace = namespace;
    }

    public List<Fix> of(ModelException fault) {
        if (!fault.paths().isEmpty()) {
            return new PathCures(namespace, fault).all();
        }
        EObject element = Schemas.declarationOf(fault.element());
        if (element instanceof LoadGroup group) {
            List<INode> groups = NodeModelUtils.findNodesForFeature(group.eContainer(), Literals.LOAD_ORDER__GROUPS);
            return List.of(Cures.removal(
                    "this group from the load order",
                    groups,
                    group.eContainer().eContents().indexOf(group)));
        }
        if (fault.getMessage().contains("needs itself")) {
            return forCycle(element);
        }
        Query query = EcoreUtil2.getContainerOfType(element, Query.class);
        return query != null && query.getFrom() == null && fault.getMessage().endsWith("with from")
                ? bases(query, fault.getMessage())
                : List.of();
    }

    private List<Fix> forCycle(EObject element) {
        Column column = EcoreUtil2.getContainerOfType(element, Column.class);
        if (column == null || !Schemas.isFormula(column)) {
            return element.eContainer() instanceof Schema
                    ? List.of(Cures.removal(
                            element instanceof Join ? "this join" : ((Named) element).getName(),
                            NodeModelUtils.getNode(element)))
                    : List.of();
        }
        List<Column> siblings = Schemas.tableOf(column).getColumns();
        Fix removal = Cures.removal(
                "the formula " + Spelling.name(column.getName()),
                siblings.stream().<INode>map(NodeModelUtils::getNode).toList(),
                siblings.indexOf(column));
        return Stream.concat(inParents(column), Stream.of(removal)).toList();
    }

    /** A formula that names itself mostly means a parent's column of that name. */
    private Stream<Fix> inParents(Column column) {
        Table table = Schemas.tableOf(column);
        List<ColumnReference> own = References.within(column.getFormula()).stream()
                .filter(each -> each.getValue() == column && each.getObject() == null)
                .toList();
        return namespace
                .named(null, Column.class, column.getName())
                .map(Schemas::tableOf)
                .filter(other -> !own.isEmpty()
                        && other != table
                        && namespace.graph().ancestorsOf(table).contains(other))
                .limit(MOST_CHOICES)
                .map(parent -> SchemaPrinter.reference(parent, Schemas.schemaOf(table)) + ".")
                .map(front -> new Fix(
                        "Change to " + front + Spelling.name(column.getName()),
                        own.stream()
                                .map(each ->
                                        new TextEdit(PathCures.valueOf(each).getOffset(), 0, front))
                                .toList()));
    }

    /** Of the tables that the message offers as the base, those with which the query has an answer. */
    private List<Fix> bases(Query query, String message) {
        Schema home = EcoreUtil2.getContainerOfType(query, Schema.class);
        int end = NodeModelUtils.findNodesForFeature(query, Literals.QUERY__SELECTIONS)
                .getLast()
                .getEndOffset();
        return namespace.graph().objects().stream()
                .filter(object -> message.contains(object.getName()))
                .limit(MOST_CHOICES)
                .filter(object -> answersFrom(query, object))
                .map(object -> "from " + SchemaPrinter.reference(object, home))
                .map(from -> new Fix("Add " + from, new TextEdit(end, 0, " " + from)))
                .toList();
    }

    private boolean answersFrom(Query query, DataObject base) {
        Query copy = EcoreUtil.copy(query);
        copy.setFrom(SchemaFactory.eINSTANCE.createObjectReference());
        copy.getFrom().setObject(base);
        try {
            new QueryPlanner(namespace.graph()).plan(copy, _ -> "");
            return true;
        } catch (MortiseException _) {
            return false;
        }
    }
}
