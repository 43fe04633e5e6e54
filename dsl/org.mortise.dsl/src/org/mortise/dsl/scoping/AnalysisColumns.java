package org.mortise.dsl.scoping;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimap;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.Selection;
import org.mortise.model.schema.Value;

/** Gives each analysis a column for every result that has a name. They have no text of their own. */
public final class AnalysisColumns {
    private AnalysisColumns() {}

    /** This comes before linking, since other names link to these columns. */
    static void addTo(List<Schema> schemas) {
        Schemas.tablesOf(schemas).forEach(table -> {
            if (table instanceof Analysis analysis
                    && analysis.getQuery() != null
                    && analysis.getColumns().isEmpty()) {
                for (Selection selection : analysis.getQuery().getSelections()) {
                    nameOf(selection).ifPresent(name -> {
                        Column column = SchemaFactory.eINSTANCE.createColumn();
                        column.setName(name);
                        column.setResult((ResultItem) selection);
                        analysis.getColumns().add(column);
                    });
                }
            }
        });
    }

    /** For a result of an analysis its column, and otherwise the element itself. */
    public static Named columnOf(Named element) {
        if (element instanceof ResultItem && element.eContainer().eContainer() instanceof Analysis analysis) {
            return analysis.getColumns().stream()
                    .filter(column -> column.getResult() == element)
                    .<Named>map(column -> column)
                    .findFirst()
                    .orElse(element);
        }
        return element;
    }

    /** The element, and all results and columns of analyses that have their name from it. */
    public static Set<Named> namesakesOf(List<Schema> schemas, Named element) {
        if (!(element instanceof Value)) {
            return Set.of(element);
        }
        Multimap<Named, Named> heirs = ArrayListMultimap.create();
        for (Schema schema : schemas) {
            Iterables.filter(schema.getObjects(), Analysis.class).forEach(analysis -> {
                analysis.getColumns().forEach(column -> heirs.put(column.getResult(), column));
                addHeirs(analysis.getQuery(), heirs);
            });
            schema.getViews().forEach(view -> addHeirs(view.getQuery(), heirs));
        }
        return ImmutableSet.copyOf(
                Traverser.<Named>forGraph(heirs::get).breadthFirst((Named) Schemas.declarationOf(element)));
    }

    private static void addHeirs(Query query, Multimap<Named, Named> heirs) {
        for (ResultItem item : Iterables.filter(query.getSelections(), ResultItem.class)) {
            if (item.getName() == null && item.getExpression() instanceof ColumnReference column) {
                heirs.put(column.getValue(), item);
            }
        }
    }

    /** The name after {@code as}, or else that of a plain column. */
    public static Optional<String> nameOf(Selection selection) {
        if (!(selection instanceof ResultItem item)) {
            return Optional.empty();
        }
        if (item.getName() != null || !(item.getExpression() instanceof ColumnReference column)) {
            return Optional.ofNullable(item.getName());
        }
        return NodeModelUtils.findNodesForFeature(column, SchemaPackage.Literals.COLUMN_REFERENCE__VALUE).stream()
                .findFirst()
                .map(node -> NameLinker.nameAt(node).getLastSegment());
    }
}
