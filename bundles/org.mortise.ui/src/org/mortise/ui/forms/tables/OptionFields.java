package org.mortise.ui.forms.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.edit.Elements;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.forms.parts.Words;

/** Fields for the read options of a file or of a column. An empty field leaves its option out. */
record OptionFields<T extends EObject>(
        Form<T> form, Function<T, List<ReadOption>> optionsOf, Form.Setter<T, List<ReadOption>> setter) {
    private static final String UNDO_LABEL = "Change Read Options";

    /** What is typed for an option whose text is empty, as in a file whose fields are never quoted. */
    private static final String EMPTY = "''";

    Form<T>.Field text(String label, String hint, OptionKind kind) {
        return form.text(
                label,
                hint,
                owner -> of(owner, kind)
                        .map(option -> option.getText().isEmpty() ? EMPTY : option.getText())
                        .findFirst()
                        .orElse(""),
                writer(
                        kind,
                        text -> text.isEmpty()
                                ? List.of()
                                : List.of(Elements.option(kind, EMPTY.equals(text) ? "" : text))));
    }

    /** For an option that may be repeated. */
    Form<T>.Field words(String label, String hint, OptionKind kind) {
        return form.text(
                label,
                hint,
                owner -> Words.join(of(owner, kind).map(ReadOption::getText).toList()),
                writer(
                        kind,
                        text -> Words.split(text).stream()
                                .map(word -> Elements.option(kind, word))
                                .toList()));
    }

    Form<T>.Field check(String label, OptionKind kind) {
        return form.check(
                label,
                owner -> has(owner, kind),
                writer(kind, on -> on ? List.of(Elements.option(kind, null)) : List.of()));
    }

    Form<T>.Field number(String label, String hint, OptionKind kind) {
        return form.text(
                label,
                hint,
                owner -> of(owner, kind)
                        .map(option -> Integer.toString(option.getNumber()))
                        .findFirst()
                        .orElse(""),
                writer(kind, text -> numberOf(kind, text)));
    }

    private static List<ReadOption> numberOf(OptionKind kind, String text) {
        if (!text.strip().matches("[0-9]{0,9}")) {
            throw new MortiseException(kind + " takes a number, such as 2");
        }
        return text.isBlank() ? List.of() : List.of(Elements.number(kind, Integer.parseInt(text.strip())));
    }

    boolean has(T owner, OptionKind kind) {
        return of(owner, kind).findAny().isPresent();
    }

    private Stream<ReadOption> of(T owner, OptionKind kind) {
        return optionsOf.apply(owner).stream().filter(option -> option.getKind() == kind);
    }

    /** The new options of a kind take the place of the old ones. */
    private <V> Form.Writer<T, V> writer(OptionKind kind, Function<V, List<ReadOption>> parse) {
        return form.edit(UNDO_LABEL, (edits, owner, value) -> {
            List<ReadOption> options = new ArrayList<>(optionsOf.apply(owner));
            int place = (int) options.stream()
                    .takeWhile(option -> option.getKind() != kind)
                    .count();
            options.removeIf(option -> option.getKind() == kind);
            options.addAll(place, parse.apply(value));
            setter.set(edits, owner, options);
        });
    }
}
