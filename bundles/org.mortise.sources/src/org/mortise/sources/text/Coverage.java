package org.mortise.sources.text;

/** Shares a file's size out among its parts, so that they add up to it whatever its reader tells of its position. */
public final class Coverage {
    private final long size;
    private long given;

    public Coverage(long size) {
        this.size = size;
    }

    /** The share of a part that ends at this fraction of the file. */
    public long upTo(double fraction) {
        long share = Math.clamp((long) (fraction * size), given, size) - given;
        given += share;
        return share;
    }
}
