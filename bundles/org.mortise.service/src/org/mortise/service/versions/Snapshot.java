package org.mortise.service.versions;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.dsl.SchemaText;

/**
 * One state of a schema.
 *
 * @param file has an empty text where the schema did not exist
 * @param layout empty where it has none
 * @param context the other schemas as they were then, if it refers to any
 */
public record Snapshot(RevisionId id, SchemaText file, String layout, List<SchemaText> context) {
    public boolean exists() {
        return !file.text().isEmpty();
    }

    /** Its own text comes first. */
    public List<SchemaText> texts() {
        return exists() ? Stream.concat(Stream.of(file), context.stream()).toList() : List.of();
    }
}
