package org.mortise.sources.csv;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Dialect;
import org.mortise.model.csv.Spelling;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceFile;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Converter;
import org.mortise.sources.text.Converter.Misfit;

/** Reads a table from one or more CSV files. */
public final class CsvTableReader implements TableReader {
    private final Table table;
    private final Dialect dialect;
    private final boolean emptyIsNull;
    private final List<Target> targets;
    private final List<SourceFile> files;
    private final Iterator<SourceFile> unopened;
    private final int chunkSize;
    private final long size;
    private CsvFile current;
    private int[] fields;
    private int sequence;

    private record Target(String name, DataType type, Spelling spelling, boolean required) {}

    public CsvTableReader(Table table, FileExtraction extraction, List<SourceFile> files, int chunkSize) {
        List<ModelException> faults = CsvOptions.check(table);
        if (!faults.isEmpty()) {
            throw faults.getFirst();
        }
        this.table = table;
        this.files = files;
        this.chunkSize = chunkSize;
        dialect = CsvOptions.dialectOf(extraction);
        emptyIsNull = CsvOptions.nullsIn(extraction.getOptions()).contains("");
        targets = table.getColumns().stream()
                .map(column -> new Target(
                        column.getName(),
                        DataType.of(column),
                        CsvOptions.spellingOf(extraction, column),
                        Schemas.isRequired(column)))
                .toList();
        unopened = files.iterator();
        size = files.stream().mapToLong(SourceFile::size).sum();
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        while (current != null || unopened.hasNext()) {
            if (current == null) {
                current = new CsvFile(unopened.next(), dialect, emptyIsNull, chunkSize);
                fields = null;
            }
            if (fields == null) {
                fields = ColumnMatcher.fieldsOf(table.getColumns(), current, dialect.header());
            }
            Optional<Chunk> chunk = current.next();
            if (chunk.isPresent()) {
                return Optional.of(new Part(current, fields, chunk.get(), sequence++));
            }
            close();
        }
        return Optional.empty();
    }

    @Override
    public String locate(long row) {
        long before = 0;
        for (SourceFile source : files) {
            try (CsvFile file = new CsvFile(source, dialect, emptyIsNull, chunkSize)) {
                for (Optional<Chunk> chunk = file.next(); chunk.isPresent(); chunk = file.next()) {
                    Tokenizer tokenizer = new Tokenizer(source.name(), dialect, chunk.get(), emptyIsNull);
                    while (tokenizer.nextRow()) {
                        if (before++ == row) {
                            return file.place(tokenizer.block().line(0, 0));
                        }
                    }
                }
            }
        }
        throw new MortiseException("the files of table " + table.getName() + " changed while they were read");
    }

    @Override
    public synchronized void close() {
        if (current != null) {
            current.close();
            current = null;
        }
    }

    private final class Part implements SourcePart {
        private final CsvFile file;
        private final int[] positions;
        private final Chunk chunk;
        private final int number;
        private int rows;

        Part(CsvFile file, int[] positions, Chunk chunk, int number) {
            this.file = file;
            this.positions = positions;
            this.chunk = chunk;
            this.number = number;
        }

        @Override
        public int sequence() {
            return number;
        }

        @Override
        public long size() {
            return chunk.bytes();
        }

        @Override
        public void readInto(VectorSchemaRoot batch) {
            read(batch, Integer.MAX_VALUE, new BadValues());
        }

        @Override
        public Optional<String> readFirst(VectorSchemaRoot batch, int mostRows) {
            BadValues bad = new BadValues();
            try {
                read(batch, mostRows, bad);
                return Optional.empty();
            } catch (MortiseException fault) {
                read(batch, bad.firstRow().orElse(rows), new BadValues());
                return Optional.of(fault.getMessage());
            }
        }

        private void read(VectorSchemaRoot batch, int mostRows, BadValues bad) {
            List<Converter> converters = new ArrayList<>();
            targets.forEach(target -> converters.add(Converter.of(target.type(), target.spelling())));
            List<ArrowColumn> columns =
                    batch.getFieldVectors().stream().map(ArrowColumn::new).toList();
            rows = 0;
            try {
                file.forEachBlock(chunk, block -> {
                    block.keepFirst(mostRows - rows);
                    convert(block, converters, bad);
                    for (int i = 0; i < columns.size() && block.rows() > 0 && bad.isEmpty(); i++) {
                        columns.get(i).append(converters.get(i).values());
                    }
                    rows += block.rows();
                });
            } catch (MalformedRowException malformed) {
                bad.refuseAny();
                if (rows < mostRows) {
                    throw malformed;
                }
            }
            bad.refuseAny();
            batch.setRowCount(rows);
        }

        private void convert(Block block, List<Converter> converters, BadValues bad) {
            for (int i = 0; i < converters.size(); i++) {
                Target target = targets.get(i);
                Optional<Misfit> misfit = bad.has(i)
                        ? Optional.empty()
                        : converters.get(i).convert(block, positions[i], target.required());
                if (misfit.isPresent()) {
                    int row = misfit.get().row();
                    String reason = misfit.get().reason();
                    bad.add(i, rows + row, file.badValue(block, row, positions[i], target.name(), reason));
                }
            }
        }
    }
}
