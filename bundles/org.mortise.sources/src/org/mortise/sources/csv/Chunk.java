package org.mortise.sources.csv;

/**
 * Whole rows of a file, as text.
 *
 * @param firstLine the physical line on which the text starts, from 1
 * @param bytes about how much of the file this covers; the chunks of a file add up to its size
 */
public record Chunk(String text, long firstLine, long bytes) {
    /** The chunk without its first lines, or empty if it has no more than these. */
    public Chunk withoutLines(long count) {
        int position = 0;
        long dropped = 0;
        while (dropped < count && position < text.length()) {
            char character = text.charAt(position++);
            if (character == '\n' || character == '\r' && !text.startsWith("\n", position)) {
                dropped++;
            }
        }
        return new Chunk(text.substring(position), firstLine + dropped, bytes);
    }

    /** What is done with each line. */
    @FunctionalInterface
    public interface LineAction {
        /** The range in the text leaves out the line's end. */
        void accept(long line, int from, int to);
    }

    public void forEachLine(LineAction action) {
        long line = firstLine;
        int feed = -1;
        int carriage = -1;
        for (int from = 0; from < text.length(); ) {
            feed = feed < from ? indexOrEnd('\n', from) : feed;
            carriage = carriage < from ? indexOrEnd('\r', from) : carriage;
            int to = Math.min(feed, carriage);
            action.accept(line++, from, to);
            from = to + (feed == carriage + 1 ? 2 : 1);
        }
    }

    private int indexOrEnd(char character, int from) {
        int at = text.indexOf(character, from);
        return at < 0 ? text.length() : at;
    }

    /** The line that follows this chunk. */
    long nextLine() {
        long line = firstLine;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
            line += text.startsWith("\n", at + 1) ? 0 : 1;
        }
        return line;
    }
}
