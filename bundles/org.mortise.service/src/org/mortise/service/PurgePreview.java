package org.mortise.service;

import java.util.List;
import java.util.Optional;
import org.mortise.service.inspect.TableName;

/**
 * What a purge would now delete from one table.
 *
 * @param rows all that staging holds, whatever the table's load filter
 * @param expired the rows for which {@code retain} is false
 * @param excluded the rows that an {@code exclude} lists
 * @param deleted the rows that are either
 * @param examples the keys of the first few of those or, where there is no key, their first values
 * @param error why the table cannot be purged, in which case all counts are 0
 */
public record PurgePreview(
        TableName table,
        long rows,
        long expired,
        long excluded,
        long deleted,
        List<String> examples,
        Optional<String> error) {
    public PurgePreview {
        examples = List.copyOf(examples);
    }
}
