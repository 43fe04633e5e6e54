package org.mortise.loader;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.Schemas;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Table;
import org.mortise.sources.BadRows;
import org.mortise.sources.SourceFile;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;
import org.mortise.staging.Bookmark.AppliedFile;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Disk;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.parquet.Batches;

/** The files that a table's update names, and which of their rows it has not got yet. */
final class UpdateFiles {
    /** How many files are remembered besides those that are there now. */
    private static final int REMEMBERED = 1000;

    private final Job job;
    private final Table table;
    private final FileExtraction extraction;
    private final List<UpdateFile> present;

    /**
     * The files to read.
     *
     * @param known the rows that the table has from files that have grown since, counted through all the files
     */
    record News(List<UpdateFile> files, BitSet known) {}

    UpdateFiles(Job job, Table table, FileExtraction extraction, List<SourceFile> files) {
        this.job = job;
        this.table = table;
        this.extraction = extraction;
        present = files.stream().map(UpdateFile::of).toList();
    }

    /** @param skipKnown whether to work out which rows of a file that has grown are old */
    News since(List<AppliedFile> applied, boolean skipKnown) {
        Map<String, List<AppliedFile>> byName = applied.stream().collect(Collectors.groupingBy(AppliedFile::name));
        Map<String, UpdateFile> now = presentByName();
        // Where files are rotated, another takes the name of the one that has moved.
        List<AppliedFile> gone = applied.stream()
                .filter(old ->
                        !now.containsKey(old.name()) || !now.get(old.name()).hasContentOf(old))
                .toList();
        List<UpdateFile> news = present.stream()
                .filter(file -> byName.getOrDefault(file.state().name(), List.of()).stream()
                        .noneMatch(file::hasContentOf))
                // A file that was renamed still has its time, unlike another day's with the same rows.
                .filter(file -> gone.stream()
                        .noneMatch(old -> file.hasContentOf(old)
                                && old.modified().equals(file.state().modified())))
                .toList();
        return new News(news, skipKnown ? knownRows(news, byName) : new BitSet());
    }

    private Map<String, UpdateFile> presentByName() {
        return present.stream().collect(Collectors.toMap(file -> file.state().name(), file -> file, (one, _) -> one));
    }

    private BitSet knownRows(List<UpdateFile> news, Map<String, List<AppliedFile>> byName) {
        // A file that has lost its name to other content may have grown before it moved.
        List<AppliedFile> rotated = news.stream()
                .flatMap(file -> lastOf(file, byName).filter(last -> !file.continues(last)))
                .toList();
        BitSet known = new BitSet();
        int counted = 0;
        int first = 0;
        for (int i = 0; i < news.size(); i++) {
            UpdateFile file = news.get(i);
            Optional<AppliedFile> earlier = Stream.concat(lastOf(file, byName), rotated.stream())
                    .filter(file::continues)
                    .findFirst();
            if (earlier.isPresent()) {
                first += rowsIn(
                        news.subList(counted, i).stream().map(UpdateFile::file).toList());
                counted = i;
                known.set(first, first + rowsAtStart(file, earlier.get().bytes()));
            }
        }
        return known;
    }

    private static Stream<AppliedFile> lastOf(UpdateFile file, Map<String, List<AppliedFile>> byName) {
        return byName.getOrDefault(file.state().name(), List.of()).reversed().stream()
                .limit(1);
    }

    private int rowsAtStart(UpdateFile file, long bytes) {
        Path copy = job.transaction().folder().scratchFile(DataFolder.newId());
        try {
            return rowsIn(List.of(file.copyStart(bytes, copy)));
        } finally {
            Disk.discard(copy);
        }
    }

    private int rowsIn(List<SourceFile> files) {
        AtomicInteger rows = new AtomicInteger();
        try (TableReader reader = open(files);
                Batches batches = new Batches(Schemas.storedColumnsOf(table).stream()
                        .map(StagedColumn::of)
                        .toList())) {
            job.crew()
                    .drain(
                            reader::next,
                            part -> rows.addAndGet(
                                    batches.read(batch -> part.readInto(batch, BadRows.IGNORE), (_, _) -> {})));
        }
        return rows.get();
    }

    TableReader open(List<SourceFile> files) {
        return Sources.open(table, extraction, files, job.readers().context());
    }

    /**
     * What is applied once these files are. With a key only a file's last content counts, since going back to an
     * earlier one is a change.
     */
    List<AppliedFile> appliedAfter(List<AppliedFile> applied) {
        present.forEach(UpdateFile::requireUnchanged);
        Map<String, UpdateFile> now = presentByName();
        boolean keyed = !Schemas.keyOf(table).isEmpty();
        List<AppliedFile> earlier = applied.stream()
                .filter(old -> !now.containsKey(old.name())
                        || !keyed && !now.get(old.name()).hasContentOf(old))
                .toList();
        return Stream.concat(
                        earlier.stream().skip(Math.max(0, earlier.size() - REMEMBERED)),
                        present.stream().map(UpdateFile::state))
                .toList();
    }
}
