package org.mortise.dsl.syntax;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How names and strings are written. */
public final class Spelling {
    public static final char BYTE_ORDER_MARK = 0xFEFF;

    /** The keywords that the grammar's Name rule lacks, repeated here so that quoting need not load the grammar. */
    private static final Set<String> RESERVED = Set.of(
            "and",
            "as",
            "between",
            "case",
            "current_date",
            "current_timestamp",
            "distinct",
            "else",
            "exists",
            "false",
            "from",
            "having",
            "ilike",
            "in",
            "is",
            "like",
            "not",
            "null",
            "or",
            "select",
            "then",
            "true",
            "when",
            "where");

    private static final Pattern NUMBER = Pattern.compile("[0-9]+([eE][0-9]*)?");

    private Spelling() {}

    /** The form in which names that differ only in case are equal. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    public static boolean isReserved(String word) {
        return RESERVED.contains(fold(word));
    }

    /** The name, in double quotes if it needs them. */
    public static String name(String name) {
        boolean plain = !name.isEmpty()
                && name.codePoints().allMatch(Spelling::isWordPart)
                && !isNumberLike(name)
                && !isReserved(name);
        return plain ? name : enclose(name, "\"");
    }

    public static String string(String text) {
        return enclose(text, "'");
    }

    /** SQL for another system: between dollar signs, or as a string if that would end it early. */
    public static String sql(String text) {
        return text.contains("$$") || text.endsWith("$") ? string(text) : "$$" + text + "$$";
    }

    /** Where a character of some SQL stands in the text whose token at the start holds that SQL. */
    public static int offsetInSql(String text, int start, int character) {
        if (text.startsWith("$$", start)) {
            return start + 2 + character;
        }
        int offset = start + 1;
        for (int passed = 0; passed < character; passed++) {
            offset += text.charAt(offset) == '\'' ? 2 : 1;
        }
        return offset;
    }

    /** How much to underline of a fault in SQL: its name with any dots, or else one character. */
    public static int lengthOfWord(String text, int offset) {
        Matcher word = Pattern.compile("[\\p{L}\\p{N}_.]+|.?").matcher(text).region(offset, text.length());
        return word.lookingAt() ? word.end() - offset : 0;
    }

    /** The name that a token stands for, quoted or not. */
    public static String nameOf(String token) {
        return token.startsWith("\"") ? unquote(token) : token;
    }

    static String unquote(String token) {
        String quote = token.substring(0, 1);
        return token.substring(1, token.length() - 1).replace(quote + quote, quote);
    }

    /** Letters, their marks and digits of any script, and the underscore. */
    static boolean isWordPart(int character) {
        return character >= 0
                && Character.isUnicodeIdentifierPart(character)
                && !Character.isIdentifierIgnorable(character);
    }

    /** Whether a run of word parts is a number, or the start of one such as 1e-3. */
    static boolean isNumberLike(String word) {
        return word.charAt(0) <= '9' && NUMBER.matcher(word).matches();
    }

    private static String enclose(String text, String quote) {
        return quote + text.replace(quote, quote + quote) + quote;
    }
}
