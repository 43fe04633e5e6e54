package org.mortise.sources.server;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;

/** The words and parameter marks of a user's query, apart from its strings and comments. */
public final class Statements {
    public static final String NO_VALUE = "the query has a ?, which gets a value only in an incremental load";

    private static final String STANDARD = "[eE]'(?:[^'\\\\]|\\\\.|'')*+'|'[^']*+'|--[^\\n]*|(\\$\\w*\\$).*?\\1";
    private static final String WITH_BACKSLASHES =
            "'(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\"|(?:--\\s|#)[^\\n]*";
    private static final String OTHERS = "|/\\*.*?\\*/|\"[^\"]*+\"|`[^`]*+`|[\\p{L}\\p{N}_$]+|\\?\\?|\\S";

    private final String sql;
    private final List<MatchResult> tokens;

    /** @param backslashes whether strings and comments are written as in MySQL */
    public Statements(String sql, boolean backslashes) {
        List<MatchResult> all = Pattern.compile((backslashes ? WITH_BACKSLASHES : STANDARD) + OTHERS, Pattern.DOTALL)
                .matcher(sql)
                .results()
                .filter(token -> !token.group().matches("(?s)(--|/\\*|#.).*"))
                .toList();
        int count = all.size();
        while (count > 0 && all.get(count - 1).group().equals(";")) {
            count--;
        }
        tokens = all.subList(0, count);
        if (tokens.isEmpty() || tokens.stream().anyMatch(token -> token.group().equals(";"))) {
            throw new MortiseException("a query must be one statement");
        }
        this.sql = sql.substring(0, tokens.getLast().end());
    }

    /** Without a closing semicolon or comment. */
    public String sql() {
        return sql;
    }

    /** With each {@code ?} doubled, which is how PostgreSQL's driver is told that it is an operator. */
    public String withoutParameters() {
        StringBuilder doubled = new StringBuilder(sql);
        parameters()
                .reversed()
                .forEach(place -> doubled.insert(tokens.get(place).start(), '?'));
        return doubled.toString();
    }

    /** The places of the parameters among the words. */
    public List<Integer> parameters() {
        return IntStream.range(0, tokens.size())
                .filter(place -> tokens.get(place).group().equals("?"))
                .boxed()
                .toList();
    }

    /** Names, signs and strings in order, in lower case and without the quotes of names. */
    public List<String> words() {
        return tokens.stream()
                .map(token -> token.group().replaceAll("^[\"`]|[\"`]$", "").toLowerCase(Locale.ROOT))
                .toList();
    }
}
