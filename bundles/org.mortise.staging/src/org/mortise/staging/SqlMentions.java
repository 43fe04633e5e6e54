package org.mortise.staging;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/**
 * What a statement may read, going by its words. It errs towards too much, which at worst asks for a needless load.
 * Every query binds its data first, and cannot wait for an SQL parser to start.
 */
final class SqlMentions {
    private static final Pattern TOKEN = Pattern.compile(
            "--[^\\n]*+|/\\*.*?\\*/|'[^']*+'|\"((?:[^\"]++|\"\")*+)\"|`([^`]*+)`|[\\p{L}\\p{N}_]++|\\S",
            Pattern.DOTALL);
    private static final Set<String> BEFORE_TABLE =
            Set.of("from", "join", "table", "pivot", "unpivot", "summarize", "describe", ",", "(");
    private static final Set<String> BEFORE_STAR = Set.of("select", "distinct", "all", ",", ".");
    private static final Set<String> AFTER_STAR = Set.of("from", ",", "exclude", "except", "replace", "rename");
    private static final Set<String> BEFORE_QUERY = Set.of("(", "union", "all", "except", "intersect");
    private static final Set<String> TAKE_ALL_COLUMNS =
            Set.of("natural", "columns", "table", "pivot", "unpivot", "summarize", "describe", "#");
    private static final Set<String> END_OF_FROM = Set.of("select", "where", "group", "order", "having", "qualify");
    private static final Set<String> NO_ALIAS = Set.of(
            "", ",", ")", "where", "group", "order", "having", "limit", "union", "on", "using", "join", "inner", "left",
            "right", "full", "cross");

    private final String text;
    private final List<String> words = new ArrayList<>();
    private final Set<String> tables = new HashSet<>();

    /** The places in the words where a {@code from} brings in a table. */
    private final Set<Integer> entries = new HashSet<>();

    /** Whether it has quotes or comments whose ends depend on the dialect, so that only its text can be trusted. */
    private boolean obscure;

    private boolean allColumns;

    SqlMentions(String sql) {
        text = lower(sql);
        for (Matcher tokens = TOKEN.matcher(sql); tokens.find(); ) {
            String token = tokens.group();
            obscure |=
                    token.equals("$") || token.endsWith("\\'") || token.startsWith("/*") && token.indexOf("/*", 2) > 0;
            if (!token.startsWith("--") && !token.startsWith("/*")) {
                words.add(wordOf(tokens));
            }
        }
        findTables();
        findStars();
    }

    private static String wordOf(Matcher token) {
        String quoted = token.group(1) == null ? token.group(2) : token.group(1).replace("\"\"", "\"");
        return lower(quoted == null ? token.group() : quoted);
    }

    private String wordAt(int place) {
        return place < 0 || place >= words.size() ? "" : words.get(place);
    }

    private void findTables() {
        BitSet inFrom = new BitSet();
        int depth = 0;
        for (int place = 0; place < words.size(); place++) {
            String word = wordAt(place);
            String last = wordAt(place - 1);
            if (last.equals("from") || last.equals("join") || last.equals(",") && inFrom.get(depth)) {
                // A table may be named by a string.
                word = word.replaceFirst("^'(.*)'$", "$1");
                words.set(place, word);
                entries.add(wordAt(place + 1).equals(".") ? place + 2 : place);
            }
            if (last.equals(".")) {
                tables.add(wordAt(place - 2) + "." + word);
            } else if (BEFORE_TABLE.contains(last)) {
                tables.add(word);
            }
            depth = Math.max(0, depth + (word.equals("(") ? 1 : word.equals(")") ? -1 : 0));
            if (word.equals("from") || word.equals("(") || END_OF_FROM.contains(word)) {
                inFrom.set(depth, word.equals("from") && !last.equals("distinct"));
            }
        }
    }

    private void findStars() {
        int unanswered = 0;
        for (int place = 0; place < words.size(); place++) {
            String word = wordAt(place);
            String last = wordAt(place - 1);
            // A query may start with from, and then has no select.
            unanswered += word.equals("select") ? 1 : word.equals("from") ? -1 : 0;
            allColumns |= word.equals("from") && BEFORE_QUERY.contains(last)
                    || word.equals("*") && (BEFORE_STAR.contains(last) || AFTER_STAR.contains(wordAt(place + 1)))
                    || unanswered < 0
                    || TAKE_ALL_COLUMNS.contains(word);
        }
    }

    /** Whether it may read an object or a view. */
    boolean namesTable(Named object) {
        return obscure
                ? text.contains(lower(object.getName()))
                : tables.contains(lower(object.getName()))
                        || tables.contains(lower(((Schema) object.eContainer()).getName() + "." + object.getName()));
    }

    /** The columns that it may read of an object. */
    List<Column> columnsOf(DataObject object) {
        boolean all = allColumns
                || obscure
                || entries.stream()
                        .anyMatch(place -> wordAt(place).equals(lower(object.getName())) && isTakenWhole(place));
        Set<String> named = Set.copyOf(words);
        return Schemas.columnsOf(object).stream()
                .filter(column -> all || named.contains(lower(column.getName())))
                .toList();
    }

    /** An alias may rename the columns by their places, and a table's name alone stands for its whole row. */
    private boolean isTakenWhole(int entry) {
        int next = wordAt(entry + 1).equals("as") ? entry + 2 : entry + 1;
        int name = NO_ALIAS.contains(wordAt(next)) ? entry : next;
        return name != entry && wordAt(name + 1).equals("(")
                || IntStream.range(0, words.size())
                        .filter(place ->
                                wordAt(place).equals(wordAt(name)) && place != name && !entries.contains(place))
                        .anyMatch(place -> !wordAt(place + 1).equals(".")
                                && !wordAt(place - 1).equals("as"));
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
