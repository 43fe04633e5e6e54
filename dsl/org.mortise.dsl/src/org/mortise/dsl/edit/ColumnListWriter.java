package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;

/** Adds, removes and moves the columns of one table, with commas, indentation and alignment as the table has them. */
final class ColumnListWriter {
    private final Patch patch;
    private final SourceText source;
    private final List<Column> old;
    private final Lexeme brace;
    private final Map<Column, Lexeme> commas = new HashMap<>();
    private final boolean commaAfterLast;
    private final boolean commasLead;

    ColumnListWriter(Patch patch, DataObject table) {
        this.patch = patch;
        source = patch.source();
        old = table.getColumns();
        brace = source.tokensOf(table).stream()
                .filter(token -> token.is("{"))
                .findFirst()
                .orElseThrow(() ->
                        new MortiseException(Spelling.name(table.getName()) + " has no list of columns to change"));
        int close = source.tokensOf(table).reversed().stream()
                .filter(token -> token.is("}"))
                .findFirst()
                .orElseThrow()
                .offset();
        List<Lexeme> found = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) {
            int next = i + 1 < old.size() ? SourceText.startOf(old.get(i + 1)) : close;
            found.addAll(source.tokens(SourceText.endOf(old.get(i)), next));
        }
        commaAfterLast = !old.isEmpty() && found.size() == old.size();
        commasLead = !commaAfterLast
                && !found.isEmpty()
                && source.startsLine(found.getFirst().offset());
        for (int i = 0; i < found.size(); i++) {
            commas.put(old.get(commasLead ? i + 1 : i), found.get(i));
        }
    }

    /**
     * @param wanted the columns that the table is to have; all but the new and the moved are in their old order
     * @param movedText the text of a moved column, with the changes to its clauses
     */
    void write(List<Column> wanted, Set<Column> moved, Function<Column, String> movedText) {
        Set<Column> staying = Set.copyOf(wanted);
        old.stream().filter(column -> !staying.contains(column)).forEach(column -> {
            patch.remove(source.tokensOf(column));
            removeComma(column);
        });
        Column anchor = null;
        for (Column column : wanted) {
            boolean comma = commasLead ? column != wanted.getFirst() : commaAfterLast || column != wanted.getLast();
            if (moved.contains(column)) {
                move(column, movedText.apply(column), anchor, comma);
            } else if (column.eResource() == null) {
                place(List.of(), SchemaPrinter.column(column, nameWidth(anchor)), "", anchor, comma);
            } else {
                anchor = column;
                settleComma(column, comma);
            }
        }
    }

    private void settleComma(Column column, boolean wanted) {
        if (!wanted) {
            removeComma(column);
        } else if (!commas.containsKey(column)) {
            patch.insert(commasLead ? SourceText.startOf(column) : SourceText.endOf(column), commasLead ? ", " : ",");
        }
    }

    private void removeComma(Column column) {
        if (commas.containsKey(column)) {
            patch.remove(List.of(commas.get(column)));
        }
    }

    /** The comments on the lines directly above a column, and at the end of its line, go with it. */
    private void move(Column column, String text, Column anchor, boolean comma) {
        patch.remove(SourceText.startOf(column), SourceText.endOf(column));
        removeComma(column);
        OptionalInt lineEnd = source.lineEndAfter(endOf(column));
        if (lineEnd.isEmpty()
                || !source.startsLine(startOf(column))
                || lineEndAfter(anchor).isEmpty()) {
            place(List.of(), text, "", anchor, comma);
            return;
        }
        List<Lexeme> above = commentsAbove(column);
        patch.remove(above);
        patch.remove(endOf(column), lineEnd.getAsInt());
        String trailing = source.text().substring(endOf(column), lineEnd.getAsInt());
        if (!commasLead && trailing.startsWith("  ") && comma != commas.containsKey(column)) {
            trailing = comma ? trailing.substring(1) : " " + trailing;
        }
        place(above, text, trailing, anchor, comma);
    }

    private List<Lexeme> commentsAbove(Column column) {
        int index = old.indexOf(column);
        int below = startOf(column);
        List<Lexeme> comments = new ArrayList<>();
        for (Lexeme each : source.lexemes(index == 0 ? brace.end() : endOf(old.get(index - 1)), below)
                .reversed()) {
            boolean adjacent = source.afterLineBreak(source.spaceEnd(each.end())) == source.spaceStart(below);
            if (!each.isComment() || !source.startsLine(each.offset()) || !adjacent) {
                break;
            }
            comments.addFirst(each);
            below = each.offset();
        }
        return comments;
    }

    private void place(List<Lexeme> above, String text, String trailing, Column anchor, boolean comma) {
        String entry = !comma ? text : commasLead ? ", " + text : text + ",";
        OptionalInt lineEnd = lineEndAfter(anchor);
        if (lineEnd.isEmpty()) {
            patch.insert(anchor == null ? brace.end() : endOf(anchor), (commasLead && comma ? "" : " ") + entry);
            return;
        }
        String newLine = source.lineBreak() + indent(anchor);
        above.forEach(comment -> patch.insert(lineEnd.getAsInt(), newLine + comment.text()));
        patch.insert(lineEnd.getAsInt(), newLine + entry + trailing);
    }

    private OptionalInt lineEndAfter(Column anchor) {
        return source.lineEndAfter(anchor == null ? brace.end() : endOf(anchor));
    }

    private String indent(Column anchor) {
        return Optional.ofNullable(anchor)
                .filter(column -> !commasLead || commas.containsKey(column))
                .flatMap(column -> source.indentAt(startOf(column)))
                .or(() -> old.reversed().stream()
                        .flatMap(column -> source.indentAt(startOf(column)).stream())
                        .findFirst())
                .orElse(Layout.INDENT);
    }

    /** The neighbour's name with its padding, if the table aligns its types. */
    private int nameWidth(Column anchor) {
        boolean aligned = old.stream().anyMatch(column -> gapBeforeType(column).matches(" {2,}"));
        Column neighbour = anchor != null || old.isEmpty() ? anchor : old.getFirst();
        return aligned && gapBeforeType(neighbour).matches(" +")
                ? typeStart(neighbour) - SourceText.startOf(neighbour) - 1
                : 0;
    }

    /** Where the type or the sign before a formula stands. */
    private int typeStart(Column column) {
        return source.tokensOf(column).get(1).offset();
    }

    private String gapBeforeType(Column column) {
        int type = typeStart(column);
        return source.text().substring(source.spaceStart(type), type);
    }

    /** With its comma, where that leads. */
    private int startOf(Column column) {
        return commasLead && commas.containsKey(column) ? commas.get(column).offset() : SourceText.startOf(column);
    }

    /** With its comma, where that follows. */
    private int endOf(Column column) {
        return !commasLead && commas.containsKey(column) ? commas.get(column).end() : SourceText.endOf(column);
    }
}
