package org.mortise.model.depend;

/** The target depends on the source. */
public record Edge(Node source, Node target, Kind kind) {
    public enum Kind {
        /** Values flow. */
        VALUE,
        FILTER,
        JOIN,
        GROUP,
        ORDER,
        /** The target is a part of the source, or is made of its rows. */
        ROWS,
        /** Only the user's load order puts the target later. */
        SEQUENCE
    }
}
