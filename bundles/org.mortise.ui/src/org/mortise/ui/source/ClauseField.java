package org.mortise.ui.source;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.MortiseException;
import org.mortise.ui.look.Palette;

/** A field for a formula, a condition or an analysis's query. Its edit is tried while it is typed. */
public final class ClauseField extends CodeField {
    private final ClauseLanguage language;
    private Optional<Place> place = Optional.empty();

    /**
     * Where in a schema the text is to stand.
     *
     * @param lead the start of the declaration, as far as it decides what names mean
     * @param edit asks for the changes that the text means
     * @param note says what there is to know of the changed model, such as a formula's type
     */
    public record Place(
            ParsedModel model,
            String file,
            String lead,
            BiConsumer<SchemaEdits, String> edit,
            Function<ParsedModel, String> note) {}

    public ClauseField(Composite parent, int lines) {
        this(parent, lines, new ClauseLanguage());
    }

    private ClauseField(Composite parent, int lines, ClauseLanguage language) {
        super(parent, language, SWT.BORDER, lines);
        this.language = language;
        // The dark theme has no borders, so on a page the colour shows where the field is.
        if (Palette.isDark() && parent.getShell().getParent() == null) {
            textWidget().setBackground(Palette.SURFACE.color());
        }
    }

    public void setPlace(Place next) {
        place = Optional.of(next);
        language.lead(next.lead());
        check();
    }

    @Override
    Supplier<Findings> prepareCheck() {
        String text = getText();
        Optional<Place> known = place;
        return () -> {
            known.ifPresent(where -> language.use(where.model(), where.file()));
            return known.filter(_ -> !text.isBlank())
                    .map(where -> tryOut(where, text))
                    .orElse(new Findings(text, List.of(), ""));
        };
    }

    private static Findings tryOut(Place place, String text) {
        try {
            SchemaEdits edits = new SchemaEdits(place.model());
            place.edit().accept(edits, text);
            SchemaEdits.Outcome outcome = edits.tryOut();
            return outcome.error()
                    .map(error -> refusal(text, outcome.textAt(error), error.message()))
                    .orElseGet(() -> new Findings(text, List.of(), place.note().apply(outcome.model())));
        } catch (MortiseException refused) {
            return refusal(text, text, refused.getMessage());
        }
    }

    /** The culprit is underlined if it is clear which it is, and else the whole text. */
    private static Findings refusal(String text, String culprit, String message) {
        int start = text.indexOf(culprit);
        boolean clear = start >= 0 && start == text.lastIndexOf(culprit);
        return new Findings(
                text,
                List.of(new Problem(
                        Problem.Severity.ERROR,
                        "",
                        0,
                        0,
                        clear ? start : 0,
                        (clear ? culprit : text).length(),
                        message)),
                "");
    }
}
