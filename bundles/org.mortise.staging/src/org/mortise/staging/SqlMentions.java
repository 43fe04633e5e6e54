package org.mortise.staging;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mortise.model.schema.Column;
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
    private static final Set<String> BEFORE_TABLE = Set.of("from", "join", "table", "pivot", "unpivot", ",", "(");
    private static final Set<String> BEFORE_STAR = Set.of("select", "distinct", "all", ",", ".");
    private static final Set<String> TAKE_ALL_COLUMNS = Set.of("natural", "columns", "table", "pivot", "unpivot", "#");

    private final Set<String> words = new HashSet<>();
    private final Set<String> tables = new HashSet<>();
    private boolean allColumns;

    SqlMentions(String sql) {
        String last = "";
        String beforeLast = "";
        int unanswered = 0;
        for (Matcher tokens = TOKEN.matcher(sql); tokens.find(); ) {
            String word = wordOf(tokens);
            if (word.startsWith("--") || word.startsWith("/*")) {
                continue;
            }
            words.add(word);
            if (last.equals(".")) {
                tables.add(beforeLast + "." + word);
            } else if (BEFORE_TABLE.contains(last)) {
                tables.add(word);
            }
            // A query may start with from, and then has no select.
            unanswered += word.equals("select") ? 1 : word.equals("from") ? -1 : 0;
            allColumns |= word.equals("from") && last.equals("(")
                    || word.equals("*") && BEFORE_STAR.contains(last)
                    || unanswered < 0
                    || TAKE_ALL_COLUMNS.contains(word);
            beforeLast = last;
            last = word;
        }
    }

    private static String wordOf(Matcher token) {
        String quoted = token.group(1) == null ? token.group(2) : token.group(1).replace("\"\"", "\"");
        return lower(quoted == null ? token.group() : quoted);
    }

    /** Whether it may read an object or a view. */
    boolean namesTable(Named object) {
        return tables.contains(lower(object.getName()))
                || tables.contains(lower(((Schema) object.eContainer()).getName() + "." + object.getName()));
    }

    boolean names(Column column) {
        return allColumns || words.contains(lower(column.getName()));
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
