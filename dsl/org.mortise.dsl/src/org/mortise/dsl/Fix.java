package org.mortise.dsl;

import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** A cure for a problem: what to call it in a menu, and the edits to the problem's file. */
public record Fix(String label, List<TextEdit> edits) {
    private static final int FIELDS = 4;

    public Fix(String label, TextEdit edit) {
        this(label, List.of(edit));
    }

    public static Fix change(int offset, int length, String text) {
        return new Fix("Change to " + text, new TextEdit(offset, length, text));
    }

    /** Fixes of one edit each, as the strings that Xtext carries along with a diagnostic. */
    public static String[] asData(List<Fix> fixes) {
        return fixes.stream()
                .flatMap(fix -> fix.edits.stream()
                        .flatMap(edit -> Stream.of(
                                fix.label,
                                Integer.toString(edit.offset()),
                                Integer.toString(edit.length()),
                                edit.text())))
                .toArray(String[]::new);
    }

    static List<Fix> ofData(String[] data) {
        return Stream.ofNullable(data)
                .flatMap(Stream::of)
                .gather(Gatherers.windowFixed(FIELDS))
                .map(fields -> new Fix(
                        fields.get(0),
                        new TextEdit(Integer.parseInt(fields.get(1)), Integer.parseInt(fields.get(2)), fields.get(3))))
                .toList();
    }
}
