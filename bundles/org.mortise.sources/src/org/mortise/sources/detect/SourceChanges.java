package org.mortise.sources.detect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceContext;

/**
 * How a table would have to change to read its source as that is now.
 *
 * @param options the new options of the files whose options change
 * @param changed for each column that changes, one with its new type and options
 * @param problems what no change of the table is known to mend
 */
public record SourceChanges(
        Map<FileExtraction, List<ReadOption>> options,
        List<Column> added,
        List<Column> dropped,
        Map<Column, Column> changed,
        List<String> problems) {
    /** What is known of the user's own edits to a table. */
    public interface HandEdits {
        enum Chooser {
            DETECTION,
            USER,
            UNKNOWN
        }

        Chooser ofType(Column column);

        /** Whether the user has removed the column that read this one of the source. */
        boolean leavesOut(String sourceName);
    }

    /** @param whole whether all rows are tried, and not only the first */
    public static SourceChanges of(Table table, HandEdits edits, boolean whole, SourceContext context) {
        List<SourceChanges> each = table.getExtractions().stream()
                .map(extraction -> new Comparison(table, extraction, edits, whole, context).run())
                .toList();
        return each.size() == 1 ? each.getFirst() : merged(each);
    }

    static SourceChanges ofProblem(String problem) {
        return new SourceChanges(Map.of(), List.of(), List.of(), Map.of(), List.of(problem));
    }

    /** A column comes or goes only if it does so in all of a table's sources. */
    private static SourceChanges merged(List<SourceChanges> each) {
        Map<FileExtraction, List<ReadOption>> options = new LinkedHashMap<>();
        Map<Column, Column> changed = new LinkedHashMap<>();
        List<String> problems = new ArrayList<>();
        List<Column> dropped = new ArrayList<>(each.getFirst().dropped());
        List<Column> added = new ArrayList<>(each.getFirst().added());
        for (SourceChanges one : each) {
            options.putAll(one.options());
            one.changed().forEach(changed::putIfAbsent);
            problems.addAll(one.problems());
            dropped.retainAll(one.dropped());
            added.removeIf(column -> Comparison.reading(Schemas.sourceNameOf(column), one.added())
                    .isEmpty());
        }
        each.stream()
                .flatMap(one -> one.dropped().stream())
                .distinct()
                .filter(column -> !dropped.contains(column))
                .forEach(column -> problems.add("only some of its sources still have the column " + column.getName()));
        return new SourceChanges(options, added, dropped, changed, problems);
    }
}
