package org.mortise.diagram.graph;

import java.util.List;
import org.mortise.diagram.graph.Part.CardId;

/** A box with a title, a caption below it, and rows. */
public record Card(CardId id, String title, String caption, Tone tone, List<Row> rows, Traits traits) {
    public Card {
        rows = List.copyOf(rows);
    }

    /** Decides the colour of the header, and the symbol in it. */
    public enum Tone {
        PRIMARY,
        SECONDARY,
        MANAGED,
        ALIAS,
        ANALYSIS,
        SQL,
        MATERIALIZED,
        MUTED
    }
}
