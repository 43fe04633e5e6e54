package org.mortise.ui.source;

import java.util.List;
import java.util.Optional;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.completion.Completion;
import org.mortise.dsl.ide.explain.Hover;
import org.mortise.dsl.ide.text.Brackets;
import org.mortise.dsl.ide.text.Highlight;
import org.mortise.dsl.ide.text.Highlighter;
import org.mortise.dsl.ide.text.Sections;

/** Answers about the value of one clause, by reading it behind the start of its declaration. */
final class ClauseLanguage implements TextLanguage {
    private static final String HEADER = "schema s\n";

    private record Home(ParsedModel model, String file) {}

    private volatile String lead = HEADER;
    /** Absent until there is a model, and the services have started. */
    private volatile Optional<Home> home = Optional.empty();

    void lead(String start) {
        lead = HEADER + start + " ";
    }

    /** Not for the UI thread. */
    void use(ParsedModel model, String file) {
        Completion.warmUp();
        home = Optional.of(new Home(model, file));
    }

    @Override
    public List<Highlight> highlights(String text, Span range) {
        String front = lead;
        return Highlighter.ofSchema(Sections.of(front + text), new Span(front.length(), text.length())).stream()
                .filter(each -> each.span().offset() >= front.length())
                .map(each -> new Highlight(shifted(each.span(), front), each.role(), each.declares()))
                .toList();
    }

    @Override
    public Completion completion(String text, int offset) {
        String front = lead;
        return home.map(known -> Completion.inClause(
                        known.model(), known.file(), Sections.of(front + text), front.length() + offset))
                .map(found -> new Completion(shifted(found.replaced(), front), found.proposals()))
                .orElseGet(() -> Completion.none(offset));
    }

    private static Span shifted(Span span, String front) {
        return new Span(span.offset() - front.length(), span.length());
    }

    @Override
    public Optional<Hover> hover(String text, int offset) {
        return Optional.empty();
    }

    @Override
    public Optional<Span> bracketsAt(String text, int offset) {
        return Brackets.pairAt(text, new Span(0, text.length()), offset);
    }
}
