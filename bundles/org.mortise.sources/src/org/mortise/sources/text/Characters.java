package org.mortise.sources.text;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Small questions about ranges of characters. A range includes its start and excludes its end. */
public final class Characters {
    /** Stands for bytes that are invalid in a file's encoding. It is half a surrogate pair, which no valid text has. */
    public static final char INVALID = '\uDC00';

    private static final int SHOWN_LENGTH = 60;
    private static final int MESSAGE_LENGTH = 160;

    private Characters() {}

    public static boolean isSpace(char character) {
        return character == ' ' || character == '\t' || character == '\u00A0' || character == '\u202F';
    }

    public static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    public static int skipSpaces(char[] text, int from, int to) {
        int position = from;
        while (position < to && isSpace(text[position])) {
            position++;
        }
        return position;
    }

    public static int dropSpaces(char[] text, int from, int to) {
        int position = to;
        while (position > from && isSpace(text[position - 1])) {
            position--;
        }
        return position;
    }

    public static boolean is(String word, char[] text, int from, int to) {
        if (to - from != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (text[from + i] != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the range spells a lower-case word in any letter case. */
    public static boolean spells(String word, char[] text, int from, int to) {
        return to - from == word.length() && begins(word, text, from, to);
    }

    /** Whether the range spells the beginning of a lower-case word in any letter case. */
    public static boolean begins(String word, char[] text, int from, int to) {
        if (to - from > word.length()) {
            return false;
        }
        for (int i = from; i < to; i++) {
            if (Character.toLowerCase(text[i]) != word.charAt(i - from)) {
                return false;
            }
        }
        return true;
    }

    public static boolean hasInvalid(String text) {
        return text.codePoints().anyMatch(each -> each == INVALID);
    }

    /** Marks invalid bytes and lets them travel on, so that the error can name their line, column and value. */
    public static CharsetDecoder markingDecoder(Charset encoding) {
        return encoding.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(INVALID));
    }

    /** What to add to a message about bytes that are not valid in an encoding. */
    public static String encodingAdvice(Charset encoding) {
        return ", which is taken to be " + encoding
                + "; name the right one, such as encoding 'windows-1252' (for init: --encoding windows-1252)";
    }

    /** A library's message, on one line and harmless to a terminal. */
    public static String printable(String message) {
        return message.codePoints()
                .limit(MESSAGE_LENGTH)
                .map(each -> each == INVALID || Character.isISOControl(each) ? ' ' : each)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** Text for a message: in quotes, short, on one line and harmless to a terminal. */
    public static String shown(String text) {
        StringBuilder shown = new StringBuilder("'");
        text.codePoints().limit(SHOWN_LENGTH).forEach(each -> {
            switch (each) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default -> shown.appendCodePoint(each == INVALID || Character.isISOControl(each) ? '\uFFFD' : each);
            }
        });
        return shown.append(text.codePointCount(0, text.length()) > SHOWN_LENGTH ? "...'" : "'")
                .toString();
    }
}
