package org.mortise.diagram.joins;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/** What a line drawn from one column to another means. */
public final class JoinRules {
    private JoinRules() {}

    /** A column as one card has it. An alias shares its columns with its target. */
    public record End(DataObject object, Column column) {
        public static Optional<End> at(JoinDiagram diagram, RowId row) {
            return diagram.column(row)
                    .map(column -> new End(diagram.object(row.card()).orElseThrow(), column));
        }
    }

    /** A join that is not in the model yet. */
    public record Drawn(DataObject child, List<Column> childColumns, DataObject parent, List<Column> parentColumns) {}

    /**
     * The join between two columns. It leads to the one that is a key, whichever way it was drawn. If that is part of a
     * composite key whose other columns the child has by name, they are joined too.
     */
    public static Drawn between(End start, End end) {
        boolean reversed = keyRank(start.column) > keyRank(end.column);
        End child = reversed ? end : start;
        End parent = reversed ? start : end;
        return partnersOfKey(child.column, parent.column)
                .map(partners -> new Drawn(child.object, partners, parent.object, Schemas.keyOf(parent.object)))
                .orElse(new Drawn(child.object, List.of(child.column), parent.object, List.of(parent.column)));
    }

    private static int keyRank(Column column) {
        return !column.isKey() ? 0 : Schemas.keyOf(ownerOf(column)).size() > 1 ? 1 : 2;
    }

    private static Optional<List<Column>> partnersOfKey(Column child, Column parent) {
        if (!parent.isKey()) {
            return Optional.empty();
        }
        List<Column> key = Schemas.keyOf(ownerOf(parent));
        List<Column> partners = new ArrayList<>();
        for (Column part : key) {
            Optional<Column> partner = part == parent
                    ? Optional.of(child)
                    : ownerOf(child).getColumns().stream()
                            .filter(column -> column != child && part.getName().equalsIgnoreCase(column.getName()))
                            .filter(column -> typesFit(column, part))
                            .findFirst();
            if (partner.isEmpty()) {
                return Optional.empty();
            }
            partners.add(partner.get());
        }
        return Optional.of(partners);
    }

    /** Why no join can be drawn between two columns of a diagram, if none can. */
    public static Optional<String> refusal(JoinDiagram diagram, End start, End end) {
        if (start.equals(end)) {
            return Optional.of("A column cannot join itself");
        }
        if (!typesFit(start.column, end.column)) {
            return Optional.of(
                    "A join cannot compare " + DataType.of(start.column) + " with " + DataType.of(end.column));
        }
        Drawn drawn = between(start, end);
        if (!diagram.isOwn(drawn.child())) {
            return Optional.of("This join belongs in schema "
                    + Schemas.schemaOf(drawn.child()).getName() + ", with its child table");
        }
        return diagram.schema().getJoins().stream().anyMatch(join -> isSame(join, drawn))
                ? Optional.of("These columns are joined already")
                : Optional.empty();
    }

    private static boolean isSame(Join join, Drawn drawn) {
        return join.getChild() == drawn.child()
                && join.getParent() == drawn.parent()
                && drawn.childColumns.equals(join.getChildColumns())
                && drawn.parentColumns.equals(join.getParentColumns());
    }

    private static boolean typesFit(Column one, Column other) {
        return DataType.of(one).joinsWith(DataType.of(other));
    }

    private static DataObject ownerOf(Column column) {
        return (DataObject) column.eContainer();
    }
}
