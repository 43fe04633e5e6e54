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
 * @param several the files of a pattern, which are read in place of the one; or none
 */
record Layout(
        Structure structure,
        Dialect dialect,
        boolean tabular,
        boolean allQuoted,
        boolean spaced,
        List<String> doubts,
        List<SourceFile> several) {
    Layout(
            Structure structure,
            Dialect dialect,
            boolean tabular,
            boolean allQuoted,
            boolean spaced,
            List<String> doubts) {
        this(structure, dialect, tabular, allQuoted, spaced, doubts, List.of());
    }

    static Layout of(Structure structure, Dialect dialect) {
        return new Layout(structure, dialect, true, false, false, List.of());
    }

    Layout with(Structure other) {
        return new Layout(other, dialect, tabular, allQuoted, spaced, doubts, several);
    }

    Layout with(Dialect other) {
        return new Layout(structure, other, tabular, allQuoted, spaced, doubts, several);
    }

    Layout withDoubt(String doubt) {
        return new Layout(
                structure,
                dialect,
                tabular,
                allQuoted,
                spaced,
                Stream.concat(doubts.stream(), Stream.of(doubt)).toList(),
                several);
    }

    Layout over(List<SourceFile> files) {
        return new Layout(structure, dialect, tabular, allQuoted, spaced, doubts, files);
    }

    TextFile open(SourceFile file) {
        return several.isEmpty()
                ? open(structure, file)
                : new FileChain(several, each -> open(structure.in(each), each));
    }

    private TextFile open(Structure how, SourceFile file) {
        return how.open(file, dialect, allQuoted, SourceContext.USUAL_PART_SIZE);
    }
}
