package org.mortise.sources.server;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mortise.sources.typed.ValueSink;

/**
 * Reads numbers, dates and times as databases print them. The drivers' own conversions go through the machine's time
 * zone and the Julian calendar, and turn what they cannot read into null.
 */
public final class SqlText {
    private static final int DATE_LENGTH = 10;
    private static final int TIME_LENGTH = 8;
    private static final int LONG_DIGITS = 18;
    private static final int NANO_DIGITS = 9;
    private static final long NANOS = 1_000_000_000L;
    private static final int DAY = 86_400;
    private static final Pattern RARE_DATE = Pattern.compile("(\\d{4,7})(-\\d\\d-\\d\\d.*?)( BC)?");

    private SqlText() {}

    public static void putDecimal(String text, ValueSink sink) {
        long unscaled = 0;
        int point = -1;
        boolean plain = text.length() <= LONG_DIGITS;
        for (int i = text.charAt(0) == '-' ? 1 : 0; plain && i < text.length(); i++) {
            char next = text.charAt(i);
            point = next == '.' ? i : point;
            unscaled = next == '.' ? unscaled : unscaled * 10 + next - '0';
            plain = next == '.' || isDigit(next);
        }
        if (plain) {
            sink.putDecimal(text.charAt(0) == '-' ? -unscaled : unscaled, point < 0 ? 0 : text.length() - point - 1);
        } else if (isDigit(text.charAt(text.length() - 1))) {
            sink.putDecimal(new BigDecimal(text));
        } else {
            sink.putText(text);
        }
    }

    /**
     * A date, a time, or both with or without an offset. Anything else, such as infinity, is passed on as text, which a
     * text column or the option null takes.
     *
     * @param utc whether a date and time without an offset is an instant in UTC
     */
    public static void putMoment(String text, boolean utc, ValueSink sink) {
        try {
            if (text.length() >= TIME_LENGTH && text.charAt(2) == ':') {
                putTime(text, sink);
            } else if (text.length() >= DATE_LENGTH && text.charAt(4) == '-' && !text.endsWith("C")) {
                putDated(number(text, 0, 4), text, 4, utc, sink);
            } else {
                Matcher rare = RARE_DATE.matcher(text);
                require(rare.matches());
                int year = Integer.parseInt(rare.group(1));
                putDated(rare.group(3) == null ? year : 1 - year, rare.group(2), 0, utc, sink);
            }
        } catch (DateTimeException _) {
            sink.putText(text);
        }
    }

    private static void putTime(String text, ValueSink sink) {
        require(fractionEnd(text, TIME_LENGTH) == text.length());
        sink.putTime(secondOfDay(text, 0) * NANOS + nanos(text, TIME_LENGTH, text.length()));
    }

    /** @param at where the year ends */
    private static void putDated(int year, String text, int at, boolean utc, ValueSink sink) {
        require(text.charAt(at + 3) == '-');
        long day = LocalDate.of(year, number(text, at + 1, 2), number(text, at + 4, 2))
                .toEpochDay();
        int time = at + 7;
        if (text.length() < time) {
            sink.putDate(day);
            return;
        }
        require(text.length() >= time + TIME_LENGTH && (text.charAt(time - 1) == ' ' || text.charAt(time - 1) == 'T'));
        long second = day * DAY + secondOfDay(text, time);
        int end = fractionEnd(text, time + TIME_LENGTH);
        int nano = nanos(text, time + TIME_LENGTH, end);
        if (end < text.length()) {
            sink.putInstant(second - ZoneOffset.of(text.substring(end).strip()).getTotalSeconds(), nano);
        } else if (utc) {
            sink.putInstant(second, nano);
        } else {
            sink.putTimestamp(second, nano);
        }
    }

    private static int secondOfDay(String text, int at) {
        require(text.charAt(at + 2) == ':' && text.charAt(at + 5) == ':');
        return LocalTime.of(number(text, at, 2), number(text, at + 3, 2), number(text, at + 6, 2))
                .toSecondOfDay();
    }

    private static int fractionEnd(String text, int at) {
        int end = at < text.length() && text.charAt(at) == '.' ? at + 1 : at;
        while (end > at && end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static int nanos(String text, int point, int end) {
        int digits = Math.max(0, end - point - 1);
        require(digits <= NANO_DIGITS);
        return number(text, point + 1, digits) * Math.powExact(10, NANO_DIGITS - digits);
    }

    private static int number(String text, int from, int length) {
        int value = 0;
        for (int i = from; i < from + length; i++) {
            require(isDigit(text.charAt(i)));
            value = value * 10 + text.charAt(i) - '0';
        }
        return value;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new DateTimeException("not a date or time");
        }
    }
}
