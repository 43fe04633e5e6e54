package org.mortise.model.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.text.diff.CommandVisitor;
import org.apache.commons.text.diff.StringsComparator;

/** Two texts side by side, line against line. */
public final class LineDiff {
    /** A line of either text, or one of each. A side that has none is null. */
    public record Row(String before, String after) {
        public boolean differs() {
            return !Objects.equals(before, after);
        }
    }

    private final List<String> before;
    private final List<String> after;
    private final List<Row> rows = new ArrayList<>();
    private int nextBefore;
    private int nextAfter;

    private LineDiff(List<String> before, List<String> after) {
        this.before = before;
        this.after = after;
    }

    public static List<Row> of(String before, String after) {
        return new LineDiff(before.lines().toList(), after.lines().toList()).align();
    }

    /** The library compares characters, so each line that both texts have is given one. */
    private List<Row> align() {
        Set<String> later = new HashSet<>(after);
        Map<String, Character> letters = new HashMap<>();
        before.stream().filter(later::contains).forEach(line -> letters.putIfAbsent(line, (char) letters.size()));
        int[] left = placesOf(before, letters);
        int[] right = placesOf(after, letters);
        new StringsComparator(spell(before, left, letters), spell(after, right, letters))
                .getScript()
                .visit(new CommandVisitor<>() {
                    private int leftCount;
                    private int rightCount;

                    @Override
                    public void visitKeepCommand(Character letter) {
                        fillUpTo(left[leftCount++], right[rightCount++]);
                        rows.add(new Row(before.get(nextBefore++), after.get(nextAfter++)));
                    }

                    @Override
                    public void visitDeleteCommand(Character letter) {
                        leftCount++;
                    }

                    @Override
                    public void visitInsertCommand(Character letter) {
                        rightCount++;
                    }
                });
        fillUpTo(before.size(), after.size());
        return rows;
    }

    private static int[] placesOf(List<String> lines, Map<String, Character> letters) {
        return IntStream.range(0, lines.size())
                .filter(place -> letters.containsKey(lines.get(place)))
                .toArray();
    }

    private static String spell(List<String> lines, int[] places, Map<String, Character> letters) {
        StringBuilder word = new StringBuilder();
        for (int place : places) {
            word.append(letters.get(lines.get(place)));
        }
        return word.toString();
    }

    private void fillUpTo(int endBefore, int endAfter) {
        while (nextBefore < endBefore || nextAfter < endAfter) {
            rows.add(new Row(
                    nextBefore < endBefore ? before.get(nextBefore++) : null,
                    nextAfter < endAfter ? after.get(nextAfter++) : null));
        }
    }
}
