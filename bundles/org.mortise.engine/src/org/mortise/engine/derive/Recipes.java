package org.mortise.engine.derive;

import java.util.stream.Collectors;
import org.mortise.model.term.Scalar;
import org.mortise.model.term.Term;

/** Writes terms as they stand in recipes. This text is stored, so a change to it outdates what users have loaded. */
final class Recipes {
    private Recipes() {}

    static String of(Term term, Inputs inputs) {
        return switch (term) {
            case Term.Constant(var type, var value) -> of(value) + ":" + type;
            case Term.Call(var type, var operation, var operands) ->
                operands.stream()
                        .map(operand -> of(operand, inputs))
                        .collect(Collectors.joining(", ", operation + "(", "):" + type));
            case Term.Field(var path, var column) ->
                path.joins().stream().map(join -> inputs.idOf(join) + "/").collect(Collectors.joining())
                        + inputs.idOf(column);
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
