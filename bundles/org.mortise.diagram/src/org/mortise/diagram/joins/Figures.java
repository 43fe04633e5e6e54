package org.mortise.diagram.joins;

import java.util.Map;
import java.util.Optional;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;

/** What is known of the loaded data. Here every id names its schema, and a link has its join's listed columns. */
public record Figures(Map<CardId, Long> rows, Map<LinkId, Misses> misses) {
    public static final Figures NONE = new Figures(Map.of(), Map.of());

    /** The child rows of a join that have no parent, and those that have several. */
    public record Misses(long unmatched, long ambiguous) {}

    /** The name of a join's link here. Without a condition the ends say all, so the figures outlive a rename. */
    public static String nameOf(boolean conditional, Optional<String> name) {
        return conditional ? "on " + name.orElse("") : "";
    }

    public Figures {
        rows = Map.copyOf(rows);
        misses = Map.copyOf(misses);
    }
}
