package org.mortise.ui.explore;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.mortise.dsl.ide.query.Clause;
import org.mortise.dsl.ide.query.Condition;
import org.mortise.dsl.ide.query.Derivation;
import org.mortise.dsl.ide.query.Part;
import org.mortise.model.DataType;

/** What can be done with one chip. */
record ChipMenu(Composer composer, Part part) {
    void fill(IMenuManager menu) {
        if (part.clause() == Clause.SELECT && !part.isAllColumns()) {
            fillForItem(menu);
        } else if (part.clause().isCondition()) {
            composer.subjectOf(part).ifPresent(subject -> fillForCondition(menu, subject));
        } else if (part.clause() == Clause.ORDER) {
            menu.add(Actions.choice(
                    "&Ascending", !part.isDescending(), () -> composer.change(query -> query.turn(part, false))));
            menu.add(Actions.choice(
                    "&Descending", part.isDescending(), () -> composer.change(query -> query.turn(part, true))));
        }
        menu.add(new Separator());
        menu.add(Actions.of("Edit as &Text", () -> composer.editText(part)));
        menu.add(Actions.of("&Remove", () -> composer.remove(part)));
    }

    private void fillForItem(IMenuManager menu) {
        Derivation.of(part)
                .ifPresent(present -> composer.subjectOf(part).ifPresent(subject -> {
                    List<Derivation> choices = Stream.of(Derivation.values())
                            .filter(other -> other.isAggregate() == present.isAggregate() && subject.suits(other))
                            .toList();
                    if (choices.size() > 1) {
                        choices.forEach(other -> menu.add(Actions.choice(
                                other.label(), other == present, () -> composer.derive(part, subject, other))));
                    }
                    menu.add(new Separator());
                    Shelf opposite = present.isAggregate() ? Shelf.GROUPS : Shelf.MEASURES;
                    menu.add(Actions.of(
                            "&Move to " + opposite.title(),
                            () -> composer.drop(opposite, new Cargo.Chip(part), Optional.empty())));
                    menu.add(Actions.of("&Filter…", () -> composer.filterOn(part)));
                }));
        menu.add(Actions.of(
                "Sort &Ascending", () -> composer.change(query -> query.orderBy(query.keyOf(part), false))));
        menu.add(Actions.of(
                "Sort &Descending", () -> composer.change(query -> query.orderBy(query.keyOf(part), true))));
    }

    /** Only a condition that the dialog would write just so can be edited there. */
    private void fillForCondition(IMenuManager menu, Subject subject) {
        for (Derivation derivation : Derivation.values()) {
            DataType type = derivation.resultOf(subject.type());
            Condition.of(part, derivation.applyTo(subject.reference()), type)
                    .ifPresent(condition -> menu.add(Actions.of(
                            "&Edit…",
                            () -> composer.ask(condition, type)
                                    .ifPresent(text -> composer.change(query -> query.replace(part, text))))));
        }
    }
}
