package org.mortise.sources;

import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.arrow.vector.VectorSchemaRoot;

/** Consecutive rows of an extraction, few enough to hold in memory. */
public interface SourcePart {
    /** The place of this part in source order, from 0 and with no gaps. */
    int sequence();

    /** How much of {@link TableReader#size()} this part covers. */
    long size();

    /**
     * Replaces the batch's content with this part's good rows, which may be none, and hands the others to the sink. The
     * batch has a vector for each column that was asked for, in order. A part is read once.
     */
    void readInto(VectorSchemaRoot batch, BadRows sink);

    /**
     * Reads the part, allowing no bad row.
     *
     * @throws org.mortise.model.MortiseException for the first bad row, naming its file, line, column and value;
     *     further lines may name bad values of other columns
     */
    default void readInto(VectorSchemaRoot batch) {
        Refusal refusal = new Refusal();
        readInto(batch, refusal);
        refusal.refuseAny();
    }

    /** Reads only the first rows, and stops before a bad one among them, whose message it returns. */
    default Optional<String> readFirst(VectorSchemaRoot batch, int mostRows) {
        NavigableMap<Integer, BadRow> bad = new TreeMap<>();
        readInto(batch, (row, goodRows) -> {
            if (goodRows < mostRows) {
                bad.putIfAbsent(goodRows, row);
            }
        });
        batch.setRowCount(Math.min(batch.getRowCount(), bad.isEmpty() ? mostRows : bad.firstKey()));
        return bad.values().stream().findFirst().map(BadRow::message);
    }
}
