package org.mortise.staging.parquet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.DataFolder;
import org.mortise.staging.History;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.Segment;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.Transaction;

/** Lists of row numbers as Parquet files of one column. */
public final class RowNumbers {
    private static final List<StagedColumn> COLUMNS =
            List.of(new StagedColumn("position", new ColumnOrigin("position", "long", 0, 0, List.of())));
    private static final int PART_ROWS = 1 << 17;

    private RowNumbers() {}

    public static List<StagedFile> write(Transaction transaction, int[] numbers) {
        try (StagingWriter writer = new StagingWriter(transaction, COLUMNS)) {
            for (int part = 0; part < Math.ceilDiv(numbers.length, PART_ROWS); part++) {
                int first = part * PART_ROWS;
                long[] values = Arrays.stream(numbers, first, Math.min(numbers.length, first + PART_ROWS))
                        .asLongStream()
                        .toArray();
                StagingWriter.RowGroup group = writer.newRowGroup();
                group.add(Chunk.Longs.of(values, new BitSet()));
                writer.append(part, group);
            }
            return writer.finish();
        }
    }

    static IntStream read(DataFolder folder, List<StagedFile> files) {
        if (files.isEmpty()) {
            return IntStream.empty();
        }
        IntStream.Builder numbers = IntStream.builder();
        List<Segment> segments =
                files.stream().map(file -> new Segment(file, List.of())).toList();
        try (StagingReader reader = new StagingReader(folder, COLUMNS, segments);
                Batches batches = new Batches(COLUMNS)) {
            for (Optional<StagingReader.Part> part = reader.next(); part.isPresent(); part = reader.next()) {
                batches.read(part.get()::readInto, (_, chunk) -> {
                    for (long number : ((Chunk.Longs) chunk).values()) {
                        numbers.add((int) number);
                    }
                });
            }
        }
        return numbers.build();
    }

    /** The row number that each live row of a table's increments takes, in the order of those rows. */
    public static int[] placesOf(DataFolder folder, TableData table) {
        IntStream.Builder places = IntStream.builder();
        int rows = table.baseRows();
        for (History.Increment increment : table.history().increments()) {
            (increment.places().isEmpty()
                            ? IntStream.range(rows, rows + increment.added())
                            : read(folder, increment.places()))
                    .forEach(places);
            rows += increment.added();
        }
        return places.build().toArray();
    }

    /** Files whose rows are sorted by some fields as segments, given the number of each row. */
    public static List<Segment> partitioned(
            Transaction transaction, List<StagedFile> files, List<String> fields, int[] numbers) {
        List<Segment> segments = new ArrayList<>();
        int first = 0;
        for (StagedFile file : files) {
            int end = first + (int) file.rows();
            List<StagedFile> places = write(transaction, Arrays.copyOfRange(numbers, first, end));
            segments.add(new Segment(file, List.of(), new TableData.Partitioning(fields, places)));
            first = end;
        }
        return segments;
    }

    /** For each row number from before any increment, the position among the live rows of the table's own segments. */
    public static int[] positionsOf(DataFolder folder, TableData table) {
        int[] positions = IntStream.range(0, table.baseRows()).toArray();
        int position = 0;
        for (Segment segment : table.segments()) {
            if (segment.partitioning() != null) {
                for (int number : read(folder, segment.partitioning().places()).toArray()) {
                    positions[number] = position++;
                }
            }
        }
        return positions;
    }
}
