package org.mortise.staging.parquet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.mortise.staging.DataFolder;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData.Segment;
import org.mortise.staging.Transaction;

/** Marks on rows that no longer count. As files never change, marks are Parquet files that list positions. */
public final class SupersededRows {

    private SupersededRows() {}

    /** The files as segments, with marks on these rows, which count through all the files. */
    public static List<Segment> mark(Transaction transaction, List<StagedFile> files, BitSet rows) {
        List<Segment> segments = new ArrayList<>();
        int first = 0;
        for (StagedFile file : files) {
            int end = first + (int) file.rows();
            BitSet positions = rows.get(first, end);
            segments.add(new Segment(
                    file,
                    positions.isEmpty()
                            ? List.of()
                            : RowNumbers.write(transaction, positions.stream().toArray())));
            first = end;
        }
        return segments;
    }

    /** The positions in the segment's file of the rows that no longer count. */
    static BitSet read(DataFolder folder, Segment segment) {
        BitSet positions = new BitSet();
        RowNumbers.read(folder, segment.superseded()).forEach(positions::set);
        return positions;
    }
}
