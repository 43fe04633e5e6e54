package org.mortise.sources.xlsx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Dialect;
import org.mortise.model.schema.Column;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.Coverage;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.HeldSlice;
import org.mortise.sources.text.MalformedRowException;
import org.mortise.sources.text.Slice;
import org.mortise.sources.text.TextFile;

/** The table on a sheet. Its fields are the sheet's columns, from A. */
public final class SheetFile implements TextFile {
    /** A row of notes has no more cells than this. */
    public static final int NOTE_CELLS = 2;

    private final SheetRows rows;
    private final Dialect dialect;
    private final String footer;
    private final int sliceSize;
    private final Coverage coverage;
    private Header header;
    private long headerLine;
    private int widest;
    private boolean more;
    private boolean ended;
    private boolean inFooter;
    private boolean byOrder;

    /**
     * @param footer the first cell of the notes below the table, or empty
     * @param width the least number of fields, since a header may end before the rows do
     */
    public SheetFile(Workbook workbook, String sheet, Dialect dialect, String footer, int width, int sliceSize) {
        this.dialect = dialect;
        this.footer = footer;
        this.sliceSize = sliceSize;
        coverage = new Coverage(workbook.file().size());
        rows = new SheetRows(workbook, sheet);
        try {
            readHeader(width);
        } catch (MortiseException failure) {
            close();
            throw failure;
        }
    }

    private void readHeader(int width) {
        do {
            more = rows.next();
        } while (more && rows.number() <= dialect.skip());
        if (!more && dialect.header()) {
            throw Header.missingIn(name(), dialect.skip());
        }
        headerLine = rows.number();
        List<String> cells = new ArrayList<>(dialect.header() ? rows.cells() : List.of());
        widest = Math.max(width, more ? rows.cells().size() : 0);
        cells.addAll(Collections.nCopies(widest - cells.size(), ""));
        header = new Header(cells);
        more = dialect.header() ? rows.next() : more;
    }

    /** The width that a table's columns ask for, by names such as column8 or by their number. */
    public static int widthFor(List<Column> columns, boolean hasHeader) {
        int width = 0;
        for (Column column : columns) {
            String name = Schemas.sourceNameOf(column);
            width = Math.max(
                    width,
                    name.matches("(?i)column\\d{1,4}")
                            ? Integer.parseInt(name.substring("column".length()))
                            : hasHeader ? 0 : columns.size());
        }
        return width;
    }

    @Override
    public String name() {
        return rows.name();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public List<String> namesSeen() {
        return new Header(IntStream.range(0, widest)
                        .mapToObj(field -> field < header.names().size() ? header.written(field) : "")
                        .toList())
                .names();
    }

    @Override
    public int[] fieldsOf(List<Column> columns) {
        String place = name() + ":" + headerLine;
        byOrder = !dialect.header() && columns.stream().anyMatch(CsvOptions::goesByPosition);
        return dialect.header()
                ? ColumnMatcher.byName(columns, header, place + ": the header", "; check the options sheet and skip")
                : ColumnMatcher.byPosition(columns, header, place);
    }

    @Override
    public Optional<Slice> next() {
        if (ended) {
            return Optional.empty();
        }
        HeldSlice slice = new HeldSlice();
        for (; more && slice.size() < sliceSize; more = rows.next()) {
            add(slice);
        }
        ended = !more;
        return slice.covering(coverage.upTo(ended ? 1 : rows.fraction()));
    }

    private void add(HeldSlice slice) {
        List<String> cells = rows.cells();
        if (!footer.isEmpty() || !dialect.totals().isEmpty()) {
            String label = cells.stream()
                    .filter(cell -> !cell.isBlank())
                    .findFirst()
                    .orElseThrow()
                    .strip();
            inFooter |= label.equals(footer) && rows.filled() <= NOTE_CELLS;
            if (label.equals(dialect.totals()) || inFooter && rows.filled() <= NOTE_CELLS) {
                return;
            }
        }
        int width = header.names().size();
        if (inFooter) {
            reject(
                    slice,
                    "this row lies below the footer " + Characters.shown(footer)
                            + ", but has too many cells for a note; move it up or remove the option footer");
        } else if (rows.uncomputed() >= 0) {
            reject(
                    slice,
                    "cell " + (rows.uncomputed() + 1) + " of the row is a formula that was saved without its result;"
                            + " open the workbook in a spreadsheet program and save it");
        } else if (byOrder && cells.size() > width) {
            reject(slice, "the row has " + cells.size() + " fields, but the table has " + width + " columns");
        } else {
            widest = Math.max(widest, cells.size());
            Block block = slice.open();
            for (int field = 0; field < width; field++) {
                block.add(field < cells.size() ? cells.get(field) : "", rows.kind(field));
            }
            block.closeRow(rows.number());
        }
    }

    private void reject(HeldSlice slice, String cause) {
        slice.reject(new MalformedRowException(name(), rows.number(), String.join("\t", rows.cells()), cause, false));
    }

    @Override
    public void close() {
        rows.close();
    }
}
