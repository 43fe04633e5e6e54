package org.mortise.sources.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;

/** The names of a file's columns. A blank one is named after its position, and a repeated one is numbered. */
public final class Header {
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    private final List<String> written;
    private final List<String> names;
    private final Map<String, Integer> byKey = new HashMap<>();
    private final Map<String, Long> repeats;

    /** @param cells the fields of the header row, or blanks for a file without one */
    public Header(List<String> cells) {
        written = cells.stream().map(Header::tidy).toList();
        names = distinct(IntStream.range(0, written.size())
                .mapToObj(i -> written.get(i).isEmpty() ? positionName(i) : written.get(i))
                .toList());
        IntStream.range(0, names.size()).forEach(i -> byKey.put(key(names.get(i)), i));
        repeats = written.stream().collect(Collectors.groupingBy(Header::key, Collectors.counting()));
    }

    /** The names with a number after each repetition, so that they differ in more than letter case. */
    public static List<String> distinct(List<String> wanted) {
        Set<String> taken = new HashSet<>(wanted.stream().map(Header::key).toList());
        Map<String, Integer> counts = new HashMap<>();
        List<String> result = new ArrayList<>();
        for (String name : wanted) {
            String unique = name;
            if (counts.putIfAbsent(key(name), 1) != null) {
                do {
                    unique = name + "_" + counts.merge(key(name), 1, Integer::sum);
                } while (!taken.add(key(unique)));
            }
            result.add(unique);
        }
        return List.copyOf(result);
    }

    public static String positionName(int field) {
        return "column" + (field + 1);
    }

    private static String tidy(String cell) {
        return Normalizer.normalize(SPACES.matcher(cell).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    private static String key(String name) {
        return tidy(name).toLowerCase(Locale.ROOT);
    }

    /** The header of a file that has none. */
    public static Header blank(int width) {
        return new Header(Collections.nCopies(width, ""));
    }

    public List<String> names() {
        return names;
    }

    public static MortiseException missingIn(String file, int skip) {
        return new MortiseException(file + " has no header: it is empty"
                + (skip == 0 ? "" : " after the " + skip + " lines that are skipped"));
    }

    /** Refuses names with bytes that were not valid text. */
    public void requireValid(String place, String encodingAdvice) {
        for (String cell : written) {
            if (Characters.hasInvalid(cell) || cell.indexOf(0) >= 0) {
                throw new MortiseException(place + ": the header " + Characters.shown(cell)
                        + " is not valid in the file's encoding" + encodingAdvice);
            }
        }
    }

    /** The cell of the header row without stray spaces; empty if it is blank. */
    public String written(int field) {
        return written.get(field);
    }

    /** Whether the field goes by this name, or is written so. */
    public boolean isAt(String name, int field) {
        return find(name) == field || key(name).equals(key(written.get(field)));
    }

    /** The field that has this name, or -1. Letter case counts only between names that differ in nothing else. */
    public int find(String name) {
        return repeats.getOrDefault(key(name), 0L) > 1
                ? written.indexOf(tidy(name))
                : byKey.getOrDefault(key(name), -1);
    }
}
