package org.mortise.sources.csv;

/**
 * Finds where text can be cut between rows, by hopping from quote to quote. As in the tokenizer, a quote opens a field
 * only at the field's start. A cut inside a quoted field could not pass unseen: the chunk before it would end in an
 * unclosed quote, which the tokenizer refuses.
 */
final class RowBoundary {
    /** The last line break is usually among this many characters at the end. */
    private static final int USUAL_TAIL = 1 << 13;

    private RowBoundary() {}

    /** The position after the last line break outside quotes, or 0. The text starts a row, and more of it follows. */
    static int last(String text, String delimiter, String quote) {
        int cut = last(text, delimiter, quote, text.length() - USUAL_TAIL);
        return cut > 0 ? cut : last(text, delimiter, quote, 0);
    }

    /** It looks for no line break before the quotes that open before the tail. */
    private static int last(String text, String delimiter, String quote, int tail) {
        // A final CR may be the first half of a CRLF.
        int limit = text.endsWith("\r") ? text.length() - 1 : text.length();
        int cut = 0;
        int position = 0;
        int plainStart = 0;
        int opening = quote.isEmpty() ? -1 : text.indexOf(quote.charAt(0));
        while (opening >= 0) {
            if (startsField(text, delimiter, position, opening)) {
                cut = opening < tail ? 0 : Math.max(cut, afterLastBreak(text, plainStart, opening));
                position = afterClosing(text, quote.charAt(0), opening);
                if (position < 0) {
                    return cut;
                }
                plainStart = position;
            } else {
                position = opening + 1;
            }
            opening = text.indexOf(quote.charAt(0), position);
        }
        return Math.max(cut, afterLastBreak(text, plainStart, limit));
    }

    private static boolean startsField(String text, String delimiter, int from, int at) {
        if (at == 0 || isBreak(text.charAt(at - 1))) {
            return true;
        }
        if (delimiter.length() == 1) {
            return text.charAt(at - 1) == delimiter.charAt(0);
        }
        // A long delimiter can overlap itself, as || does in |||, so it must be matched from the left.
        int position = from;
        while (position < at) {
            boolean found = text.startsWith(delimiter, position);
            position += found ? delimiter.length() : 1;
            if (found && position == at) {
                return true;
            }
        }
        return false;
    }

    private static int afterClosing(String text, char quote, int opening) {
        int closing = text.indexOf(quote, opening + 1);
        while (closing >= 0 && closing + 1 < text.length() && text.charAt(closing + 1) == quote) {
            closing = text.indexOf(quote, closing + 2);
        }
        return closing < 0 ? -1 : closing + 1;
    }

    private static int afterLastBreak(String text, int from, int to) {
        for (int position = to; position > from; position--) {
            if (isBreak(text.charAt(position - 1))) {
                return position;
            }
        }
        return 0;
    }

    private static boolean isBreak(char character) {
        return character == '\n' || character == '\r';
    }
}
