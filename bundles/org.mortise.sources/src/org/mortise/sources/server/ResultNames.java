package org.mortise.sources.server;

import java.util.List;
import java.util.stream.IntStream;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.Incremental;
import org.mortise.model.schema.TableExtraction;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.Header;

/** Matches a table's columns with those of a result, whose names may differ in nothing but letter case or spaces. */
public final class ResultNames {
    private ResultNames() {}

    /** @param owner what messages call the result */
    public static List<Integer> placesOf(List<Column> columns, List<String> names, String owner) {
        Header header = new Header(names);
        return columns.stream()
                .map(column -> names.contains(Schemas.sourceNameOf(column))
                        ? names.indexOf(Schemas.sourceNameOf(column))
                        : ColumnMatcher.byName(List.of(column), header, owner)[0])
                .toList();
    }

    /** The name by which a table's column finds each. One that is repeated gets a number. */
    public static List<String> distinct(List<String> names) {
        List<String> numbered = new Header(names).names();
        return IntStream.range(0, names.size())
                .mapToObj(i ->
                        names.indexOf(names.get(i)) == i && !names.get(i).isBlank() ? names.get(i) : numbered.get(i))
                .toList();
    }

    /** What messages call the rows of an extraction. */
    public static String ownerOf(Extraction extraction) {
        return extraction instanceof TableExtraction table
                ? table.getTable()
                : extraction.eContainer() instanceof Incremental ? "the incremental query" : "the query";
    }
}
