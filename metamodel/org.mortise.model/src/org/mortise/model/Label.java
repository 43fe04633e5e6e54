package org.mortise.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/**
 * The column that is shown in place of a key, or of a column that joins to one.
 *
 * @param join leads to the label's table, unless that is the key's own
 */
public record Label(Optional<Join> join, Column column) {
    /** Nothing if the column has no label, or could have that of several tables. */
    public static Optional<Label> of(DataObject object, Column column) {
        return Optional.of(choicesFor(object, column))
                .filter(choices -> choices.size() == 1)
                .map(List::getFirst);
    }

    /** Its own table's label wins, and then those behind preferred joins. */
    public static List<Label> choicesFor(DataObject object, Column column) {
        Optional<Column> own = labelOf(object, List.of(column));
        if (own.isPresent()) {
            return List.of(new Label(Optional.empty(), own.get()));
        }
        List<Label> all = Stream.concat(Stream.of(object), Schemas.findTableOf(object).stream())
                .distinct()
                .flatMap(child -> Schemas.schemaOf(child).getJoins().stream().filter(join -> join.getChild() == child))
                // The other way round, EMF would compare names that are not linked yet.
                .filter(join -> List.of(column).equals(join.getChildColumns()))
                .flatMap(join -> labelOf(join.getParent(), join.getParentColumns())
                        .map(label -> new Label(Optional.of(join), label))
                        .filter(_ -> join.getCondition() == null)
                        .stream())
                .toList();
        List<Label> preferred = all.stream()
                .filter(label -> label.join().orElseThrow().isPreferred())
                .toList();
        if (!preferred.isEmpty()) {
            return preferred;
        }
        // Joins to a table and to its alias find the same label.
        return all.stream().map(Label::column).distinct().count() == 1 ? List.of(all.getFirst()) : all;
    }

    private static Optional<Column> labelOf(DataObject object, List<Column> key) {
        return Schemas.keyOf(object).equals(key)
                ? Schemas.columnsOf(object).stream().filter(Column::isLabel).findFirst()
                : Optional.empty();
    }
}
