package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.TableData;
import org.mortise.staging.keys.Secrets;
import org.mortise.staging.parquet.Batches;
import org.mortise.staging.parquet.RowNumbers;
import org.mortise.staging.parquet.StagingReader;

/** Makes the engine file of a table from staging, with each row at the number that it had. */
record StagedRows(DataFolder folder, TableData table, Crew crew) {
    void write(Path file) {
        if (table.history().increments().isEmpty() && table.partitionFields().isEmpty()) {
            writeAsStaged(file);
            return;
        }
        Path all = folder.scratchFile(table.id());
        try (Arena arena = Arena.ofShared();
                EngineFileBuilder builder =
                        new EngineFileBuilder(folder, table.id(), table.types(), Secrets.of(table.columns()))) {
            writeAsStaged(all);
            MappedFile staged = MappedFile.open(all, table.id(), arena)
                    .orElseThrow(() -> new MortiseException("cannot read " + all + " back"));
            List<Integer> positions =
                    IntStream.range(0, table.columns().size()).boxed().toList();
            new Selection(List.of(staged), new Placement(List.of(staged), newestVersions()), positions)
                    .copyTo(builder::add, crew);
            builder.write(file, crew);
        } finally {
            Disk.discard(all);
        }
    }

    /** For each row number, which of the staged rows was the last to take it. */
    private int[] newestVersions() {
        int[] versions = Arrays.copyOf(RowNumbers.positionsOf(folder, table), table.rows());
        int next = table.baseRows();
        for (int place : RowNumbers.placesOf(folder, table)) {
            versions[place] = next++;
        }
        return versions;
    }

    private void writeAsStaged(Path file) {
        try (StagingReader reader = new StagingReader(folder, table.columns(), table.allSegments());
                Batches batches = new Batches(table.columns());
                EngineFileBuilder builder =
                        new EngineFileBuilder(folder, table.id(), table.types(), Secrets.of(table.columns()))) {
            crew.drain(
                    reader::next,
                    part -> batches.read(
                            part::readInto, (column, chunk) -> builder.add(part.sequence(), column, chunk)));
            builder.write(file, crew);
        }
    }
}
