package org.mortise.dsl.ide.completion;

import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.ide.editor.contentassist.antlr.FollowElementComputer;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;
import org.mortise.dsl.ide.MortiseIdeSetup;
import org.mortise.dsl.services.MortiseGrammarAccess;
import org.mortise.dsl.syntax.Lexeme;

/** What the grammar allows after some tokens, as Xtext's content-assist parser finds it. */
final class Follow {
    /** These rules list the keywords that may also be names. */
    private static final Set<String> NAME_RULES =
            Set.of("Name", "FreeKeyword", "SchemaKeyword", "ReservedKeyword", "ClockName");

    private final Set<AbstractElement> elements = new LinkedHashSet<>();

    /** @param lead text that brings the parser to the state before the tokens */
    Follow(String lead, List<Lexeme> tokens) {
        String text = tokens.stream().map(Follow::standIn).collect(Collectors.joining(" ", lead + " ", " "));
        MortiseIdeSetup.service(FollowElementComputer.class)
                .computeFollowElements(
                        MortiseIdeSetup.service(IContentAssistParser.class).getFollowElements(text, true), elements);
    }

    /** That parser's lexer knows only lower-case keywords and ASCII names, so it is given a plain token of the kind. */
    private static String standIn(Lexeme token) {
        return switch (token.kind()) {
            case "ID", "QUOTED_ID" -> "n";
            case "STRING", "DOLLAR_STRING" -> "'s'";
            case "INT", "DECIMAL", "SCIENTIFIC" -> token.text();
            case "ANY_OTHER", Lexeme.INVALID -> "?";
            default -> token.kind();
        };
    }

    /** Leaves out the keywords that no query can have. */
    Follow withinQuery() {
        Set<AbstractRule> rules =
                Sets.newHashSet(Traverser.<AbstractRule>forGraph(rule -> GrammarUtil.containedRuleCalls(rule).stream()
                                .map(RuleCall::getRule)
                                .toList())
                        .breadthFirst(MortiseIdeSetup.service(MortiseGrammarAccess.class)
                                .getQueryRule()));
        elements.removeIf(
                element -> element instanceof Keyword && !rules.contains(GrammarUtil.containingRule(element)));
        return this;
    }

    boolean isEmpty() {
        return elements.isEmpty();
    }

    Stream<Keyword> keywords() {
        // The parser does not look into a rule that yields a value, as the type of a cast does.
        Stream<Keyword> types = allows("CastType", "Cast") || allows("CastType", "Signed")
                ? GrammarUtil.containedKeywords(
                        MortiseIdeSetup.service(MortiseGrammarAccess.class).getTypeKindRule())
                        .stream()
                : Stream.empty();
        return Stream.concat(all(Keyword.class), types)
                .filter(keyword ->
                        !NAME_RULES.contains(GrammarUtil.containingRule(keyword).getName()));
    }

    boolean allows(EReference reference) {
        return all(Assignment.class)
                .anyMatch(each -> each.getTerminal() instanceof CrossReference name
                        && GrammarUtil.getReference(name) == reference);
    }

    /** Whether a match of the rule may start here, as a part of the other. */
    boolean allows(String rule, String within) {
        return Stream.concat(
                        all(RuleCall.class),
                        all(Assignment.class).flatMap(each -> GrammarUtil.containedRuleCalls(each).stream()))
                .anyMatch(call -> call.getRule().getName().equals(rule)
                        && GrammarUtil.containingRule(call).getName().equals(within));
    }

    private <T> Stream<T> all(Class<T> type) {
        return elements.stream().filter(type::isInstance).map(type::cast);
    }
}
