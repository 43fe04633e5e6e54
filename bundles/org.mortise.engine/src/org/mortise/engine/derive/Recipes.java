package org.mortise.engine.derive;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.mortise.model.schema.Join;
import org.mortise.model.term.Scalar;
import org.mortise.model.term.Term;

/** Writes terms as they stand in recipes. This text is stored, so a change to it outdates what users have loaded. */
final class Recipes {
    private Recipes() {}

    static String of(Term term, Inputs inputs) {
        // Looking these up first keeps the stack shallow where formulas read formulas.
        Map<Term, String> fields = new HashMap<>();
        for (Term.Field field : term.parts(Term.Field.class).toList()) {
            StringBuilder text = new StringBuilder();
            for (Join join : field.path().joins()) {
                text.append(inputs.idOf(join)).append('/');
            }
            fields.put(field, text.append(inputs.idOf(field.column())).toString());
        }
        return of(term, fields);
    }

    private static String of(Term term, Map<Term, String> fields) {
        return switch (term) {
            case Term.Constant(var type, var value) -> of(value) + ":" + type;
            case Term.Call(var type, var operation, var operands) ->
                operands.stream()
                        .map(operand -> of(operand, fields))
                        .collect(Collectors.joining(", ", operation + "(", "):" + type));
            case Term.Field field -> fields.get(field);
            default -> throw new IllegalArgumentException("no definition holds " + term);
        };
    }

    private static String of(Scalar value) {
        return switch (value) {
            case Scalar.Null() -> "null";
            case Scalar.Exact(var unscaled) -> unscaled.toString();
            case Scalar.Real(var real) -> Double.toHexString(real);
            case Scalar.Text(var text) -> "'" + text.replace("'", "''") + "'";
        };
    }
}
