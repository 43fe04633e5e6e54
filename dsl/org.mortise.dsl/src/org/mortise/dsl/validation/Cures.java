package org.mortise.dsl.validation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Fix;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;

/** The fixes that go with the validator's errors, as the data of an issue. */
final class Cures {
    private Cures() {}

    /** The code of an issue that has fixes as its data. */
    static final String CURABLE = "org.mortise.dsl.curable";

    static String[] retype(Column column, DataType type) {
        INode node = NodeModelUtils.getNode(column.getType());
        return data(
                "Change the type of " + Spelling.name(column.getName()) + " to " + type,
                new TextEdit(node.getOffset(), node.getLength(), type.toString()));
    }

    static String[] remove(String what, EObject element) {
        return Fix.asData(List.of(removal(what, NodeModelUtils.getNode(element))));
    }

    static String[] remove(String what, EObject element, EStructuralFeature feature) {
        return Fix.asData(List.of(removal(
                what, NodeModelUtils.findNodesForFeature(element, feature).getFirst())));
    }

    /** The spaces before the node go with it, and so does its line if nothing else is on it. */
    static Fix removal(String what, INode node) {
        return removal(what, node.getRootNode().getText(), node.getOffset(), node.getEndOffset());
    }

    /** Removes one of a list's items with the comma after it, or for the last item the one before it. */
    static Fix removal(String what, List<INode> items, int index) {
        INode item = items.get(index);
        String text = item.getRootNode().getText();
        boolean last = index == items.size() - 1;
        int from = (last && index > 0 ? items.get(index - 1) : item).getEndOffset();
        int to = last ? item.getOffset() : items.get(index + 1).getOffset();
        Optional<Integer> comma = Lexeme.scan(text.substring(from, Math.max(from, to))).stream()
                .filter(token -> token.is(","))
                .findFirst()
                .map(token -> from + token.offset());
        if (!last && text.substring(from, to).strip().equals(",")) {
            return new Fix("Remove " + what, new TextEdit(item.getOffset(), to - item.getOffset(), ""));
        }
        Fix plain = removal(what, item);
        return new Fix(
                plain.label(),
                Stream.concat(plain.edits().stream(), comma.map(at -> new TextEdit(at, 1, "")).stream())
                        .toList());
    }

    private static Fix removal(String what, String text, int from, int to) {
        int start = from;
        int end = to;
        while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t')) {
            start--;
        }
        if (start > 0 && text.charAt(start - 1) == '\n') {
            end += text.startsWith("\r\n", end) ? 2 : text.startsWith("\n", end) ? 1 : 0;
        }
        return new Fix("Remove " + what, new TextEdit(start, end - start, ""));
    }

    private static String[] data(String label, TextEdit edit) {
        return Fix.asData(List.of(new Fix(label, edit)));
    }
}
