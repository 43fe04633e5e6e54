package org.mortise.dsl.scoping;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.AllColumns;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.Selection;
import org.mortise.model.schema.Value;

/** The names of one query's results. They are indexed by their text, since what they refer to is not linked yet. */
final class ResultNames {
    private final Map<Selection, Integer> positions = new HashMap<>();
    private final Map<String, List<ResultItem>> given = new HashMap<>();
    private final Map<String, List<ResultItem>> takenFromColumn = new HashMap<>();
    private final List<AllColumns> stars = new ArrayList<>();

    ResultNames(Query query) {
        Set<String> seen = new HashSet<>();
        for (Selection selection : query.getSelections()) {
            positions.put(selection, positions.size());
            boolean repeated = !seen.add(Spelling.fold(NodeModelUtils.getTokenText(NodeModelUtils.getNode(selection))));
            switch (selection) {
                case ResultItem item when item.getName() != null -> file(given, item.getName(), item);
                case ResultItem item
                when !repeated && item.getExpression() instanceof ColumnReference column -> {
                    for (INode node : NodeModelUtils.findNodesForFeature(
                            column, SchemaPackage.Literals.COLUMN_REFERENCE__VALUE)) {
                        file(takenFromColumn, NameLinker.nameAt(node).getLastSegment(), item);
                    }
                }
                case AllColumns star when !repeated -> stars.add(star);
                default -> {}
            }
        }
    }

    private static void file(Map<String, List<ResultItem>> index, String name, ResultItem item) {
        index.computeIfAbsent(Spelling.fold(name), _ -> new ArrayList<>()).add(item);
    }

    /** The results that as gives the name: those before the selection, or all if it is null. Two stand for many. */
    List<ResultItem> givenName(String name, Selection before) {
        return given.getOrDefault(Spelling.fold(name), List.of()).stream()
                .limit(2)
                .filter(item -> before == null || positions.get(item) < positions.get(before))
                .toList();
    }

    Stream<String> givenNames(Selection before) {
        return given.keySet().stream()
                .flatMap(name -> givenName(name, before).stream())
                .map(ResultItem::getName);
    }

    /** The results that have the name of their column: the column, or the result if that may be of other rows. */
    List<Value> namedAfterColumn(String name, Namespace namespace, DataObject base) {
        Stream<Value> items = takenFromColumn.getOrDefault(Spelling.fold(name), List.of()).stream()
                .map(item -> {
                    var column = (ColumnReference) item.getExpression();
                    // A name that is wrong in select is reported there, and not again where the result is used.
                    boolean plain = column.getVia().isEmpty()
                            && !(column.getObject() instanceof Alias)
                            && !(base instanceof Alias);
                    return plain && !column.getValue().eIsProxy() ? column.getValue() : item;
                });
        Stream<Column> columns = stars.stream()
                .map(star -> star.getOf() == null ? base : star.getOf().getObject())
                .flatMap(object -> object == null ? Stream.empty() : namespace.named(object, Column.class, name));
        return Stream.concat(items, columns).distinct().toList();
    }
}
