package org.mortise.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mortise.sql.SqlException;
import org.mortise.sql.Usage.Reference;

/** Finds the tables that Spark SQL reads, with no cluster at hand. Spark's own parser has the last word at a load. */
final class TableFinder {
    private static final Set<String> FROM_AS_ARGUMENT = Set.of("extract", "trim", "substring", "substr", "overlay");
    private static final Set<String> WHOLE_ROWS = Set.of("natural", "pivot", "unpivot");
    private static final Set<String> BEFORE_BRACKETS =
            Set.of("on", "using", "where", "having", "join", "tablesample", "union", "intersect", "except", "minus");

    private final Tokens tokens;
    private final Deque<Level> levels = new ArrayDeque<>(List.of(new Level("")));
    private final List<Reference> tables = new ArrayList<>();
    private final Set<String> temporary = new HashSet<>();
    private final List<Token> functions = new ArrayList<>();

    /** The text within one pair of brackets. */
    private static final class Level {
        private final String opener;
        private final Set<String> temporary = new HashSet<>();
        private final List<Reference> tables = new ArrayList<>();
        private boolean selects;
        private boolean listsTables;
        private boolean expectsTable;
        private boolean takesAllColumns;
        private boolean inWith;
        private boolean recursive;

        /** The name that {@code with} is giving. */
        private String defining = "";

        Level(String opener) {
            this.opener = opener;
        }
    }

    TableFinder(Tokens tokens) {
        this.tokens = tokens;
        for (int place = 0; place < tokens.size(); place++) {
            read(place);
        }
        while (!levels.isEmpty()) {
            leave();
        }
    }

    List<Reference> tables() {
        return tables;
    }

    /** The names that {@code with} gives, folded. */
    Set<String> temporary() {
        return temporary;
    }

    /** The functions that stand where a table would. */
    List<Token> functions() {
        return functions;
    }

    private void read(int place) {
        Level level = levels.peek();
        boolean expected = level.expectsTable;
        level.expectsTable = false;
        Token token = tokens.at(place);
        if (token.is("(")) {
            Level inner = new Level(tokens.at(place - 1).syntax());
            inner.expectsTable = expected;
            inner.listsTables = expected;
            levels.push(inner);
        } else if (token.is(")") && levels.size() > 1) {
            leave();
        } else if (expected && token.is("lateral")) {
            level.expectsTable = !tokens.at(place + 1).is("view");
        } else if (expected && token.isName() && !SparkSyntax.QUERY_STARTS.contains(token.syntax())) {
            readTable(place, level);
        } else if (level.inWith && isDefinedName(place)) {
            level.defining = token.folded();
            temporary.add(level.defining);
            if (level.recursive) {
                level.temporary.add(level.defining);
            }
        } else if (!tokens.at(place - 1).is(".") || token.is("*")) {
            readClause(place, level);
        }
    }

    private boolean isDefinedName(int place) {
        return tokens.at(place).isName()
                && !tokens.at(place).is("recursive")
                && Set.of("with", "recursive", ",")
                        .contains(tokens.at(place - 1).syntax());
    }

    private void readClause(int place, Level level) {
        String word = tokens.at(place).syntax();
        Token before = tokens.at(place - 1);
        switch (word) {
            case "with" -> {
                level.inWith = !level.selects;
                level.listsTables &= level.selects;
                level.recursive = tokens.at(place + 1).is("recursive");
            }
            case "from", "table" -> {
                if (word.equals("from")
                        ? !before.is("distinct") && !FROM_AS_ARGUMENT.contains(level.opener)
                        : !level.selects) {
                    level.takesAllColumns |= !level.selects;
                    level.listsTables = true;
                    level.expectsTable = true;
                    level.inWith = false;
                }
            }
            case "join" -> {
                level.listsTables = true;
                level.expectsTable = true;
            }
            case "," -> level.expectsTable = level.listsTables;
            case "select", "values" -> {
                level.selects = true;
                level.listsTables = false;
                level.inWith = false;
            }
            case "union", "intersect", "except", "minus" -> {
                level.selects &= before.is("*");
                level.listsTables = false;
            }
            case "where", "group", "having", "qualify", "window", "order", "sort", "cluster", "distribute", "limit" ->
                level.listsTables = false;
            case "view" -> level.listsTables &= !before.is("lateral");
            case "*" -> {
                // The table in front of a star may be one of an outer query.
                levels.forEach(each -> each.takesAllColumns |= before.is("."));
                level.takesAllColumns |= isAllColumns(place);
            }
            default -> level.takesAllColumns |= WHOLE_ROWS.contains(word);
        }
    }

    private boolean isAllColumns(int place) {
        Token next = tokens.at(place + 1);
        boolean counts = tokens.at(place - 2).is("count") && next.is(")");
        return !counts
                && (next.kind() == Token.Kind.END
                        || Set.of("from", "except", ",", ")", "|").contains(next.syntax()));
    }

    private void readTable(int place, Level level) {
        boolean qualified = tokens.at(place + 1).is(".");
        int last = qualified ? place + 2 : place;
        Token name = tokens.at(last);
        if (tokens.at(last + 1).is(".") || !name.isName()) {
            throw new SqlException(
                    "name a table as schema.table, with nothing in front",
                    tokens.at(place).start());
        }
        if (tokens.isCall(last)) {
            functions.add(name);
        } else if (qualified || levels.stream().noneMatch(each -> each.temporary.contains(name.folded()))) {
            int alias = tokens.at(last + 1).is("as") ? last + 2 : last + 1;
            boolean renamesColumns = tokens.isCall(alias)
                    && !BEFORE_BRACKETS.contains(tokens.at(alias).syntax());
            level.tables.add(new Reference(
                    qualified ? tokens.at(place).text() : "",
                    name.text(),
                    tokens.at(place).start(),
                    renamesColumns));
        }
    }

    /** Brackets with no query of their own, as in {@code struct(*)} or around joins, belong to the one outside. */
    private void leave() {
        Level level = levels.pop();
        Level outer = levels.peek();
        List<Reference> found = level.tables.stream()
                .map(table -> new Reference(
                        table.schema(), table.name(), table.offset(), table.whole() || level.takesAllColumns))
                .toList();
        if (outer == null || level.selects) {
            tables.addAll(found);
        } else {
            outer.tables.addAll(found);
        }
        if (outer != null) {
            outer.takesAllColumns |= level.takesAllColumns && level.tables.isEmpty();
            if (outer.inWith && level.opener.equals("as")) {
                outer.temporary.add(outer.defining);
            }
        }
    }
}
