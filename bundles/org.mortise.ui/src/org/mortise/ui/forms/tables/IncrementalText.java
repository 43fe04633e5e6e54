package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.model.DataType;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Incremental;
import org.mortise.model.schema.MaterializedView;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TableExtraction;

/**
 * The parts of an {@code incremental} clause as they are written, so that a form can change one and keep the others.
 *
 * @param update the extraction, or a view's SQL
 * @param since the name of a column, or empty
 */
record IncrementalText(boolean only, String update, String since, String lookBack) {
    static IncrementalText of(Table table) {
        Incremental clause = table.getIncremental();
        if (clause == null) {
            return new IncrementalText(false, "", "", "");
        }
        String since = Stream.ofNullable(clause.getSince())
                .flatMap(call -> References.within(call).stream())
                .map(reference -> Objects.toString(reference.getValue().getName(), ""))
                .findFirst()
                .orElse("");
        return new IncrementalText(
                clause.isOnly(),
                clause.getExtraction() == null
                        ? Language.quoteSql(Objects.toString(clause.getSql(), ""))
                        : Language.writtenTextOf(clause.getExtraction()),
                since,
                clause.getLookBack() == null ? "" : Language.writtenTextOf(clause.getLookBack()));
    }

    /** A first update for a table to start from, made from how it is read in full. */
    static String proposal(Table table, Source source) {
        Optional<Extraction> full = table.getExtractions().stream()
                .filter(extraction -> extraction.getSource() == source)
                .findFirst();
        String from = "from " + Language.quoteName(source.getName());
        if (source instanceof FolderSource) {
            return full.map(Language::writtenTextOf)
                    .orElse(from + " csv " + Language.quoteString(table.getName() + "_update.csv"));
        }
        return from + " query "
                + switch (full.orElse(null)) {
                    case TableExtraction named -> changedRows(table, named.getTable());
                    case QueryExtraction query -> changedRows(table, subquery(query.getSql()));
                    case null, default -> changedRows(table, table.getName());
                };
    }

    static String proposal(MaterializedView view) {
        return changedRows(view, subquery(view.getSql()));
    }

    private static String subquery(String sql) {
        return "(" + sql.strip() + (sql.contains("--") ? "\n" : "") + ") all_rows";
    }

    private static String changedRows(Table table, String rows) {
        String cursor = Schemas.storedColumnsOf(table).reversed().stream()
                .filter(column ->
                        List.of(DataType.TIMESTAMP, DataType.TIMESTAMPTZ).contains(DataType.of(column)))
                .map(Schemas::sourceNameOf)
                .findFirst()
                .orElse("updated_at");
        return Language.quoteSql(" select * from " + rows + " where " + cursor + " >= ? ");
    }

    IncrementalText withOnly(boolean on) {
        return new IncrementalText(on, update, since, lookBack);
    }

    IncrementalText withUpdate(String text) {
        return new IncrementalText(only, text, since, lookBack);
    }

    /** Another watermark may have another unit, so the look-back goes. */
    IncrementalText withSince(String column) {
        return new IncrementalText(only, update, column, "");
    }

    /** {@code 5 minutes} needs no {@code interval} before it here. */
    IncrementalText withLookBack(String typed) {
        String text = typed.strip();
        return new IncrementalText(only, update, since, text.matches("[\\d.]+\\s+\\p{L}+") ? "interval " + text : text);
    }

    /** Empty if there is no update. */
    String text() {
        return update.isEmpty()
                ? ""
                : "incremental " + (only ? "only " : "") + update
                        + (since.isEmpty() ? "" : " since max(" + Language.quoteName(since) + ")")
                        + (lookBack.isEmpty() ? "" : " look back " + lookBack);
    }
}
