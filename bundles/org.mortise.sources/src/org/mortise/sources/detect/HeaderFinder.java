package org.mortise.sources.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.csv.Dialect;
import org.mortise.sources.Structure;
import org.mortise.sources.detect.SampleRow.Look;
import org.mortise.sources.text.Characters;

/** Finds the row at which a file's table starts, and whether it is a header. No line is skipped without a note. */
final class HeaderFinder {
    static final int MAX_TITLE_ROWS = 30;

    private static final int ROWS_JUDGED = 60;

    private final Dialect dialect;
    private final List<SampleRow> rows;
    private final int width;
    private final String title;
    private final Structure structure;
    private final List<Look> columns;

    /** @param title the first line that is not blank */
    HeaderFinder(Structure structure, Dialect dialect, List<SampleRow> rows, int width, String title) {
        this.structure = structure;
        this.dialect = dialect;
        this.rows = rows;
        this.width = width;
        this.title = title;
        List<SampleRow> body =
                rows.stream().filter(row -> row.width() == width).skip(1).toList();
        List<SampleRow> judged = body.subList(Math.max(body.size() - ROWS_JUDGED, 0), body.size());
        columns = IntStream.range(0, width)
                .mapToObj(field -> commonest(judged, field))
                .toList();
    }

    private static Look commonest(List<SampleRow> rows, int field) {
        return rows.stream()
                .map(row -> row.look(field))
                .filter(look -> look != Look.BLANK)
                .collect(Collectors.groupingBy(look -> look, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Comparator.comparing(Map.Entry<Look, Long>::getValue).thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(Look.BLANK);
    }

    Layout layout() {
        return layoutBelow(0);
    }

    /** @param titles how many lines above the rows are known to be titles */
    Layout layoutBelow(int titles) {
        int first = firstRow();
        boolean tabular = width > 1
                && 2 * rows.stream().filter(row -> row.width() == width).count() > rows.size();
        if (rows.isEmpty() || rows.get(first).width() != width) {
            return new Layout(structure, dialect, tabular, false, false, List.of());
        }
        SampleRow row = rows.get(first);
        boolean header = !isData(first);
        int skip = first == 0 && titles == 0 ? 0 : (int) row.line() - 1;
        List<String> doubts = new ArrayList<>();
        if (skip > 0) {
            doubts.add((skip == 1 ? "line 1 is" : "lines 1 to " + skip + " are") + " skipped as a title, starting "
                    + Characters.shown(title));
        }
        if (!header) {
            doubts.add("line " + row.line() + " looks like data, so the columns are named by position;"
                    + " if it is a header, remove the option no header");
        } else if (!namesTypedColumn(row) && rows.size() > first + 1 && !hasHeading(row)) {
            doubts.add("line " + row.line() + " is taken as the header, though it looks like the rows below;"
                    + " if it is data, add the option no header");
        }
        boolean allQuoted = rows.stream().skip(first).allMatch(SampleRow::quoted);
        boolean spaced = structure instanceof Structure.Delimited
                && width > 1
                && !row.quoted()
                && row.cells().stream().skip(1).allMatch(cell -> cell.startsWith(" "));
        return new Layout(structure, dialect.withStart(skip, header), tabular, allQuoted, spaced, doubts);
    }

    private int firstRow() {
        int first = 0;
        int limit = Math.min(rows.size(), MAX_TITLE_ROWS);
        while (first < limit && rows.get(first).width() != width) {
            first++;
        }
        if (first == limit || !canSkipTo(first)) {
            first = 0;
        }
        // Spreadsheets pad titles to the table's width, and export details can have that width by chance.
        for (int i = first + 1; i < limit && !fitsColumns(rows.get(i - 1)); i++) {
            SampleRow row = rows.get(i);
            if (isAllWords(row) && startsTable(row, rows.get(first)) && canSkipTo(i)) {
                first = i;
            }
        }
        return first;
    }

    private boolean startsTable(SampleRow row, SampleRow rival) {
        boolean fuller = rival.width() != width || rival.filled() < row.filled();
        if (namesTypedColumn(row)) {
            return row.afterGap() || fuller;
        }
        return fuller
                && rival.filled() == 1
                && (row.afterGap() || width > 2 || hasHeading(row) && !hasHeading(rival) || isSeparatorHint(rival));
    }

    /** The line by which a file tells Excel its delimiter. */
    private static boolean isSeparatorHint(SampleRow row) {
        return row.cells().getFirst().equalsIgnoreCase("sep=");
    }

    private static boolean hasHeading(SampleRow row) {
        return row.cells().stream().anyMatch(Vocabulary::isHeading);
    }

    /** Whether the rows above this one can be titles. A header that merely lacks a field cannot. */
    private boolean canSkipTo(int first) {
        SampleRow row = rows.get(first);
        List<SampleRow> above = rows.subList(0, first);
        boolean header = isAllWords(row) && namesTypedColumn(row);
        if (row.afterGap() && (header || above.stream().allMatch(title -> title.filled() <= 2))) {
            return true;
        }
        boolean sparse = above.stream()
                .allMatch(
                        title -> title.filled() <= 1 || title.cells().getFirst().startsWith("#"));
        // One word above rows of words is the header of a single column whose values hold the delimiter.
        boolean lone = above.size() == 1
                && above.getFirst().width() == 1
                && above.getFirst().cells().getFirst().matches("\\w+");
        return header || sparse && !isData(first) && (!lone || hasHeading(row));
    }

    private boolean isAllWords(SampleRow row) {
        return row.width() == width
                && 2 * row.filled() >= width
                && IntStream.range(0, width).noneMatch(field -> row.look(field).isTyped());
    }

    private boolean namesTypedColumn(SampleRow row) {
        return typedColumns().anyMatch(field -> row.look(field) == Look.WORDS);
    }

    private boolean fitsColumns(SampleRow row) {
        return row.width() == width
                && !namesTypedColumn(row)
                && typedColumns().anyMatch(field -> row.look(field) == columns.get(field));
    }

    private IntStream typedColumns() {
        return IntStream.range(0, width).filter(field -> columns.get(field).isTyped());
    }

    private boolean isData(int first) {
        SampleRow row = rows.get(first);
        if (typedColumns().findAny().isPresent()) {
            return fitsColumns(row) && !countsUp(row);
        }
        List<SampleRow> below = rows.stream()
                .skip(first + 1L)
                .filter(other -> other.width() == width && !other.cells().equals(row.cells()))
                .toList();
        if (below.isEmpty()) {
            return IntStream.range(0, width).anyMatch(field -> row.look(field).isTyped()) && !countsUp(row);
        }
        return !hasHeading(row)
                && IntStream.range(0, width)
                        .anyMatch(field -> row.look(field) == Look.WORDS
                                && below.stream()
                                        .anyMatch(other -> other.cells()
                                                .get(field)
                                                .equals(row.cells().get(field))));
    }

    /** Headings such as {@code country, 2022, 2023}: years in order, above values that are not years. */
    private boolean countsUp(SampleRow row) {
        int[] fields = IntStream.range(0, width)
                .filter(field -> row.look(field).isTyped())
                .toArray();
        SampleRow last = rows.getLast();
        return fields.length >= (hasHeading(row) ? 1 : 2)
                && IntStream.of(fields).allMatch(field -> isYear(row, field))
                && (last == row
                        || last.width() != width
                        || !IntStream.of(fields).allMatch(field -> isYear(last, field)));
    }

    private static boolean isYear(SampleRow row, int field) {
        return row.cells().get(field).strip().matches("(19|20)\\d\\d");
    }
}
