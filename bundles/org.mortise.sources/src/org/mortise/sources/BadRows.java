package org.mortise.sources;

/** Takes the bad rows of a part, in source order. It may throw to end the reading. */
@FunctionalInterface
public interface BadRows {
    BadRows IGNORE = (_, _) -> {};

    /** @param goodRows how many rows of the part stand before this one and are not bad */
    void reject(BadRow row, int goodRows);
}
