package org.mortise.dsl.ide.text;

import com.google.common.collect.Iterators;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mortise.dsl.errors.SyntaxErrors;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.syntax.Lexeme;

/**
 * A schema's text, cut before each declaration that starts a line. A section can be read without the others,
 * so what must keep up with typing takes no longer in a long file, and is not put off by errors elsewhere.
 */
public final class Sections {
    public static final Sections EMPTY = new Sections("", new int[] {0});

    private static final Set<String> BEFORE_NAMES = Set.of(
            "from",
            "by",
            "as",
            "->",
            "(",
            ",",
            ".",
            "=",
            "select",
            "where",
            "and",
            "or",
            "on",
            "via",
            "sql",
            "materialized");
    /** What follows such a keyword where it is a name, or starts a clause. */
    private static final Pattern AFTER_OTHER_USES = Pattern.compile("[ \\t]*(?:[-.,)'=<>+*/|]|(?i:filter|as)[ \\t(])");

    private final String text;
    private final int[] starts;

    private Sections(String text, int[] starts) {
        this.text = text;
        this.starts = starts;
    }

    public static Sections of(String text) {
        return EMPTY.changedTo(text);
    }

    public String text() {
        return text;
    }

    public Span at(int offset) {
        return span(indexAt(offset));
    }

    public List<Span> overlapping(Span range) {
        return IntStream.rangeClosed(indexAt(range.offset()), indexAt(range.end()))
                .mapToObj(this::span)
                .toList();
    }

    /** The sections of a later text. Only those around what differs are read again. */
    public Sections changedTo(String changed) {
        if (changed.equals(text)) {
            return this;
        }
        int shorter = Math.min(text.length(), changed.length());
        int growth = changed.length() - text.length();
        int head = 0;
        while (head < shorter && text.charAt(head) == changed.charAt(head)) {
            head++;
        }
        int tail = changed.length();
        while (tail > head + Math.max(growth, 0) && changed.charAt(tail - 1) == text.charAt(tail - 1 - growth)) {
            tail--;
        }
        // The change may be in the keyword that started its section.
        int first = Math.max(0, indexAt(head) - 1);
        IntStream.Builder found = IntStream.builder();
        Arrays.stream(starts, 0, first + 1).forEach(found);
        Iterator<Integer> later = startsAfter(changed, starts[first]);
        while (later.hasNext()) {
            int start = later.next();
            int known = start < tail ? -1 : Arrays.binarySearch(starts, start - growth);
            if (known > 0) {
                Arrays.stream(starts, known, starts.length).forEach(old -> found.add(old + growth));
                break;
            }
            found.add(start);
        }
        return new Sections(changed, found.build().toArray());
    }

    private static Iterator<Integer> startsAfter(String text, int from) {
        String rest = text.substring(from);
        Cutter cutter = new Cutter(rest);
        return Iterators.transform(
                Iterators.filter(
                        Lexeme.withComments(rest).iterator(),
                        lexeme -> !lexeme.isComment() && cutter.cutsBefore(lexeme) && lexeme.offset() > 0),
                lexeme -> from + lexeme.offset());
    }

    private int indexAt(int offset) {
        int index = Arrays.binarySearch(starts, offset);
        return index >= 0 ? index : -index - 2;
    }

    private Span span(int index) {
        return Span.between(starts[index], index + 1 < starts.length ? starts[index + 1] : text.length());
    }

    /** Tells a declaration's keyword from a name, also after a table that lacks its closing brace. */
    private static final class Cutter {
        private final Matcher otherUse;
        private String previous = "";
        private boolean inBraces;

        Cutter(String text) {
            otherUse = AFTER_OTHER_USES.matcher(text);
        }

        boolean cutsBefore(Lexeme lexeme) {
            boolean isColumn = inBraces && (!lexeme.unindented() || "{".equals(previous) || ",".equals(previous));
            boolean isName = isColumn || !lexeme.unindented() && BEFORE_NAMES.contains(previous);
            boolean cuts = SyntaxErrors.DECLARATIONS.contains(lexeme.kind())
                    && lexeme.startsLine()
                    && !isName
                    && (lexeme.unindented() && !lexeme.is("load")
                            || !otherUse.reset()
                                    .region(lexeme.end(), otherUse.regionEnd())
                                    .lookingAt());
            inBraces = lexeme.is("{") || inBraces && !cuts && !lexeme.is("}");
            previous = lexeme.kind();
            return cuts;
        }
    }
}
