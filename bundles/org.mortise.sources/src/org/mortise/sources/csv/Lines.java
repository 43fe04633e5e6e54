package org.mortise.sources.csv;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The lines of a chunk by their numbers. They are found when first asked for, which is only for bad rows. */
public final class Lines {
    private final Chunk chunk;
    private IntArrayList starts;

    public Lines(Chunk chunk) {
        this.chunk = chunk;
    }

    /** Where a line starts in the chunk's text; the text's end for those after its last. */
    public int start(long line) {
        String text = chunk.text();
        if (starts == null) {
            starts = IntArrayList.of(0);
            for (int at = 0; at < text.length(); at++) {
                if (text.charAt(at) == '\n' || text.charAt(at) == '\r' && !text.startsWith("\n", at + 1)) {
                    starts.add(at + 1);
                }
            }
        }
        long index = line - chunk.firstLine();
        return index < starts.size() ? starts.getInt((int) index) : text.length();
    }

    /** The text from one line to another, without the last line's end. */
    public String text(long first, long last) {
        int from = start(first);
        int to = start(last + 1);
        while (to > from && (chunk.text().charAt(to - 1) == '\n' || chunk.text().charAt(to - 1) == '\r')) {
            to--;
        }
        return chunk.text().substring(from, to);
    }
}
