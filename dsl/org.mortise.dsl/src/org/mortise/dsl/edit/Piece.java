package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.compare.Parts;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage.Literals;

/**
 * A declaration with the comments above and beside it. A file is cut into these without a gap.
 *
 * @param element the schema for its first line, and null for what follows the last declaration
 */
record Piece(EObject element, SourceText file, int start, int end) {
    static List<Piece> of(Schema schema) {
        SourceText file =
                new SourceText(NodeModelUtils.getNode(schema).getRootNode().getText());
        List<EObject> elements = new ArrayList<>(schema.eContents());
        elements.sort(Comparator.comparingInt(SourceText::startOf));
        elements.addFirst(schema);
        List<Piece> pieces = new ArrayList<>();
        int start = 0;
        for (EObject element : elements) {
            int last = element == schema ? endOfHeading(schema) : SourceText.endOf(element);
            int end = file.lineEndAfter(last).orElse(last);
            pieces.add(new Piece(element, file, start, end));
            start = end;
        }
        pieces.add(new Piece(null, file, start, file.text().length()));
        return pieces;
    }

    private static int endOfHeading(Schema schema) {
        EStructuralFeature last =
                schema.getDescription() == null ? Literals.NAMED__NAME : Literals.DESCRIBED__DESCRIPTION;
        return NodeModelUtils.findNodesForFeature(schema, last).getLast().getEndOffset();
    }

    String text() {
        return file.text().substring(start, end);
    }

    /** The text without what editors and systems change by themselves. */
    String content() {
        return text().replace("\r\n", "\n")
                .replaceFirst("^" + Spelling.BYTE_ORDER_MARK, "")
                .strip();
    }

    /** Other content, in this piece's place and with its line breaks. */
    String textWith(String content) {
        String lead =
                text().substring(0, text().length() - text().stripLeading().length());
        return lead + content.replace("\n", file.lineBreak());
    }

    boolean follows(Piece other) {
        return file == other.file && start == other.end;
    }

    String kind() {
        return element instanceof Named named ? Parts.kindOf(named) : element == null ? "comments" : "load order";
    }

    String name() {
        return switch (element) {
            case null -> "end";
            case Join join when join.getName() == null -> ClauseText.endsOf(join);
            case Named named -> named.getName();
            default -> "order";
        };
    }

    /** What two pieces share if they may not both stand in one file. */
    String slot() {
        String group = element == null || element.eContainer() == null
                ? kind()
                : element.eContainingFeature().getName();
        return element instanceof Schema ? group : group + " " + Spelling.fold(name());
    }
}
