package org.mortise.dsl;

import com.google.common.base.Strings;
import java.util.Comparator;
import java.util.List;

/** Replaces a range of a text. */
public record TextEdit(int offset, int length, String text) {
    /** The text after edits that do not overlap, and whose offsets all refer to the text before. */
    public static String apply(String text, List<TextEdit> edits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (TextEdit edit :
                edits.stream().sorted(Comparator.comparingInt(TextEdit::offset)).toList()) {
            result.append(text, copied, edit.offset).append(edit.text);
            copied = edit.end();
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** One edit that does the work of several. */
    public static TextEdit spanning(String text, List<TextEdit> edits) {
        int start = edits.stream().mapToInt(TextEdit::offset).min().orElseThrow();
        int end = edits.stream().mapToInt(TextEdit::end).max().orElseThrow();
        return new TextEdit(
                start, end - start, apply(text.substring(0, end), edits).substring(start));
    }

    /** The one edit that spans all differences. */
    public static TextEdit between(String before, String after) {
        int start = Strings.commonPrefix(before, after).length();
        int tail = Strings.commonSuffix(before.substring(start), after.substring(start))
                .length();
        return new TextEdit(start, before.length() - start - tail, after.substring(start, after.length() - tail));
    }

    public int end() {
        return offset + length;
    }
}
