package org.mortise.dsl.ide.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;

/** What the tokens of the unfinished declaration around the caret tell. */
final class Declaration {
    private static final String IN_SCHEMA = "schema s description 'd'";
    private static final Set<String> ONCE = Set.of(
            "key",
            "required",
            "measure",
            "label",
            "index",
            "encrypted",
            "description",
            "tags",
            "keep",
            "load",
            "retain",
            "partition",
            "reject",
            "incremental",
            "pick",
            "preferred",
            "user",
            "password",
            "driver",
            "title",
            "chart");
    private static final Set<String> VALUE_ENDS =
            Set.of(")", "null", "true", "false", "STRING", "INT", "DECIMAL", "QUOTED_ID");

    private final Caret caret;
    private final List<Lexeme> before;

    Declaration(Caret caret) {
        this.caret = caret;
        before = caret.before();
    }

    /** Within braces only the current column is read, so that an error in another does no harm. */
    Follow follow() {
        if (inColumns()) {
            return new Follow("schema s table t from s csv 'f' {", currentColumn());
        }
        int closed = caret.lastIndexOf("}");
        if (closed >= 0) {
            return new Follow(
                    isSqlObject() ? "schema s sql table t {}" : IN_SCHEMA, before.subList(closed + 1, before.size()));
        }
        boolean hasHeader = caret.section().offset() == 0 && (before.isEmpty() || is("schema"));
        return new Follow(hasHeader ? "" : IN_SCHEMA, before);
    }

    boolean is(String keyword) {
        return !before.isEmpty() && before.getFirst().is(keyword);
    }

    private boolean isSqlObject() {
        return is("sql") || is("materialized");
    }

    boolean inColumns() {
        return !is("dashboard") && caret.lastIndexOf("{") > caret.lastIndexOf("}");
    }

    /** The grammar would also take options after decimal and a bracket. */
    boolean awaitsDigits() {
        int last = before.size() - 1;
        return inColumns() && caret.lastIndexOf("(") == last && caret.lastIndexOf("decimal") == last - 1;
    }

    /** A line that starts with a name starts a column, also where the comma above it is still missing. */
    private List<Lexeme> currentColumn() {
        int start = caret.lastIndexOf("{") + 1;
        int brackets = 0;
        for (int i = start; i < before.size(); i++) {
            Lexeme token = before.get(i);
            boolean formulaGoesOn =
                    i > start + 1 && before.get(start + 1).is("=") && (brackets > 0 || !endsValue(before.get(i - 1)));
            if (token.startsLine() && (token.is("ID") || token.is("QUOTED_ID")) && !formulaGoesOn) {
                start = i;
                brackets = 0;
            }
            brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            boolean listGoesOn = i + 1 < before.size() && before.get(i + 1).is("STRING");
            start = brackets == 0 && token.is(",") && !listGoesOn ? i + 1 : start;
        }
        return before.subList(start, before.size());
    }

    private static boolean endsValue(Lexeme token) {
        return VALUE_ENDS.contains(token.kind()) || token.isWord() && !Spelling.isReserved(token.text());
    }

    /** The name of the column that is being written, or nothing. */
    String columnName() {
        return inColumns() && !currentColumn().isEmpty()
                ? Spelling.nameOf(currentColumn().getFirst().text())
                : "";
    }

    /** The keywords that the column or declaration has after its name, and may not have twice. */
    Set<String> clausesGiven() {
        if (caret.lastIndexOf("(") > caret.lastIndexOf(")") || caret.lastIndexOf("}") >= 0) {
            return Set.of();
        }
        Stream<Lexeme> given =
                inColumns() ? currentColumn().stream().skip(1) : before.stream().skip(2);
        return given.map(Lexeme::kind)
                .filter(kind -> ONCE.contains(kind) || inColumns() && "from".equals(kind))
                .collect(Collectors.toSet());
    }

    /** The name of the object that is declared, as parts; none for other declarations. */
    List<String> name() {
        int index = isSqlObject() ? 2 : 1;
        return index < before.size() && (is("table") || is("alias") || is("analysis") || isSqlObject())
                ? caret.nameEndingAt(index)
                : List.of();
    }

    /** The names of a join's child and parent, as far as they are written. */
    List<List<String>> joinEnds() {
        int arrow = caret.lastIndexOf("->");
        return IntStream.of(1, arrow < 0 ? before.size() : arrow + 1)
                .filter(start -> is("join") && start < before.size())
                .mapToObj(start -> caret.nameEndingAt(
                        start + 2 < before.size() && before.get(start + 1).is(".") ? start + 2 : start))
                .toList();
    }

    /** The index of the select that starts the declaration's query, or -1. */
    int queryStart() {
        return is("analysis") || is("view") ? caret.lastIndexOf("select") : -1;
    }

    /** The columns in the braces, on both sides of the caret. The model lacks them while the table is unfinished. */
    List<ColumnText> columns() {
        List<Lexeme> tokens = Stream.concat(before.stream(), Lexeme.scan(caret.textAfter()).stream())
                .dropWhile(token -> !token.is("{"))
                .takeWhile(token -> !token.is("}"))
                .toList();
        List<ColumnText> columns = new ArrayList<>();
        int brackets = 0;
        for (int i = 1; i + 1 < tokens.size(); i++) {
            Lexeme token = tokens.get(i);
            if (brackets <= 0 && (i == 1 || tokens.get(i - 1).is(",")) && Caret.isName(token)) {
                columns.add(new ColumnText(
                        Spelling.nameOf(token.text()), tokens.get(i + 1).folded()));
            }
            brackets += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        }
        return columns;
    }

    /** @param type the token after the name */
    record ColumnText(String name, String type) {
        boolean isFormula() {
            return "=".equals(type);
        }
    }
}
