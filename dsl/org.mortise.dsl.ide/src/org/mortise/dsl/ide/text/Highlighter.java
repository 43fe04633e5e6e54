package org.mortise.dsl.ide.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.mortise.dsl.ide.Role;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.syntax.Lexeme;

/** Colours a token by its place in the grammar, so a column called date is a column. Else its spelling decides. */
public final class Highlighter {
    private record Use(Role role, boolean declares) {}

    private Highlighter() {}

    /** The highlights of the sections that overlap the range, in order. */
    public static List<Highlight> ofSchema(Sections sections, Span range) {
        return sections.overlapping(range).stream()
                .flatMap(section -> {
                    String text = section.in(sections.text());
                    return of(text, Fragment.ofSection(text, section.offset() == 0), section.offset());
                })
                .toList();
    }

    public static List<Highlight> ofQueries(String text) {
        return of(text, Fragment.ofQueries(text), 0).toList();
    }

    private static Stream<Highlight> of(String text, Fragment fragment, int start) {
        Map<Integer, Use> uses = new HashMap<>();
        for (INode node : fragment.result().getRootNode().getAsTreeIterable()) {
            useOf(node).ifPresent(use -> {
                int previous = -1;
                for (ILeafNode leaf : node.getLeafNodes()) {
                    if (!leaf.isHidden() && leaf.getSyntaxErrorMessage() == null) {
                        if (".".equals(leaf.getText())) {
                            uses.put(previous, new Use(Role.SCHEMA, false));
                        } else {
                            previous = leaf.getTotalOffset() + fragment.shift();
                            uses.put(previous, use);
                        }
                    }
                }
            });
        }
        return Lexeme.withComments(text)
                .flatMap(lexeme -> Optional.ofNullable(uses.get(lexeme.offset()))
                        .or(() -> bySpelling(lexeme).map(role -> new Use(role, false)))
                        .map(use -> new Highlight(
                                new Span(start + lexeme.offset(), lexeme.text().length()), use.role(), use.declares()))
                        .stream());
    }

    private static Optional<Use> useOf(INode node) {
        if (node.getGrammarElement() instanceof CrossReference reference) {
            return Optional.of(new Use(Role.ofNamed(reference.getType().getClassifier()), false));
        }
        if (!(node.getGrammarElement() instanceof RuleCall call)) {
            return Optional.empty();
        }
        if (call.eContainer() instanceof Assignment assignment && "name".equals(assignment.getFeature())) {
            return Optional.of(new Use(
                    Role.ofNamed(GrammarUtil.containingRule(call).getType().getClassifier()), true));
        }
        Role role = switch (call.getRule().getName()) {
            case "TypeKind", "SqlTypeName" -> Role.TYPE;
            case "FunctionName", "ClockName" -> Role.FUNCTION;
            case "Unit" -> Role.KEYWORD;
            default -> null;
        };
        return Optional.ofNullable(role).map(known -> new Use(known, false));
    }

    private static Optional<Role> bySpelling(Lexeme lexeme) {
        if (lexeme.isComment() || lexeme.text().startsWith("/*")) {
            return Optional.of(Role.COMMENT);
        }
        if (lexeme.text().startsWith("'") || lexeme.text().startsWith("$$")) {
            return Optional.of(Role.STRING);
        }
        if (lexeme.is("INT") || lexeme.is("DECIMAL") || lexeme.is("SCIENTIFIC")) {
            return Optional.of(Role.NUMBER);
        }
        return lexeme.isWord() && !lexeme.is("ID") ? Optional.of(Role.KEYWORD) : Optional.empty();
    }
}
