package org.mortise.dsl.formatting;

import com.google.common.collect.Streams;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.xtext.formatting2.regionaccess.IHiddenRegion;
import org.eclipse.xtext.formatting2.regionaccess.IHiddenRegionPart;
import org.eclipse.xtext.nodemodel.INode;
import org.mortise.dsl.syntax.Spelling;

/** Lays out the gaps of one text in order. A comment keeps its words, and its line or its place at the end of one. */
final class GapWriter {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");

    private final String lineBreak;

    /** All text so far, which decides where a comment at the end of a line starts. */
    private final StringBuilder text = new StringBuilder();

    /** Lines end as the first does. A line break inside a string or comment says nothing about the file. */
    GapWriter(INode root) {
        lineBreak = Streams.stream(root.getLeafNodes())
                .filter(leaf -> leaf.isHidden() && !leaf.getText().startsWith("/*"))
                .flatMap(leaf -> LINE_BREAK.matcher(leaf.getText()).results())
                .findFirst()
                .map(MatchResult::group)
                .filter("\r\n"::equals)
                .orElse("\n");
    }

    /** The new text of the region. */
    String write(IHiddenRegion region, Gap gap) {
        if (region.getPreviousSemanticRegion() != null) {
            text.append(region.getPreviousSemanticRegion().getText());
        }
        int start = text.length();
        int owed = gap.fewestBreaks();
        int breaks = 0;
        for (IHiddenRegionPart part : region.getParts()) {
            // Xtext would take a byte order mark or a no-break space for a comment.
            if (!part.getText().startsWith("--") && !part.getText().startsWith("/*")) {
                breaks += (int) LINE_BREAK.matcher(part.getText()).results().count();
                continue;
            }
            if (breaks > 0) {
                breakLine(Math.clamp(breaks, Math.max(1, owed), 2), gap.commentIndent());
                owed = Math.min(owed, 1);
            } else if (!text.isEmpty()) {
                text.append(part.getText().startsWith("--") ? Layout.spaceBeforeComment(text) : " ");
            }
            text.append(part.getText().strip());
            breaks = 0;
        }
        boolean commented = text.length() > start;
        if (owed > 0 || commented && breaks > 0) {
            breakLine(Math.clamp(breaks, owed, gap.mostBreaks()), gap.indent());
        } else {
            text.append(commented ? " " : gap.space());
        }
        boolean marked = start == 0 && region.getText().indexOf(Spelling.BYTE_ORDER_MARK) == 0;
        return (marked ? String.valueOf(Spelling.BYTE_ORDER_MARK) : "") + text.substring(start);
    }

    /** The region as it is if it has a line break or a comment, and otherwise the space. */
    String keep(IHiddenRegion region, String space) {
        String kept =
                region.containsComment() || LINE_BREAK.matcher(region.getText()).find() ? region.getText() : space;
        text.append(region.getPreviousSemanticRegion().getText()).append(kept);
        return kept;
    }

    private void breakLine(int count, int indent) {
        if (!text.isEmpty()) {
            text.repeat(lineBreak, count).repeat(Layout.INDENT, indent);
        }
    }
}
