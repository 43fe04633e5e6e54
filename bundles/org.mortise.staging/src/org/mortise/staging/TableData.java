package org.mortise.staging;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;

/**
 * The stored rows of one table.
 *
 * @param id names exactly these rows, and their engine file
 * @param lastName what the model called the table; it only breaks ties and words messages
 * @param extracted when the extraction began, as an ISO 8601 instant
 * @param segments the rows as they were last written whole, in their order
 */
public record TableData(
        String id,
        Name lastName,
        Origin origin,
        List<StagedColumn> columns,
        String extracted,
        List<Segment> segments,
        History history,
        Serving serving) {
    public record Name(String schema, String table) {
        public static Name of(DataObject object) {
            return new Name(Schemas.schemaOf(object).getName(), object.getName());
        }

        boolean names(DataObject object) {
            return object.getName().equalsIgnoreCase(table)
                    && Schemas.schemaOf(object).getName().equalsIgnoreCase(schema);
        }

        @Override
        public String toString() {
            return schema + "." + table;
        }
    }

    /**
     * @param field the name of the column in the Parquet files
     * @param lastName what the model called the column
     * @param optional whether a model has let it hold nulls since it was extracted
     * @param partial whether it was added by an incremental load, so that older rows are null whatever the source has
     * @param key the id of the key that it is encrypted with, or null
     */
    public record StagedColumn(
            String field, ColumnOrigin origin, String lastName, boolean optional, boolean partial, String key) {
        public StagedColumn {
            Objects.requireNonNull(field);
            Objects.requireNonNull(origin);
            lastName = Objects.requireNonNullElse(lastName, field);
        }

        public StagedColumn(String field, ColumnOrigin origin) {
            this(field, origin, field, false, false, null);
        }

        /** A column as a load stores it. */
        public static StagedColumn of(Column column) {
            return new StagedColumn(column.getName(), ColumnOrigin.of(column)).seenAs(column);
        }

        StagedColumn seenAs(Column column) {
            return new StagedColumn(
                    field, origin, column.getName(), optional || !Schemas.isRequired(column), partial, key);
        }

        public StagedColumn asPartial() {
            return new StagedColumn(field, origin, lastName, optional, true, key);
        }

        public StagedColumn encryptedWith(String keyId) {
            return new StagedColumn(field, origin, lastName, optional, partial, keyId);
        }
    }

    /**
     * @param superseded files that list the positions of this segment's rows that no longer count
     * @param partitioning null if the rows are in the order of their numbers
     */
    public record Segment(StagedFile file, List<StagedFile> superseded, Partitioning partitioning) {
        public Segment {
            Objects.requireNonNull(file);
            superseded = List.copyOf(superseded);
        }

        public Segment(StagedFile file, List<StagedFile> superseded) {
            this(file, superseded, null);
        }

        Stream<StagedFile> files() {
            List<StagedFile> places = partitioning == null ? List.of() : partitioning.places();
            return Stream.of(List.of(file), superseded, places).flatMap(List::stream);
        }

        public long liveRows() {
            return file.rows() - superseded.stream().mapToLong(StagedFile::rows).sum();
        }
    }

    /**
     * How a segment's rows are sorted.
     *
     * @param fields what they are sorted by
     * @param places files that list the number of each row
     */
    public record Partitioning(List<String> fields, List<StagedFile> places) {
        public Partitioning {
            fields = List.copyOf(fields);
            places = List.copyOf(places);
        }
    }

    public TableData {
        DataFolder.checkId(id);
        Objects.requireNonNull(lastName);
        Objects.requireNonNull(origin);
        Objects.requireNonNull(extracted);
        columns = List.copyOf(columns);
        segments = List.copyOf(segments);
        Objects.requireNonNull(history);
        serving = Objects.requireNonNullElse(serving, Serving.WHOLE);
    }

    /** Rows that no incremental load has touched. */
    public TableData(
            String id,
            Name lastName,
            Origin origin,
            List<StagedColumn> columns,
            String extracted,
            List<Segment> segments) {
        this(id, lastName, origin, columns, extracted, segments, History.NONE, Serving.WHOLE);
    }

    public int rows() {
        return baseRows()
                + history.increments().stream()
                        .mapToInt(History.Increment::added)
                        .sum();
    }

    /** The rows before any increment. */
    public int baseRows() {
        return Math.toIntExact(segments.stream().mapToLong(Segment::liveRows).sum());
    }

    /** The table's own segments, then those of its increments. */
    public List<Segment> allSegments() {
        return Stream.concat(
                        segments.stream(),
                        history.increments().stream().flatMap(increment -> increment.segments().stream()))
                .toList();
    }

    /** The fields by which the table's own segments are sorted; none if they are in source order. */
    public List<String> partitionFields() {
        return segments.isEmpty() || segments.getFirst().partitioning() == null
                ? List.of()
                : segments.getFirst().partitioning().fields();
    }

    /** Whether the engine holds a copy of the rows. */
    public boolean isInEngine() {
        return !serving.withheld();
    }

    public List<DataType> types() {
        return columns.stream().map(column -> column.origin().dataType()).toList();
    }

    public Instant extractedAt() {
        return Instant.parse(extracted);
    }

    /** The position of the column that holds this, or -1. */
    public int positionOf(ColumnOrigin wanted) {
        for (int position = 0; position < columns.size(); position++) {
            if (columns.get(position).origin().equals(wanted)) {
                return position;
            }
        }
        return -1;
    }

    /** The positions of some stored columns of the table, all of which it has. */
    public List<Integer> positionsOf(List<Column> wanted) {
        return wanted.stream().map(ColumnOrigin::of).map(this::positionOf).toList();
    }

    /** Whether staging holds nothing but the rows that count. */
    public boolean isCompact() {
        return history.increments().isEmpty()
                && segments.stream().allMatch(segment -> segment.superseded().isEmpty());
    }

    /** Whether every row has its value of this. */
    public boolean holdsWhole(ColumnOrigin wanted) {
        return positionOf(wanted) >= 0 && !columns.get(positionOf(wanted)).partial();
    }

    /** Whether no load has made sure that these values have no nulls, or a model has since allowed some. */
    public boolean mayHoldNulls(ColumnOrigin wanted) {
        return columns.stream().filter(column -> column.origin().equals(wanted)).allMatch(StagedColumn::optional);
    }

    public Stream<StagedFile> files() {
        return Stream.concat(
                allSegments().stream().flatMap(Segment::files),
                history.increments().stream().flatMap(increment -> increment.places().stream()));
    }

    public TableData with(History newHistory) {
        return new TableData(id, lastName, origin, columns, extracted, segments, newHistory, serving);
    }

    public TableData extractedAt(String instant) {
        return new TableData(id, lastName, origin, columns, instant, segments, history, serving);
    }

    /** The same rows, for an engine file that is made anew. */
    public TableData withId(String newId) {
        return new TableData(newId, lastName, origin, columns, extracted, segments, history, serving);
    }

    /** The same rows, as a model that has renamed things describes them. */
    TableData relabelled(Name name, Origin newOrigin, List<StagedColumn> newColumns) {
        return new TableData(id, name, newOrigin, newColumns, extracted, segments, history, serving);
    }

    public TableData named(Name name) {
        return new TableData(id, name, origin, columns, extracted, segments, history, serving);
    }

    public TableData served(Serving way) {
        return new TableData(id, lastName, origin, columns, extracted, segments, history, way);
    }
}
