package org.mortise.diagram.joins;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.graph.Row;
import org.mortise.diagram.graph.Traits;
import org.mortise.model.DataType;
import org.mortise.model.ObjectKind;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Table;

/** How each kind of object and column looks. */
final class Cards {
    private Cards() {}

    /** @param fact whether the object is the child of joins, and the parent of none */
    static Card.Tone toneOf(DataObject object, boolean fact) {
        return switch (ObjectKind.of(object)) {
            case TABLE -> fact ? Card.Tone.PRIMARY : Card.Tone.SECONDARY;
            case MANAGED -> Card.Tone.MANAGED;
            case ALIAS -> Card.Tone.ALIAS;
            case ANALYSIS -> Card.Tone.ANALYSIS;
            case SQL_TABLE -> Card.Tone.SQL;
            case MATERIALIZED_VIEW -> Card.Tone.MATERIALIZED;
        };
    }

    /** The kind is said in words too, so that no colour has to be told from another. */
    static String captionOf(DataObject object, String size) {
        String kind = switch (ObjectKind.of(object)) {
            case TABLE -> ((Table) object).getLoadFilter() == null ? "" : "filtered, ";
            case MANAGED -> "managed, ";
            case ALIAS -> "alias, ";
            case ANALYSIS -> "analysis, ";
            case SQL_TABLE -> "SQL, ";
            case MATERIALIZED_VIEW -> "materialized, ";
        };
        return (Schemas.isSecured(object) ? "secured, " : "") + kind + size;
    }

    static List<Row> rowsOf(CardId card, DataObject object, Set<RowId> references) {
        Map<RowId, Row> rows = new LinkedHashMap<>();
        Schemas.columnsOf(object).stream().filter(Cards::isComplete).forEach(column -> {
            RowId id = card.row(column.getName());
            rows.putIfAbsent(
                    id,
                    new Row(
                            id,
                            column.getName(),
                            DataType.of(column).toString(),
                            markOf(column, references.contains(id))));
        });
        return List.copyOf(rows.values());
    }

    private static Row.Mark markOf(Column column, boolean refers) {
        if (column.isKey() || Schemas.isFormula(column)) {
            return column.isKey() ? Row.Mark.KEY : Row.Mark.FORMULA;
        }
        if (refers || column.isEncrypted()) {
            return refers ? Row.Mark.REFERENCE : Row.Mark.ENCRYPTED;
        }
        return column.isLabel() ? Row.Mark.LABEL : column.isMeasure() ? Row.Mark.MEASURE : Row.Mark.NONE;
    }

    static boolean isComplete(Column column) {
        return column.getName() != null && column.getType() != null;
    }

    /** Layout files store these hashes, so how they are made must not change. */
    static Traits traitsOf(DataObject object, List<Row> rows) {
        int names = rows.stream().mapToInt(row -> row.id().name().hashCode()).sum();
        return Schemas.fileExtractionOf(object).orElse(null) instanceof FileExtraction file
                ? new Traits(
                        String.valueOf(file.getPath()).toLowerCase(Locale.ROOT).hashCode(), names)
                : new Traits(names, names);
    }
}
