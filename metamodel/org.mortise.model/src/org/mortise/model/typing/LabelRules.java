package org.mortise.model.typing;

import java.util.List;
import org.mortise.model.Label;
import org.mortise.model.Schemas;
import org.mortise.model.term.Term;

/** Checks a call of {@code label}. */
final class LabelRules {
    private LabelRules() {}

    static Term label(Operand operand) {
        if (!(operand.term() instanceof Term.Reference key)) {
            throw operand.fault("label takes a column: a key, or one that joins to a key");
        }
        List<Label> choices = Label.choicesFor(key.object(), key.column());
        String name = key.object().getName() + "." + key.column().getName();
        if (choices.isEmpty()) {
            throw operand.fault(name + " has no label; it must be, or join to, the one key column of a table that marks"
                    + " a column as label");
        }
        if (choices.size() > 1) {
            List<String> names = choices.stream()
                    .map(choice -> Schemas.describe(choice.column()))
                    .toList();
            throw operand.fault(name + " could show " + String.join(" or ", names) + "; mark one join preferred");
        }
        return new Term.Labelled(key, choices.getFirst());
    }
}
