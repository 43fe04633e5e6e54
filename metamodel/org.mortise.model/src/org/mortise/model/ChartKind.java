package org.mortise.model;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a view can be drawn. */
public enum ChartKind {
    BAR,
    LINE,
    PIE,
    SCATTER;

    /** The kind that a schema names, in any case. The word may be null. */
    public static Optional<ChartKind> named(String word) {
        return Stream.of(values())
                .filter(kind -> kind.word().equalsIgnoreCase(word))
                .findFirst();
    }

    /** As a schema writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
