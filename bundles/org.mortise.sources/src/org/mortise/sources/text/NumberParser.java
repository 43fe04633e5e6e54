package org.mortise.sources.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.LongStream;

/** Reads one number after another, exactly. It holds the last number read, so each thread needs its own. */
public final class NumberParser {
    /** Every number of this many digits fits a long. */
    public static final int LONG_DIGITS = 18;

    /** The number has zeros in front, as codes do. */
    public static final int LEADING_ZERO = 1;

    public static final int PLUS = 2;
    public static final int NEGATIVE = 4;
    /** The sign is written as brackets or after the number. */
    public static final int ACCOUNTING = 8;

    public static final int FRACTION = 16;
    public static final int GROUPED = 32;
    public static final int EXPONENT = 64;
    public static final int SIGNED_EXPONENT = 128;

    private static final int MAX_LENGTH = 400;
    private static final int MAX_EXPONENT_DIGITS = 3;
    private static final int GROUP = 3;
    private static final long DOUBLE_EXACT = 1L << 53;
    private static final long[] POWERS =
            LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS + 1).toArray();

    private final char decimal;
    private final String thousands;
    private final char[] longDigits = new char[MAX_LENGTH];

    private int position;
    private long unscaled;
    private int digits;
    private int scale;
    private int traits;
    private char mark;

    /** @param thousands the marks that may group digits; one number uses only one of them */
    public NumberParser(char decimal, String thousands) {
        this.decimal = decimal;
        this.thousands = thousands;
    }

    /** For numbers as programs write them. */
    public static NumberParser plain() {
        return new NumberParser('.', "");
    }

    public static long power(int exponent) {
        return POWERS[exponent];
    }

    /** Whether the range, which is not empty, is a number. */
    public boolean parse(char[] text, int from, int to) {
        return parsePlain(text, from, to) || to - from <= MAX_LENGTH && parseAny(text, from, to);
    }

    /** The common case: a few digits, perhaps with a fraction. */
    private boolean parsePlain(char[] text, int from, int to) {
        if (to - from > LONG_DIGITS) {
            return false;
        }
        long value = 0;
        int point = -1;
        for (int i = from; i < to; i++) {
            char character = text[i];
            if (Characters.isDigit(character)) {
                value = value * 10 + (character - '0');
            } else if (character == decimal && point < 0 && i + 1 < to) {
                point = i;
            } else {
                return false;
            }
        }
        unscaled = value;
        digits = point < 0 ? to - from : to - from - 1;
        scale = point < 0 ? 0 : to - point - 1;
        traits = (point < 0 ? 0 : FRACTION) | (text[from] == '0' && digits - scale > 1 ? LEADING_ZERO : 0);
        return true;
    }

    private boolean parseAny(char[] text, int from, int to) {
        unscaled = 0;
        digits = 0;
        scale = 0;
        traits = 0;
        position = from;
        int end = readSign(text, to);
        int start = position;
        if (!readWhole(text, end)) {
            return false;
        }
        if (digits > 1 && text[start] == '0') {
            traits |= LEADING_ZERO;
        }
        if (position + 1 < end && text[position] == decimal && Characters.isDigit(text[position + 1])) {
            position++;
            scale = readDigits(text, end);
            traits |= FRACTION;
        }
        if (has(NEGATIVE)) {
            unscaled = -unscaled;
        }
        return digits > 0 && (position == end || readExponent(text, end));
    }

    private int readSign(char[] text, int to) {
        char first = text[position];
        if (first == '+' || first == '-' || first == '\u2212') {
            traits = first == '+' ? PLUS : NEGATIVE;
            position++;
        } else if (first == '(' && text[to - 1] == ')' || text[to - 1] == '-') {
            traits = NEGATIVE | ACCOUNTING;
            position += text[to - 1] == ')' ? 1 : 0;
            return to - 1;
        }
        return to;
    }

    private boolean readWhole(char[] text, int end) {
        int start = position;
        int group = readDigits(text, end);
        if (position == end || thousands.indexOf(plainMark(text[position])) < 0) {
            return true;
        }
        if (group == 0 || group > GROUP || text[start] == '0') {
            return false;
        }
        mark = plainMark(text[position]);
        traits |= GROUPED;
        while (position < end && plainMark(text[position]) == mark) {
            position++;
            group = readDigits(text, end);
            // In India, commas make groups of two before the last.
            if (group != GROUP && (group != 2 || mark != ',')) {
                return false;
            }
        }
        return group == GROUP;
    }

    private static char plainMark(char character) {
        return switch (character) {
            case '\u00A0', '\u202F', '\u2009' -> ' ';
            case '\u2019' -> '\'';
            default -> character;
        };
    }

    private int readDigits(char[] text, int end) {
        int start = position;
        while (position < end && Characters.isDigit(text[position])) {
            unscaled = unscaled * 10 + (text[position] - '0');
            longDigits[digits++] = text[position++];
        }
        return position - start;
    }

    private boolean readExponent(char[] text, int end) {
        if (text[position] != 'e' && text[position] != 'E' || ++position == end) {
            return false;
        }
        boolean negative = text[position] == '-';
        if (negative || text[position] == '+') {
            traits |= SIGNED_EXPONENT;
            position++;
        }
        if (position == end || end - position > MAX_EXPONENT_DIGITS) {
            return false;
        }
        int exponent = 0;
        for (; position < end; position++) {
            if (!Characters.isDigit(text[position])) {
                return false;
            }
            exponent = exponent * 10 + (text[position] - '0');
        }
        scale += negative ? exponent : -exponent;
        traits |= EXPONENT;
        return true;
    }

    /** How the number was written, as a sum of this class's flags. */
    public int traits() {
        return traits;
    }

    public boolean has(int trait) {
        return (traits & trait) != 0;
    }

    /** The thousands mark of a number that is {@link #GROUPED}. */
    public char mark() {
        return mark;
    }

    /** How many digits were written, zeros in front included. */
    public int digits() {
        return digits;
    }

    /** The number of decimals. An exponent can make it negative. */
    public int scale() {
        return scale;
    }

    /** Whether {@link #unscaled()} holds all the digits. */
    public boolean isCompact() {
        return digits <= LONG_DIGITS;
    }

    public long unscaled() {
        return unscaled;
    }

    public BigDecimal toBigDecimal() {
        if (isCompact()) {
            return BigDecimal.valueOf(unscaled, scale);
        }
        BigInteger magnitude = new BigInteger(new String(longDigits, 0, digits));
        return new BigDecimal(has(NEGATIVE) ? magnitude.negate() : magnitude, scale);
    }

    /** The nearest double, which is infinite if the number is too large. */
    public double toDouble() {
        if (isCompact() && Math.abs(unscaled) <= DOUBLE_EXACT && scale >= 0 && scale <= LONG_DIGITS) {
            // Both operands are exact doubles, so the one division rounds correctly.
            return unscaled / (double) POWERS[scale];
        }
        return toBigDecimal().doubleValue();
    }

    /** The double that a word such as NaN or -Infinity stands for, or 0 if the range is no such word. */
    public static double special(char[] text, int from, int to) {
        int start = text[from] == '-' || text[from] == '+' ? from + 1 : from;
        if (Characters.spells("inf", text, start, to) || Characters.spells("infinity", text, start, to)) {
            return text[from] == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return Characters.spells("nan", text, from, to) ? Double.NaN : 0;
    }
}
