package org.mortise.dsl.edit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.syntax.Lexeme;

/** The text of a parsed schema, and what can be seen of its layout. Offsets lie between tokens and comments. */
record SourceText(String text) {
    static int startOf(EObject element) {
        return NodeModelUtils.findActualNodeFor(element).getOffset();
    }

    static int endOf(EObject element) {
        return NodeModelUtils.findActualNodeFor(element).getEndOffset();
    }

    List<Lexeme> tokensOf(EObject element) {
        INode node = NodeModelUtils.findActualNodeFor(element);
        return tokens(node.getOffset(), node.getEndOffset());
    }

    List<Lexeme> tokens(int start, int end) {
        return lexemes(start, end).stream().filter(each -> !each.isComment()).toList();
    }

    /** The tokens and the comments. */
    List<Lexeme> lexemes(int start, int end) {
        return Lexeme.withComments(text.substring(start, end))
                .map(each -> new Lexeme(each.kind(), each.text(), start + each.offset(), 0, false, false))
                .toList();
    }

    int spaceStart(int offset) {
        int start = offset;
        while (start > 0 && isSpace(start - 1)) {
            start--;
        }
        return start;
    }

    int spaceEnd(int offset) {
        int end = offset;
        while (end < text.length() && isSpace(end)) {
            end++;
        }
        return end;
    }

    /** Whether only indentation precedes the offset on its line. */
    boolean startsLine(int offset) {
        int start = spaceStart(offset);
        return start == 0 || isBreak(start - 1);
    }

    /** Whether only spaces follow the offset on its line. */
    boolean endsLine(int offset) {
        int end = spaceEnd(offset);
        return end == text.length() || isBreak(end);
    }

    int afterLineBreak(int offset) {
        return Math.min(text.length(), offset + (text.startsWith("\r\n", offset) ? 2 : 1));
    }

    /** Where the line ends, if only comments follow the offset on it. */
    OptionalInt lineEndAfter(int offset) {
        int end = spaceEnd(offset);
        while (text.startsWith("/*", end)) {
            end = spaceEnd(text.indexOf("*/", end + 2) + 2);
        }
        if (text.startsWith("--", end)) {
            while (end < text.length() && !isBreak(end)) {
                end++;
            }
        }
        return endsLine(end) ? OptionalInt.of(end) : OptionalInt.empty();
    }

    /** The indentation of what starts a line at the offset. */
    Optional<String> indentAt(int offset) {
        return startsLine(offset) ? Optional.of(text.substring(spaceStart(offset), offset)) : Optional.empty();
    }

    String lineBreak() {
        int first = text.indexOf('\n');
        return first > 0 && text.charAt(first - 1) == '\r' ? "\r\n" : "\n";
    }

    /** Printed text with this text's line breaks and the given indentation. Strings stay as they are. */
    String restyle(String printed, String margin, String indent) {
        StringBuilder result = new StringBuilder(margin);
        int end = 0;
        for (Lexeme lexeme : Lexeme.withComments(printed).toList()) {
            String gap = printed.substring(end, lexeme.offset());
            result.append(gap.startsWith("\n") ? lineBreak() + (gap.endsWith(Layout.INDENT) ? indent : margin) : gap);
            result.append(lexeme.text());
            end = lexeme.end();
        }
        return result.toString();
    }

    /** Given text with this text's line breaks between its tokens, made safe to stand before the offset. */
    String fit(String given, int offset) {
        StringBuilder result = new StringBuilder();
        Lexeme last = null;
        for (Lexeme lexeme : Lexeme.withComments(given).toList()) {
            result.append(given.substring(last == null ? 0 : last.end(), lexeme.offset())
                    .replaceAll("\\R", lineBreak()));
            result.append(lexeme.text());
            last = lexeme;
        }
        boolean swallows = last != null && last.is("SL_COMMENT") && !endsLine(offset);
        return result + (swallows ? lineBreak() + Layout.INDENT : "");
    }

    private boolean isSpace(int offset) {
        return text.charAt(offset) == ' ' || text.charAt(offset) == '\t';
    }

    private boolean isBreak(int offset) {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }
}
