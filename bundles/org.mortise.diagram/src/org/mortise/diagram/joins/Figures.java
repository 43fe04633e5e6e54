package org.mortise.diagram.joins;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;

/**
 * What is known of the loaded data. Here every id names its schema, and a link has its join's listed columns.
 *
 * @param withheld the objects that are loaded, but which a security filter keeps from the user
 */
public record Figures(Map<CardId, Long> rows, Set<CardId> withheld, Map<LinkId, Misses> misses) {
    public static final Figures NONE = new Figures(Map.of(), Set.of(), Map.of());

    static final String NOT_LOADED = "not loaded";

    /** The child rows of a join that have no parent, and those that have several. */
    public record Misses(long unmatched, long ambiguous) {}

    /** The name of a join's link here. Without a condition the ends say all, so the figures outlive a rename. */
    public static String nameOf(boolean conditional, Optional<String> name) {
        return conditional ? "on " + name.orElse("") : "";
    }

    public Figures {
        rows = Map.copyOf(rows);
        withheld = Set.copyOf(withheld);
        misses = Map.copyOf(misses);
    }

    /** A table's number of rows, or why there is none. */
    String sizeOf(CardId table) {
        return rows.containsKey(table)
                ? Counts.rows(rows.get(table))
                : withheld.contains(table) ? "withheld" : NOT_LOADED;
    }
}
