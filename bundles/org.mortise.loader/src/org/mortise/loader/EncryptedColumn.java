package org.mortise.loader;

import java.util.Set;
import java.util.stream.Collectors;
import org.mortise.staging.Manifest;
import org.mortise.staging.TableData;

/** A stored column that is encrypted, by the names that it had at the last publication. */
public record EncryptedColumn(TableData.Name table, String column) {
    static Set<EncryptedColumn> allOf(Manifest manifest) {
        return manifest.tables().stream()
                .flatMap(table -> table.columns().stream()
                        .filter(column -> column.key() != null)
                        .map(column -> new EncryptedColumn(table.lastName(), column.lastName())))
                .collect(Collectors.toSet());
    }
}
