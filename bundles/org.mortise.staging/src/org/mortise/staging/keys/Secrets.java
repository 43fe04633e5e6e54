package org.mortise.staging.keys;

import java.util.List;
import java.util.Optional;
import org.mortise.staging.TableData;

/** Which columns of a file are encrypted, and with which key. That is read only when a column needs it. */
@FunctionalInterface
public interface Secrets {
    Secrets NONE = _ -> Optional.empty();

    Optional<String> keyIdOf(int column);

    default Optional<Key> keyOf(int column) {
        return keyIdOf(column).map(KeyFile::require);
    }

    /** Any further columns are plain. */
    static Secrets of(List<TableData.StagedColumn> columns) {
        return column -> column < columns.size()
                ? Optional.ofNullable(columns.get(column).key())
                : Optional.empty();
    }

    static Secrets ofAll(Optional<String> keyId) {
        return _ -> keyId;
    }
}
