package org.mortise.dsl.ide.completion;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.ide.Role;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.text.Sections;

/**
 * The proposals for one place, best first. The place is read from the text as it is now, and the model serves only to
 * look names up, so it may be some keystrokes old.
 *
 * @param replaced the start of a word that was typed already
 */
public record Completion(Span replaced, List<Proposal> proposals) {
    private static boolean warm;

    public static Completion inSchema(ParsedModel model, String file, Sections sections, int offset) {
        return in(model, file, sections, offset, UnaryOperator.identity());
    }

    /** As in a schema, but without the keywords that would end the expression or query. */
    public static Completion inClause(ParsedModel model, String file, Sections sections, int offset) {
        return in(model, file, sections, offset, Follow::withinQuery);
    }

    private static Completion in(
            ParsedModel model, String file, Sections sections, int offset, UnaryOperator<Follow> narrowing) {
        Span section = sections.at(Math.max(0, offset - 1));
        return Caret.in(sections.text(), section, offset)
                .map(caret -> new SchemaProposer(model, file, caret).propose(narrowing))
                .orElseGet(() -> none(offset));
    }

    public static Completion inQueries(ParsedModel model, String text, int offset) {
        return Caret.in(text, new Span(0, text.length()), offset)
                .map(caret -> new QueryProposer(
                                new Tables(model.readable(), Optional.empty()),
                                caret.inItsQuery(),
                                new Candidates(caret))
                        .propose())
                .orElseGet(() -> none(offset));
    }

    /** Does on the calling thread what makes the first completion slow. */
    public static synchronized void warmUp() {
        if (warm) {
            return;
        }
        warm = true;
        String text = "schema s table t from s csv 't' { c int } join t(";
        ParsedModel model = Language.parse(List.of(new SchemaText("", text)));
        inSchema(model, "", Sections.of(text), text.length());
        inQueries(model, "select c ", "select c ".length());
    }

    /**
     * Whether to show the list to a user who only types. Enter would choose from it, so it stays away where a line may
     * end: after a whole word, and after a space that a keyword may follow.
     */
    public boolean helpsUnasked(String text) {
        if (proposals.isEmpty() || proposals.getFirst().text().equalsIgnoreCase(replaced.in(text))) {
            return false;
        }
        boolean afterSpace = replaced.length() == 0 && text.startsWith(" ", replaced.offset() - 1);
        return !afterSpace || proposals.stream().noneMatch(proposal -> proposal.role() == Role.KEYWORD);
    }

    public static Completion none(int offset) {
        return new Completion(new Span(offset, 0), List.of());
    }
}
