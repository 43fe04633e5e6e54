package org.mortise.sources.typed;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.model.MortiseException;
import org.mortise.sources.BadRow;
import org.mortise.sources.BadRows;
import org.mortise.sources.SourcePart;
import org.mortise.sources.text.ArrowColumn;
import org.mortise.sources.text.Values;

/**
 * The rows of one part, as a source with types delivers them: row by row or column by column. A value that does not fit
 * its column exactly makes its row bad. One thread at a time uses it.
 */
public final class RowBuffer {
    /** About what a value takes as text, besides its bytes. */
    public static final int VALUE_BYTES = 6;

    private final String source;
    private final ColumnBuffer[] columns;
    private long firstRow;

    /**
     * @param source what messages call the source
     * @param firstRow the number that they give to the first of these rows
     * @param targets at least one
     */
    public RowBuffer(String source, long firstRow, List<Target> targets) {
        this.source = source;
        this.firstRow = firstRow;
        columns = targets.stream().map(ColumnBuffer::new).toArray(ColumnBuffer[]::new);
    }

    /** For rows that were fetched before those in front of them were counted. */
    public void numberFrom(long first) {
        firstRow = first;
    }

    public ValueSink column(int index) {
        return columns[index];
    }

    /** Bad ones included. */
    public int rows() {
        return columns[0].values().size();
    }

    /** About what the rows would take as text, to compare with the size of a part. */
    public long size() {
        long size = 0;
        for (ColumnBuffer column : columns) {
            Values values = column.values();
            size += (long) values.size() * VALUE_BYTES + values.start(values.size());
        }
        return size;
    }

    /** Does what {@link SourcePart#readInto(VectorSchemaRoot, BadRows)} must. */
    public void writeTo(VectorSchemaRoot batch, BadRows sink) {
        BitSet bad = new BitSet();
        for (ColumnBuffer column : columns) {
            if (column.values().size() != rows()) {
                throw new MortiseException("cannot read " + source + ": its columns differ in length");
            }
            column.misfits().keySet().forEach(bad::set);
        }
        int rejected = 0;
        for (int row = bad.nextSetBit(0); row >= 0; row = bad.nextSetBit(row + 1)) {
            sink.reject(badRow(row), row - rejected++);
        }
        for (int i = 0; i < columns.length; i++) {
            new ArrowColumn(batch.getVector(i)).append(columns[i].values().without(bad));
        }
        batch.setRowCount(rows() - rejected);
    }

    /** @param size how much of its reader's size the part covers */
    public SourcePart asPart(int sequence, long size) {
        return new Part(sequence, size, () -> this);
    }

    /** A part whose rows are fetched by the thread that reads it. */
    public static SourcePart lazyPart(int sequence, long size, Supplier<RowBuffer> rows) {
        return new Part(sequence, size, rows);
    }

    private BadRow badRow(int row) {
        List<BadRow.Fault> faults = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        for (ColumnBuffer column : columns) {
            ColumnBuffer.Misfit misfit = column.misfits().get(row);
            if (misfit != null) {
                faults.add(
                        BadRow.Fault.ofValue(firstRow + row, column.target().name(), misfit.value(), misfit.reason()));
                cells.add(misfit.value());
            } else {
                cells.add(
                        column.values().nulls()[row]
                                ? ""
                                : Display.of(
                                        column.values(), row, column.target().type()));
            }
        }
        return new BadRow(source, firstRow + row, String.join("\t", cells), faults);
    }

    private record Part(int sequence, long size, Supplier<RowBuffer> rows) implements SourcePart {
        @Override
        public void readInto(VectorSchemaRoot batch, BadRows sink) {
            rows.get().writeTo(batch, sink);
        }
    }
}
