package org.mortise.ui.source;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ide.QueryProblems;

/** A field of several lines for queries. */
public final class QueryField extends CodeField {
    private static final int LINES = 3;

    private final QueryLanguage language;
    private Optional<ParsedModel> model = Optional.empty();

    public QueryField(Composite parent) {
        this(parent, new QueryLanguage());
    }

    private QueryField(Composite parent, QueryLanguage language) {
        super(parent, language, SWT.NONE, LINES);
        this.language = language;
    }

    /** Until there is one, nothing is proposed or checked. */
    public void setModel(ParsedModel parsed) {
        model = Optional.ofNullable(parsed);
        check();
    }

    @Override
    Supplier<Findings> prepareCheck() {
        String text = getText();
        Optional<ParsedModel> known = model;
        return () -> {
            known.ifPresent(language::use);
            return new Findings(
                    text, known.map(parsed -> QueryProblems.of(parsed, text)).orElse(List.of()), "");
        };
    }
}
