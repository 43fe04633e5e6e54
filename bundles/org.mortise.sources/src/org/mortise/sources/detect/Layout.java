package org.mortise.sources.detect;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.csv.Dialect;
import org.mortise.sources.SourceContext;
import org.mortise.sources.SourceFile;
import org.mortise.sources.Structure;
import org.mortise.sources.text.TextFile;

/**
 * How the start of a file suggests that it be read.
 *
 * @param tabular whether most lines have the same number of fields, and more than one
 * @param allQuoted whether the file quotes every field, and so can write a missing value only as two quotes
 * @param spaced whether a space follows each delimiter
 * @param doubts what the user should check
 */
record Layout(
        Structure structure, Dialect dialect, boolean tabular, boolean allQuoted, boolean spaced, List<String> doubts) {
    static Layout of(Structure structure, Dialect dialect) {
        return new Layout(structure, dialect, true, false, false, List.of());
    }

    Layout with(Structure other) {
        return new Layout(other, dialect, tabular, allQuoted, spaced, doubts);
    }

    Layout with(Dialect other) {
        return new Layout(structure, other, tabular, allQuoted, spaced, doubts);
    }

    Layout withDoubt(String doubt) {
        return new Layout(
                structure,
                dialect,
                tabular,
                allQuoted,
                spaced,
                Stream.concat(doubts.stream(), Stream.of(doubt)).toList());
    }

    TextFile open(SourceFile file) {
        return structure.open(file, dialect, allQuoted, SourceContext.USUAL_PART_SIZE);
    }
}
