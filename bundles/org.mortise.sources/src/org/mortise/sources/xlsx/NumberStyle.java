package org.mortise.sources.xlsx;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Pattern;
import org.mortise.model.DataType;
import org.mortise.sources.text.Characters;
import org.mortise.sources.typed.Display;

/**
 * What a cell's format makes of its number. Only that tells a date from a count.
 *
 * @param digits how many a whole number is filled up to with zeros, as codes are
 */
record NumberStyle(boolean date, boolean time, boolean duration, int digits) {
    static final NumberStyle GENERAL = new NumberStyle(false, false, false, 0);

    private static final Pattern ELAPSED = Pattern.compile("\\[(h+|m+|s+)]");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]|general|am/pm");
    private static final int DOUBLE_DIGITS = 15;
    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final double LAST_DAY = 2_958_466;

    /** Excel counts a 29 February 1900 that never was. */
    private static final int FALSE_LEAP_DAY = 60;

    private static final LocalDate START_1900 = LocalDate.of(1899, 12, 30);
    private static final LocalDate START_1904 = LocalDate.of(1904, 1, 1);

    static NumberStyle of(String code) {
        String lower = code.toLowerCase(Locale.ROOT);
        boolean duration = ELAPSED.matcher(lower).find();
        String letters = LITERALS.matcher(lower).replaceAll("");
        boolean time = duration || letters.contains("h") || letters.contains("s");
        boolean date = letters.contains("y")
                || letters.contains("d")
                || letters.contains("mmm")
                || letters.contains("m") && !time;
        return new NumberStyle(date, time, duration, code.matches("00+") ? code.length() : 0);
    }

    /** The formats that a workbook names by number alone, those of East Asia and Thailand included. */
    static NumberStyle builtIn(String id) {
        return switch (id) {
            case "14",
                    "15",
                    "16",
                    "17",
                    "27",
                    "28",
                    "29",
                    "30",
                    "31",
                    "36",
                    "50",
                    "51",
                    "54",
                    "57",
                    "58",
                    "71",
                    "72",
                    "73",
                    "74",
                    "81" -> of("yyyy-mm-dd");
            case "18",
                    "19",
                    "20",
                    "21",
                    "32",
                    "33",
                    "34",
                    "35",
                    "45",
                    "47",
                    "52",
                    "53",
                    "55",
                    "56",
                    "75",
                    "76",
                    "78",
                    "80" -> of("hh:mm");
            case "22", "77" -> of("yyyy-mm-dd hh:mm");
            case "46", "79" -> of("[h]:mm");
            default -> GENERAL;
        };
    }

    /** The value of a stored number, as a number or in ISO 8601. */
    String text(String stored, boolean from1904) {
        double days = date || time ? Double.parseDouble(stored) : -1;
        if (days < 0 || days >= LAST_DAY) {
            String number = number(stored);
            return number.length() < digits && isDigits(number)
                    ? "0".repeat(digits - number.length()) + number
                    : number;
        }
        // A double holds no finer time, and Excel shows none.
        long millis = Math.round(days * MILLIS_PER_DAY);
        long day = millis / MILLIS_PER_DAY;
        LocalTime clock = LocalTime.MIDNIGHT.plus(millis, ChronoUnit.MILLIS);
        if (duration && day > 0) {
            return Duration.ofMillis(millis).toHours() + Display.of(clock).substring(2);
        }
        if (day == 0 && (!date || !from1904)) {
            return Display.of(clock);
        }
        return dayOf(day, from1904) + (time || !clock.equals(LocalTime.MIDNIGHT) ? " " + Display.of(clock) : "");
    }

    private static String dayOf(long day, boolean from1904) {
        if (from1904) {
            return START_1904.plusDays(day).toString();
        }
        return day == FALSE_LEAP_DAY
                ? "1900-02-29"
                : START_1900.plusDays(day < FALSE_LEAP_DAY ? day + 1 : day).toString();
    }

    /** Excel writes 1.1 as 1.1000000000000001, the same double. Digits that say more than a double are kept. */
    private static String number(String stored) {
        boolean plain = stored.indexOf('E') < 0 && stored.indexOf('e') < 0;
        if (plain && (stored.length() <= DOUBLE_DIGITS && !stored.endsWith(".0") || stored.indexOf('.') < 0)) {
            return stored;
        }
        BigDecimal written = new BigDecimal(stored);
        double nearest = written.doubleValue();
        if (!Double.isFinite(nearest)) {
            return stored;
        }
        BigDecimal shortest = BigDecimal.valueOf(nearest);
        boolean printedDouble = shortest.compareTo(written) == 0
                || new BigDecimal(nearest, new MathContext(written.precision())).compareTo(written) == 0;
        BigDecimal value = (printedDouble ? shortest : written).stripTrailingZeros();
        return Math.abs(value.scale()) > DataType.MAX_PRECISION ? value.toString() : value.toPlainString();
    }

    private static boolean isDigits(String text) {
        return text.chars().allMatch(each -> Characters.isDigit((char) each));
    }
}
