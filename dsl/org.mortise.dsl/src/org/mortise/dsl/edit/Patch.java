package org.mortise.dsl.edit;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;

/**
 * The changes to one text, token by token. Comments are no tokens, so none is lost. The white space that removed
 * tokens leave behind is tidied, and tokens that would fuse are kept apart.
 */
final class Patch {
    private final SourceText source;
    private final String text;
    private final BitSet removed = new BitSet();
    private final List<TextEdit> written = new ArrayList<>();

    Patch(SourceText source) {
        this.source = source;
        text = source.text();
    }

    SourceText source() {
        return source;
    }

    /** Insertions at one place come in the order in which they were made. */
    void insert(int offset, String addition) {
        written.add(new TextEdit(offset, 0, addition));
    }

    void replace(Lexeme token, String replacement) {
        written.add(new TextEdit(token.offset(), token.text().length(), replacement));
    }

    /** Replaces a stretch, comments and all, leaving alone the start and end that stay the same. */
    void overwrite(int start, int end, String replacement) {
        String old = text.substring(start, end);
        int head = Strings.commonPrefix(old, replacement).length();
        int tail = Strings.commonSuffix(old.substring(head), replacement.substring(head))
                .length();
        // Cuts lie at white space, so that no token is split.
        while (head > 0 && !Character.isWhitespace(old.charAt(head - 1))) {
            head--;
        }
        while (tail > 0 && !Character.isWhitespace(old.charAt(old.length() - tail))) {
            tail--;
        }
        if (!old.equals(replacement)) {
            written.add(new TextEdit(
                    start + head,
                    old.length() - head - tail,
                    replacement.substring(head, replacement.length() - tail)));
        }
    }

    void remove(List<Lexeme> tokens) {
        tokens.forEach(token -> remove(token.offset(), token.end()));
    }

    void remove(int start, int end) {
        removed.set(start, end);
    }

    /** In the order of the text; none touches another. */
    List<TextEdit> edits() {
        List<TextEdit> all = new ArrayList<>(written);
        BitSet gone = withBlankLines(withSpaces());
        for (int start = gone.nextSetBit(0); start >= 0; start = gone.nextSetBit(gone.nextClearBit(start))) {
            all.add(new TextEdit(start, gone.nextClearBit(start) - start, ""));
        }
        all.sort(Comparator.comparingInt(TextEdit::offset).thenComparing(edit -> edit.length() > 0));
        List<TextEdit> merged = new ArrayList<>();
        for (TextEdit edit : all) {
            boolean touches = !merged.isEmpty() && merged.getLast().end() >= edit.offset();
            merged.add(touches ? merge(merged.removeLast(), edit) : edit);
        }
        return merged.stream().map(this::keptApart).toList();
    }

    /** A stretch of the text as it is after the changes. */
    String slice(int start, int end) {
        List<TextEdit> inside = edits().stream()
                .map(edit ->
                        new TextEdit(edit.offset() - start, Math.min(edit.end(), end) - edit.offset(), edit.text()))
                .toList();
        return TextEdit.apply(text.substring(start, end), inside);
    }

    private BitSet withSpaces() {
        BitSet gone = new BitSet();
        int start = removed.nextSetBit(0);
        while (start >= 0) {
            int end = removed.nextClearBit(start);
            while (removed.get(source.spaceEnd(end))) {
                end = removed.nextClearBit(source.spaceEnd(end));
            }
            int left = source.spaceStart(start);
            int right = source.spaceEnd(end);
            if (source.endsLine(end)) {
                gone.set(left, source.startsLine(start) ? source.afterLineBreak(right) : right);
            } else if (source.startsLine(start) || "({".indexOf(text.charAt(left - 1)) >= 0) {
                gone.set(start, right);
            } else {
                gone.set(right == end && ",)".indexOf(text.charAt(end)) < 0 ? start : left, end);
            }
            start = removed.nextSetBit(end);
        }
        return gone;
    }

    /** Of the empty lines above and below removed lines, one stays. */
    private BitSet withBlankLines(BitSet gone) {
        BitSet result = (BitSet) gone.clone();
        for (int start = gone.nextSetBit(0); start >= 0; start = gone.nextSetBit(gone.nextClearBit(start))) {
            int end = gone.nextClearBit(start);
            if (start > 1 && text.charAt(start - 1) == '\n' && source.endsLine(end)) {
                int above = text.charAt(start - 2) == '\r' ? start - 2 : start - 1;
                if (source.startsLine(above)) {
                    result.set(source.spaceStart(above), start);
                }
            }
        }
        return result;
    }

    private static TextEdit merge(TextEdit first, TextEdit second) {
        String joint = fuse(first.text(), first.text().length() - 1, second.text(), 0) ? " " : "";
        int end = Math.max(first.end(), second.end());
        return new TextEdit(first.offset(), end - first.offset(), first.text() + joint + second.text());
    }

    private TextEdit keptApart(TextEdit edit) {
        String middle = edit.text();
        boolean before = middle.isEmpty()
                ? fuse(text, edit.offset() - 1, text, edit.end())
                : fuse(text, edit.offset() - 1, middle, 0);
        boolean after = fuse(middle, middle.length() - 1, text, edit.end());
        return new TextEdit(edit.offset(), edit.length(), (before ? " " : "") + middle + (after ? " " : ""));
    }

    private static boolean fuse(String left, int last, String right, int first) {
        if (last < 0 || first >= right.length()) {
            return false;
        }
        int one = left.codePointBefore(last + 1);
        int other = right.codePointAt(first);
        return one == other && (one == '\'' || one == '"')
                || Character.isUnicodeIdentifierPart(one) && Character.isUnicodeIdentifierPart(other);
    }
}
