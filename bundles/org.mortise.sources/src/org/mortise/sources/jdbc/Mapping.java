package org.mortise.sources.jdbc;

import java.util.Optional;
import java.util.Set;
import org.mortise.model.DataType;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.server.Survey;

/**
 * How the values of a database's type are read. In the pieces of SQL, {@code %1$s} stands for the column.
 *
 * @param type where values decide it, the type of a column without any
 * @param selected what to select in the column's place
 * @param suspect a condition for the values that the type may not hold; {@link #ALL} where only values tell the type
 */
record Mapping(DataType type, Decoder decoder, String selected, Optional<String> suspect) {
    static final String ITSELF = "%1$s";
    static final String ALL = "%1$s is not null";

    static Mapping of(DataType type, Decoder decoder) {
        return new Mapping(type, decoder, ITSELF, Optional.empty());
    }

    static Mapping decimal(Declared column, Decoder decoder) {
        return column.decimal()
                .map(type -> of(type, decoder))
                .orElseGet(() -> of(Survey.ANY_DECIMAL, decoder).suspecting(ALL));
    }

    Mapping selecting(String expression) {
        return new Mapping(type, decoder, expression, suspect);
    }

    Mapping suspecting(String condition) {
        return new Mapping(type, decoder, selected, Optional.of(condition));
    }

    boolean isTemporal() {
        return Set.of(TypeKind.DATE, TypeKind.TIMESTAMP, TypeKind.TIMESTAMPTZ).contains(type.kind());
    }
}
