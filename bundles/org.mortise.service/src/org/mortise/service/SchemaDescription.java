package org.mortise.service;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.DataType;
import org.mortise.service.inspect.TableName;

/**
 * A schema and the figures of its loaded data.
 *
 * @param version absent where the schema was never saved
 */
public record SchemaDescription(
        String name,
        OptionalInt version,
        Optional<String> description,
        List<ObjectDescription> objects,
        List<JoinDescription> joins) {

    public boolean has(TableName table) {
        return name.equals(table.schema())
                && objects.stream().anyMatch(object -> object.name().equals(table.table()));
    }

    /** With only the objects that have all the words in their names and tags or in those of their columns. */
    public SchemaDescription narrowedTo(String words) {
        if (words.isBlank()) {
            return this;
        }
        List<String> wanted = List.of(words.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        List<ObjectDescription> found = objects.stream()
                .filter(object -> wanted.stream().allMatch(wordsOf(object)::contains))
                .toList();
        return new SchemaDescription(name, version, description, found, List.of());
    }

    private static String wordsOf(ObjectDescription object) {
        return Stream.concat(
                        Stream.of(object.name(), String.join(" ", object.tags())),
                        object.columns().stream().map(column -> column.name() + " " + String.join(" ", column.tags())))
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT);
    }

    /**
     * @param target what an alias stands for, as {@code schema.object}
     * @param data absent where the object needs a load, or is withheld
     * @param withheld whether it is loaded, but a security filter keeps all of it from the caller
     */
    public record ObjectDescription(
            String name,
            String kind,
            Optional<String> target,
            Optional<String> loadFilter,
            List<String> securityFilters,
            boolean optimized,
            List<String> partitionBy,
            Optional<String> description,
            List<String> tags,
            List<ColumnDescription> columns,
            Optional<LoadedData> data,
            boolean withheld) {}

    /** @param encrypted also where it only derives from a column that says so */
    public record ColumnDescription(
            String name,
            DataType type,
            Optional<String> formula,
            boolean key,
            boolean required,
            boolean measure,
            boolean indexed,
            boolean encrypted,
            Optional<String> description,
            List<String> tags) {}

    /** @param stagedRows those in staging, which include the ones that a load filter leaves out */
    public record LoadedData(long rows, long stagedRows, long bytes, Instant extracted, long rejected) {
        /** Absent where a security filter applies to the caller, since the size would tell of the hidden rows. */
        public Optional<Long> shownBytes() {
            return Optional.of(bytes).filter(size -> size > 0);
        }
    }
}
