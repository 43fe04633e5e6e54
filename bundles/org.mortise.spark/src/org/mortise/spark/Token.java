package org.mortise.spark;

import java.util.ArrayList;
import java.util.List;
import org.mortise.sql.SqlException;
import org.mortise.sql.Usage;

/**
 * A piece of Spark SQL.
 *
 * @param text of a name, without its quotes
 */
record Token(Kind kind, String text, int start, int end) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        SYMBOL,
        END
    }

    /** Cuts the text as Spark's lexer does, without comments. A hint is code, though it looks like a comment. */
    static List<Token> scan(String sql) {
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < sql.length()) {
            if (Character.isWhitespace(sql.charAt(at)) || Character.isSpaceChar(sql.charAt(at))) {
                at++;
            } else if (sql.startsWith("--", at)) {
                at = endOfLine(sql, at);
            } else if (sql.startsWith("/*+", at) || sql.startsWith("*/", at)) {
                at += sql.charAt(at) == '/' ? "/*+".length() : "*/".length();
            } else if (sql.startsWith("/*", at)) {
                at = endOfComment(sql, at);
            } else {
                tokens.add(read(sql, at));
                at = tokens.getLast().end();
            }
        }
        return tokens;
    }

    private static Token read(String sql, int start) {
        char first = sql.charAt(start);
        if (first == '`') {
            int end = start;
            do {
                end = endOfQuote(sql, end, false);
            } while (sql.startsWith("`", end));
            return new Token(Kind.QUOTED_NAME, sql.substring(start + 1, end - 1).replace("``", "`"), start, end);
        }
        boolean raw = sql.regionMatches(true, start, "r'", 0, 2) || sql.regionMatches(true, start, "r\"", 0, 2);
        if (raw || first == '\'' || first == '"') {
            return new Token(Kind.STRING, "", start, endOfQuote(sql, raw ? start + 1 : start, !raw));
        }
        int end = start;
        while (end < sql.length() && (Character.isLetterOrDigit(sql.charAt(end)) || sql.charAt(end) == '_')) {
            end++;
        }
        return end == start
                ? new Token(Kind.SYMBOL, String.valueOf(first), start, start + 1)
                : new Token(Kind.WORD, sql.substring(start, end), start, end);
    }

    private static int endOfQuote(String sql, int start, boolean escapes) {
        for (int at = start + 1; at < sql.length(); at += escapes && sql.charAt(at) == '\\' ? 2 : 1) {
            if (sql.charAt(at) == sql.charAt(start)) {
                return at + 1;
            }
        }
        throw new SqlException("this quote is never closed", start);
    }

    /** A backslash at its end continues the line. */
    private static int endOfLine(String sql, int start) {
        int at = start;
        while (at < sql.length() && sql.charAt(at) != '\n' && sql.charAt(at) != '\r') {
            at += sql.startsWith("\\\n", at) ? 2 : 1;
        }
        return at;
    }

    /** Comments nest. */
    private static int endOfComment(String sql, int start) {
        int depth = 0;
        int at = start;
        while (at < sql.length()) {
            int change = sql.startsWith("*/", at) ? -1 : sql.startsWith("/*", at) && !sql.startsWith("/*+", at) ? 1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
            if (depth == 0) {
                return at;
            }
        }
        throw new SqlException("this comment is never closed", start);
    }

    boolean isName() {
        return kind == Kind.QUOTED_NAME || kind == Kind.WORD && !text.chars().allMatch(Character::isDigit);
    }

    String folded() {
        return Usage.fold(text);
    }

    /** The keyword or symbol that this may be. */
    String syntax() {
        return kind == Kind.WORD || kind == Kind.SYMBOL ? folded() : "";
    }

    boolean is(String keywordOrSymbol) {
        return syntax().equals(keywordOrSymbol);
    }
}
