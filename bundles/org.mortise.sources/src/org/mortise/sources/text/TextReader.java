package org.mortise.sources.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Spelling;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.sources.BadRow;
import org.mortise.sources.BadRows;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourceFile;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;

/** Reads columns from one text file. */
public final class TextReader implements TableReader {
    private final SourceFile source;
    private final Supplier<TextFile> opener;
    private final List<Target> targets;
    private final String name;
    private TextFile file;
    private int sequence;

    private record Target(String name, int field, DataType type, Spelling spelling, boolean required) {}

    public TextReader(SourceFile source, Supplier<TextFile> opener, FileExtraction extraction, List<Column> columns) {
        this.source = source;
        this.opener = opener;
        file = opener.get();
        name = file.name();
        try {
            int[] fields = file.fieldsOf(columns);
            targets = IntStream.range(0, fields.length)
                    .mapToObj(i -> target(extraction, columns.get(i), fields[i]))
                    .toList();
        } catch (MortiseException failure) {
            close();
            throw failure;
        }
    }

    private static Target target(FileExtraction extraction, Column column, int field) {
        return new Target(
                column.getName(),
                field,
                DataType.of(column),
                CsvOptions.spellingOf(extraction, column),
                Schemas.isRequired(column));
    }

    @Override
    public long size() {
        return source.size();
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        return file.next().map(slice -> new Part(file, slice, sequence++));
    }

    @Override
    public List<RowPlace> find(List<Long> rows) {
        List<RowPlace> places = new ArrayList<>();
        AtomicLong passed = new AtomicLong();
        Consumer<Supplier<RowPlace>> visit = place -> {
            if (places.size() < rows.size() && rows.get(places.size()) == passed.getAndIncrement()) {
                places.add(place.get());
            }
        };
        try (TextFile again = opener.get()) {
            while (places.size() < rows.size()) {
                Slice slice = again.next().orElseThrow(() -> new MortiseException(name + " changed while it was read"));
                slice.forEachBlock(
                        block -> IntStream.range(0, block.rows())
                                .forEach(row -> visit.accept(
                                        () -> new RowPlace(name, block.line(row, 0), slice.textOf(block, row)))),
                        malformed -> visit.accept(() -> new RowPlace(
                                name, malformed.line(), malformed.row().text())));
            }
        }
        return places;
    }

    /** Lets go of the file's buffers, since the reader of each of many files is kept to locate rows. */
    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
            file = null;
        }
    }

    private final class Part implements SourcePart {
        private final TextFile origin;
        private final Slice slice;
        private final int number;
        private int rows;

        Part(TextFile origin, Slice slice, int number) {
            this.origin = origin;
            this.slice = slice;
            this.number = number;
        }

        @Override
        public int sequence() {
            return number;
        }

        @Override
        public long size() {
            return slice.bytes();
        }

        @Override
        public void readInto(VectorSchemaRoot batch, BadRows sink) {
            List<Converter> converters = targets.stream()
                    .map(target -> Converter.of(target.type(), target.spelling()))
                    .toList();
            List<ArrowColumn> columns =
                    batch.getFieldVectors().stream().map(ArrowColumn::new).toList();
            rows = 0;
            slice.forEachBlock(
                    block -> {
                        BitSet bad = convert(block, converters, sink);
                        for (int i = 0; i < columns.size(); i++) {
                            columns.get(i).append(converters.get(i).values().without(bad));
                        }
                        rows += block.rows() - bad.cardinality();
                    },
                    malformed -> sink.reject(malformed.row(), rows));
            batch.setRowCount(rows);
        }

        /** Tells which rows are bad. */
        private BitSet convert(Block block, List<Converter> converters, BadRows sink) {
            SortedMap<Integer, List<BadRow.Fault>> faults = new TreeMap<>();
            for (int i = 0; i < converters.size(); i++) {
                Target target = targets.get(i);
                for (Converter.Misfit misfit : converters.get(i).convertAll(block, target.field(), target.required())) {
                    faults.computeIfAbsent(misfit.row(), _ -> new ArrayList<>())
                            .add(origin.fault(block, misfit.row(), target.field(), target.name(), misfit.reason()));
                }
            }
            BitSet bad = new BitSet();
            faults.forEach((row, own) -> {
                sink.reject(
                        new BadRow(name, block.line(row, 0), slice.textOf(block, row), own),
                        rows + row - bad.cardinality());
                bad.set(row);
            });
            return bad;
        }
    }
}
