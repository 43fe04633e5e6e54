package org.mortise.sql;

import java.util.Optional;
import java.util.Set;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
import org.mortise.sql.duck.DuckType;

/**
 * How a value of DuckDB's becomes one of a column, both as SQL. DuckDB's casts round, so a value fits only if it
 * comes back unchanged.
 *
 * @param fits a condition on a value that is not null; nothing if all fit
 */
record Conversion(String value, Optional<String> fits) {
    private static final Set<TypeKind> MOMENTS = Set.of(TypeKind.DATE, TypeKind.TIMESTAMP, TypeKind.TIMESTAMPTZ);

    /** Nothing if the types are of different kinds. */
    static Optional<Conversion> between(DuckType from, DataType to, String column) {
        DuckType target = DuckType.of(to);
        DataType nearest = from.nearest();
        String value = cast(column, from, target);
        String returns = cast(value, target, from) + " = " + column;
        if (from.isNull()) {
            return always(value);
        }
        if (MOMENTS.contains(to.kind()) && MOMENTS.contains(nearest.kind())) {
            return checked(value, "isfinite(" + column + ") and " + returns);
        }
        if (to.kind() == TypeKind.TIME && (nearest.equals(to) || nearest.equals(DataType.TEXT))) {
            return checked(value, value + " < TIME '24:00:00' and " + returns);
        }
        if (from.equals(target)) {
            return always(column);
        }
        if (to.isNumber() && nearest.isNumber()) {
            return checked(value, returns);
        }
        return asText(from, to, column);
    }

    /** Among decimals, a double means its shortest digits: 0.1, and not 0.1000000000000000055. */
    private static String cast(String value, DuckType from, DuckType to) {
        boolean byDigits = from.isFloating() && to.nearest().kind() == TypeKind.DECIMAL
                || to.isFloating() && from.nearest().kind() == TypeKind.DECIMAL;
        return "try_cast(" + (byDigits ? "cast(" + value + " as VARCHAR)" : value) + " as " + to + ")";
    }

    private static Optional<Conversion> asText(DuckType from, DataType to, String column) {
        if (to.kind() != TypeKind.TEXT && to.kind() != TypeKind.JSON
                || from.nearest().equals(DataType.BINARY)) {
            return Optional.empty();
        }
        if (from.isNested()) {
            return always("to_json(" + column + ")");
        }
        String text = "cast(" + column + " as VARCHAR)";
        if (to.kind() == TypeKind.TEXT) {
            return always(text);
        }
        return from.nearest().equals(DataType.TEXT) ? checked(text, "json_valid(" + text + ")") : Optional.empty();
    }

    private static Optional<Conversion> always(String value) {
        return Optional.of(new Conversion(value, Optional.empty()));
    }

    private static Optional<Conversion> checked(String value, String fits) {
        return Optional.of(new Conversion(value, Optional.of(fits)));
    }
}
