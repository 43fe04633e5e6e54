package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.compare.LineDiff;

/** Combines two changes to one declaration that touch different lines of it, such as different columns. */
final class LineMerge {
    /**
     * What a side did to a line of the base, or at its end.
     *
     * @param line null where the side removed it
     */
    private record Edit(List<String> insertedBefore, String line) {}

    private LineMerge() {}

    /** Nothing where the changes overlap, or would not read as a declaration together. */
    static Optional<String> of(String base, String mine, String theirs) {
        if (base.isEmpty() || mine.isEmpty() || theirs.isEmpty()) {
            return Optional.empty();
        }
        List<String> original = base.lines().toList();
        List<Edit> my = editsOf(base, mine);
        List<Edit> their = editsOf(base, theirs);
        List<String> lines = new ArrayList<>();
        for (int place = 0; place <= original.size(); place++) {
            insert(their.get(place).insertedBefore(), my.get(place).insertedBefore(), lines);
            String was = place < original.size() ? original.get(place) : null;
            String myLine = my.get(place).line();
            String theirLine = their.get(place).line();
            String line = Objects.equals(myLine, was) ? theirLine : myLine;
            if (!Objects.equals(theirLine, was) && !Objects.equals(theirLine, line)) {
                return Optional.empty();
            }
            Optional.ofNullable(line).ifPresent(lines::add);
        }
        return Optional.of(String.join("\n", lines))
                .filter(text -> Language.syntaxErrors(new SchemaText("", "schema s\n" + text))
                        .isEmpty());
    }

    /** Two new last columns need a comma between them. */
    private static void insert(List<String> theirs, List<String> mine, List<String> lines) {
        lines.addAll(theirs);
        if (!mine.isEmpty() && !mine.equals(theirs)) {
            if (!theirs.isEmpty()
                    && !lines.getLast().contains("--")
                    && !lines.getLast().endsWith(",")) {
                lines.add(lines.removeLast() + ",");
            }
            lines.addAll(mine);
        }
    }

    private static List<Edit> editsOf(String base, String side) {
        List<Edit> edits = new ArrayList<>();
        List<String> inserted = new ArrayList<>();
        for (LineDiff.Row row : LineDiff.of(base, side)) {
            if (row.before() == null) {
                inserted.add(row.after());
            } else {
                edits.add(new Edit(List.copyOf(inserted), row.after()));
                inserted.clear();
            }
        }
        edits.add(new Edit(inserted, null));
        return edits;
    }
}
