package org.mortise.dsl.scoping;

import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.Selection;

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
