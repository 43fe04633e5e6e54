package org.mortise.sources.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mortise.sources.detect.Trial.Example;
import org.mortise.sources.text.Block;
import org.mortise.sources.xlsx.SheetFile;

/** The last rows of a sheet, as far as they have so few cells that they could be notes below its table. */
final class SparseEnd {
    private static final int MOST_ROWS = 30;
    private static final Pattern NOTE =
            Pattern.compile("(?is)(sources?|notes?|generated|exported|printed|copyright)\\b.*|[*©].*|(\\S+\\s+){4}.*");

    private final List<Example> labels = new ArrayList<>();

    /** The line of the last row with more cells, or 0. */
    private long fullLine;

    void add(Block block) {
        SparseEnd later = new SparseEnd();
        for (int row = block.rows() - 1; row >= 0 && later.fullLine == 0; row--) {
            int[] filled = filledFields(block, row);
            if (filled.length == 0
                    || filled.length > Math.min(SheetFile.NOTE_CELLS, block.width() / 2)
                    || later.labels.size() == MOST_ROWS) {
                later.fullLine = block.line(row, 0);
            } else {
                later.labels.addFirst(new Example(
                        block.line(row, 0), block.string(row, filled[0]).strip()));
            }
        }
        add(later);
    }

    private static int[] filledFields(Block block, int row) {
        return IntStream.range(0, block.width())
                .filter(field -> !block.string(row, field).isBlank())
                .toArray();
    }

    void add(SparseEnd later) {
        if (later.fullLine > 0) {
            labels.clear();
            fullLine = later.fullLine;
        }
        labels.addAll(later.labels);
    }

    /**
     * The first cell of the notes, if there are any. Rows of data can be as empty, so notes must put words under
     * numbers
     * or dates, or else stand apart and read like notes.
     */
    Optional<Example> footer(List<ColumnProfile> columns) {
        if (labels.isEmpty() || labels.size() >= MOST_ROWS || fullLine == 0) {
            return Optional.empty();
        }
        long firstMisfit = columns.stream()
                .flatMap(column -> column.nearest().flatMap(Trial::nearMiss).stream())
                .mapToLong(Example::line)
                .filter(line -> line > fullLine)
                .min()
                .orElse(0);
        long above = fullLine;
        for (Example label : labels) {
            boolean apart = label.line() > above + 1;
            boolean words = label.value().chars().anyMatch(Character::isLetter);
            boolean note = NOTE.matcher(label.value()).matches();
            if (apart && note || words && firstMisfit >= label.line() && (apart || note || labels.size() > 2)) {
                return Optional.of(label);
            }
            above = label.line();
        }
        return Optional.empty();
    }

    /** How many rows lie at this line and below. */
    long rowsFrom(long line) {
        return labels.stream().filter(label -> label.line() >= line).count();
    }
}
