package org.mortise.loader;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.model.DataType;
import org.mortise.model.LoadType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.sources.BadRow;
import org.mortise.sources.SourcePart;
import org.mortise.staging.RejectedRow;
import org.mortise.staging.Rejects;
import org.mortise.staging.TableData;

/** The bad rows of one extraction, up to the number that its table allows. */
final class Rejections {
    /** They are held in memory, as is this much of their text. */
    private static final int MOST_ROWS = 1_000_000;

    private static final long MOST_CHARACTERS = 200_000_000;

    private final Table table;
    private final long limit;
    private final SortedMap<Integer, List<RejectedRow>> byPart = new TreeMap<>();
    private int count;
    private long characters;

    /** The stored rows of a managed table are their only copy, so none of them may be set aside. */
    Rejections(Table table, boolean ofStoredRows) {
        this.table = table;
        limit = ofStoredRows ? 0 : Objects.requireNonNullElse(table.getRejectLimit(), 0L);
    }

    /** How many rows may be set aside. */
    int limit() {
        return (int) Math.min(limit, MOST_ROWS);
    }

    int count() {
        return count;
    }

    /** Those that never became rows, unlike the ones that {@link #add} takes. */
    int unreadable() {
        return count - byPart.getOrDefault(Integer.MAX_VALUE, List.of()).size();
    }

    /** Any thread may call this. */
    void read(SourcePart part, VectorSchemaRoot batch) {
        if (limit == 0) {
            part.readInto(batch);
        } else {
            part.readInto(batch, (row, _) -> add(part.sequence(), rejected(row)));
        }
    }

    /** Takes a row that turned out to be bad after all were read. */
    void add(RejectedRow row) {
        add(Integer.MAX_VALUE, row);
    }

    private synchronized void add(int part, RejectedRow row) {
        byPart.computeIfAbsent(part, _ -> new ArrayList<>()).add(row);
        characters += row.text().length();
        if (++count > limit) {
            throw tooMany("it has more bad rows than reject up to " + limit + " allows");
        }
        if (count > MOST_ROWS || characters > MOST_CHARACTERS) {
            throw tooMany("its bad rows exceed the " + MOST_ROWS + " rows or " + MOST_CHARACTERS
                    + " characters that a load can set aside");
        }
    }

    private MortiseException tooMany(String cause) {
        RejectedRow first = byPart.firstEntry().getValue().getFirst();
        Optional<String> column = Optional.of(first.column()).filter(name -> !name.isEmpty());
        return new MortiseException(
                new BadRow.Fault(first.line(), column, first.reason()).message(first.source()) + "\n  " + cause);
    }

    private RejectedRow rejected(BadRow row) {
        String others = row.faults().stream()
                .skip(1)
                .map(fault -> "; "
                        + fault.column().map(name -> "column " + name + ": ").orElse("") + fault.reason())
                .collect(Collectors.joining());
        String summary = Schemas.storedColumnsOf(table).stream()
                .filter(column -> row.column().filter(column.getName()::equals).isPresent())
                .map(column -> "the value is missing, or does not fit " + DataType.of(column))
                .findFirst()
                .orElse("the row cannot be read");
        return new RejectedRow(
                row.source(), row.line(), row.column().orElse(""), row.text(), row.reason() + others, summary);
    }

    /** Adds the rows to those that the data has. One that an update reads again is listed once. */
    TableData addTo(TableData data, Job job) {
        if (count == 0) {
            return data;
        }
        boolean withValues = mayKeepValues(job, table);
        List<RejectedRow> all = new ArrayList<>(storedIn(data, job));
        Set<RejectedRow> known = new HashSet<>(all);
        byPart.values().stream()
                .flatMap(List::stream)
                .filter(row -> !known.contains(withValues ? row : row.withoutValues()))
                .forEach(all::add);
        return with(
                data,
                Rejects.write(
                        job.transaction(), all.subList(Math.max(0, all.size() - MOST_ROWS), all.size()), withValues));
    }

    /**
     * Leaves only the places of stored bad rows where their values must not stay. No condition can be tried on a row
     * that cannot be read, so a purge takes the values of all.
     */
    static TableData screened(TableData data, Job job, Table table) {
        boolean purged = Schemas.isPurged(table)
                && new Work.Load(LoadType.PURGE).equals(job.work().get(table));
        return data.history().rejected().filter(Rejects::withValues).isPresent()
                        && (purged || !mayKeepValues(job, table))
                ? with(data, Rejects.write(job.transaction(), storedIn(data, job), false))
                : data;
    }

    private static boolean mayKeepValues(Job job, Table table) {
        return table.getExclusions().isEmpty() && !job.state().encryption().coversAny(table.getColumns());
    }

    private static List<RejectedRow> storedIn(TableData data, Job job) {
        return data.history()
                .rejected()
                .map(stored -> stored.read(job.transaction().folder(), stored.rows()))
                .orElse(List.of());
    }

    private static TableData with(TableData data, Rejects rejects) {
        return data.with(data.history().with(rejects));
    }
}
