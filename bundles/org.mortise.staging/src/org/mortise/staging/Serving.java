package org.mortise.staging;

import java.util.Objects;
import org.mortise.model.schema.Table;

/**
 * How a table's staged rows went into the engine at its last load of any type.
 *
 * @param filter a digest of the load filter, or empty for none
 * @param withheld whether the table has been {@code not optimized} since
 */
public record Serving(String filter, boolean withheld) {
    public static final Serving WHOLE = new Serving("", false);

    public Serving {
        Objects.requireNonNull(filter);
    }

    /** As the table's definition asks. */
    public static Serving of(Table table) {
        return new Serving(Signatures.filterOf(table), table.isNotOptimized());
    }

    Serving seenAs(Table table) {
        return new Serving(filter, withheld || table.isNotOptimized());
    }
}
