package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.dsl.edit.SchemaMerge.Conflict;
import org.mortise.model.compare.LineDiff;
import org.mortise.service.rows.Glyphs;
import org.mortise.service.versions.Difference;
import org.mortise.service.versions.Difference.ModelChange;

/** What differs between states of schemas. */
public record DifferenceReport(Format format, Terminal terminal) {
    private static final int LINES_OF_CONTEXT = 2;
    private static final int WIDEST_SIDE = 100;

    public void printChanges(List<Difference> differences) throws IOException {
        List<ModelChange> changes =
                differences.stream().flatMap(each -> each.changes().stream()).toList();
        if (changes.isEmpty() && format == Format.TABLE) {
            terminal.print(
                    differences.stream().anyMatch(Difference::textsDiffer)
                            ? "The models are the same, though their texts differ; --text shows how."
                            : "No differences.");
            return;
        }
        new Columns<ModelChange>()
                .text("change", change -> change.kind().words())
                .text("kind", ModelChange::element)
                .text("name", ModelChange::name)
                .text("clause", change -> orNull(change.clause()))
                .text("before", change -> orNull(change.before()))
                .text("after", change -> orNull(change.after()))
                .print(changes, format, terminal);
    }

    private static String orNull(String text) {
        return text.isEmpty() ? null : text;
    }

    public void printTexts(List<Difference> differences) throws IOException {
        List<Difference> differing =
                differences.stream().filter(Difference::textsDiffer).toList();
        for (Difference each : differing) {
            LineDiff.Row titles = new LineDiff.Row(
                    each.schema() + ", " + each.from().id().words(),
                    each.schema() + ", " + each.to().id().words());
            printSideBySide(
                    titles,
                    LineDiff.of(each.from().file().text(), each.to().file().text()));
        }
        if (differing.isEmpty()) {
            terminal.print("No differences.");
        }
    }

    public void printConflicts(List<Conflict> conflicts) throws IOException {
        for (Conflict conflict : conflicts) {
            terminal.print("Conflict in " + conflict.kind() + " " + conflict.name()
                    + (conflict.both().isPresent() ? ", on different lines, so --both can take both sides" : ""));
            printSideBySide(
                    new LineDiff.Row(
                            conflict.mine().isEmpty() ? "mine (removed)" : "mine",
                            conflict.theirs().isEmpty() ? "theirs (removed)" : "theirs"),
                    LineDiff.of(conflict.mine(), conflict.theirs()));
            terminal.print("");
        }
    }

    /** As sdiff does: a bar between lines that differ, and an arrow toward a line that stands alone. */
    private void printSideBySide(LineDiff.Row titles, List<LineDiff.Row> rows) throws IOException {
        int[] shown = IntStream.range(0, rows.size())
                .filter(row -> rows
                        .subList(Math.max(0, row - LINES_OF_CONTEXT), Math.min(rows.size(), row + LINES_OF_CONTEXT + 1))
                        .stream()
                        .anyMatch(LineDiff.Row::differs))
                .toArray();
        int width = Stream.concat(Stream.of(titles), IntStream.of(shown).mapToObj(rows::get))
                .mapToInt(row -> Math.min(WIDEST_SIDE, Glyphs.width(cell(row.before()))))
                .max()
                .orElseThrow();
        printRow(titles, ' ', width);
        terminal.print("-".repeat(width) + "   " + "-".repeat(width));
        int next = 0;
        for (int index : shown) {
            if (index > next) {
                terminal.print("...");
            }
            LineDiff.Row row = rows.get(index);
            printRow(row, !row.differs() ? ' ' : row.before() == null ? '>' : row.after() == null ? '<' : '|', width);
            next = index + 1;
        }
    }

    private void printRow(LineDiff.Row row, char sign, int width) throws IOException {
        String left = cell(row.before());
        String gap = " ".repeat(Math.max(0, width - Glyphs.width(left)));
        terminal.print((left + gap + " " + sign + " " + cell(row.after())).stripTrailing());
    }

    private static String cell(String line) {
        return line == null ? "" : line.replace("\t", "  ");
    }
}
