package org.mortise.sources;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.arrow.vector.VectorSchemaRoot;

/** Reads one reader after another, and numbers their parts and their good rows through. */
final class Concatenation implements TableReader {
    private final Iterator<? extends Supplier<TableReader>> unopened;
    private final List<TableReader> readers;
    private final long size;
    private final boolean ofFiles;
    private final List<Tally> tallies = new ArrayList<>();
    private TableReader current;

    /** What is remembered of a part, to find its rows again. */
    private static final class Tally {
        private final TableReader reader;
        private final BitSet bad = new BitSet(0);
        private int badRows;
        private int goodRows;

        Tally(TableReader reader) {
            this.reader = reader;
        }
    }

    private Concatenation(
            List<? extends Supplier<TableReader>> pieces, List<TableReader> open, long size, boolean files) {
        unopened = pieces.iterator();
        readers = open;
        this.size = size;
        ofFiles = files;
    }

    /** Keeps one file open at a time, so a part must not need its file once the last part has been taken. */
    static TableReader ofFiles(List<SourceFile> files, Function<SourceFile, TableReader> opener) {
        List<Supplier<TableReader>> pieces = files.stream()
                .<Supplier<TableReader>>map(file -> () -> opener.apply(file))
                .toList();
        return new Concatenation(
                pieces, List.of(), files.stream().mapToLong(SourceFile::size).sum(), true);
    }

    /** Opens all at once, so that one that cannot be read fails before another has been read in vain. */
    static <T> TableReader ofExtractions(List<T> extractions, Function<T, TableReader> opener) {
        List<TableReader> open = new ArrayList<>();
        try {
            extractions.forEach(extraction -> open.add(opener.apply(extraction)));
        } catch (RuntimeException failure) {
            open.forEach(TableReader::close);
            throw failure;
        }
        List<Supplier<TableReader>> pieces =
                open.stream().<Supplier<TableReader>>map(reader -> () -> reader).toList();
        return new Concatenation(
                pieces, open, open.stream().mapToLong(TableReader::size).sum(), false);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        while (current != null || unopened.hasNext()) {
            if (current == null) {
                current = unopened.next().get();
            }
            Optional<SourcePart> part = current.next();
            if (part.isPresent()) {
                tallies.add(new Tally(current));
                return Optional.of(new Part(part.get(), tallies.size() - 1, tallies.getLast()));
            }
            leaveCurrent();
        }
        return Optional.empty();
    }

    private void leaveCurrent() {
        if (current != null && ofFiles) {
            current.close();
        }
        current = null;
    }

    @Override
    public synchronized List<RowPlace> find(List<Long> rows) {
        Map<TableReader, Long> before = new HashMap<>();
        Map<TableReader, List<Long>> wanted = new LinkedHashMap<>();
        long first = 0;
        int next = 0;
        for (Tally tally : tallies) {
            int all = tally.goodRows + tally.badRows;
            long start = before.merge(tally.reader, (long) all, Long::sum) - all;
            int[] counted = IntStream.range(0, all)
                    .filter(row -> ofFiles || !tally.bad.get(row))
                    .toArray();
            for (; next < rows.size() && rows.get(next) < first + counted.length; next++) {
                wanted.computeIfAbsent(tally.reader, _ -> new ArrayList<>())
                        .add(start + counted[(int) (rows.get(next) - first)]);
            }
            first += counted.length;
        }
        if (next < rows.size()) {
            throw new IllegalArgumentException("row " + rows.get(next) + " has not been read");
        }
        return wanted.entrySet().stream()
                .flatMap(each -> each.getKey().find(each.getValue()).stream())
                .toList();
    }

    @Override
    public synchronized void close() {
        leaveCurrent();
        readers.forEach(TableReader::close);
    }

    private record Part(SourcePart inner, int sequence, Tally tally) implements SourcePart {
        @Override
        public long size() {
            return inner.size();
        }

        @Override
        public void readInto(VectorSchemaRoot batch, BadRows sink) {
            inner.readInto(batch, (row, goodRows) -> {
                tally.bad.set(goodRows + tally.badRows++);
                sink.reject(row, goodRows);
            });
            tally.goodRows = batch.getRowCount();
        }
    }
}
