package org.mortise.engine.index;

/**
 * The parent rows that a join may choose from.
 *
 * @param ranked whether the first that matches wins; otherwise several matches are ambiguous
 */
public record Candidates(int[] rows, boolean ranked) {}
