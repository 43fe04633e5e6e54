package org.mortise.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.mortise.engine.storage.ModelCatalog;
import org.mortise.engine.storage.Secrecy;
import org.mortise.model.Schemas;
import org.mortise.model.depend.Node;
import org.mortise.model.depend.Protection;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.staging.Manifest;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.keys.Key;
import org.mortise.staging.keys.KeyFile;

/** What one job must encrypt, and with which key. That is looked for, or made, only when something needs it. */
final class Encryption {
    private final Protection protection;
    private final Optional<String> projectKey;
    private final Path projectFolder;
    private final LoadListener listener;
    private Key key;

    Encryption(Protection protection, Manifest base, Path projectFolder, LoadListener listener) {
        this.protection = protection;
        projectKey = base.keyId();
        this.projectFolder = projectFolder;
        this.listener = listener;
    }

    /** A project has one key, so a missing or wrong one never replaces what the right one could read. */
    private synchronized Key key(Table table) {
        if (key == null) {
            key = projectKey
                    .map(KeyFile::require)
                    .orElseGet(() -> KeyFile.provide(
                            projectFolder,
                            file -> listener.deviation(
                                    table,
                                    "is encrypted with the new key " + file
                                            + "; back it up, since nothing else can read the data")));
        }
        return key;
    }

    Optional<Key> keyOf(Column column) {
        return protection.covers(column) ? Optional.of(key(Schemas.tableOf(column))) : Optional.empty();
    }

    /** A table's columns as a load stores them. */
    List<StagedColumn> stagedColumnsOf(Table table) {
        return Schemas.storedColumnsOf(table).stream()
                .map(column -> StagedColumn.of(column)
                        .encryptedWith(keyOf(column).map(Key::id).orElse(null)))
                .toList();
    }

    boolean covers(Column column) {
        return protection.covers(column);
    }

    boolean coversAny(List<Column> columns) {
        return protection.coversAny(columns);
    }

    /** Of a load filter, formula or join. A row that one fails on is named by its key. */
    Secrecy secrecyOf(Node node) {
        Table table =
                node instanceof Node.Matches(var join) ? Schemas.tableOf(join.getParent()) : ModelCatalog.tableOf(node);
        return protection.covers(node)
                ? new Secrecy(Optional.of(key(table).id()), true)
                : new Secrecy(Optional.empty(), coversAny(Schemas.keyOf(table)));
    }

    /** Whether a job has encrypted something that may have been plain before it. */
    static boolean hasSpread(Manifest before, Manifest after) {
        return !EncryptedColumn.allOf(before).containsAll(EncryptedColumn.allOf(after))
                || encryptedArtefacts(after) > encryptedArtefacts(before);
    }

    private static long encryptedArtefacts(Manifest manifest) {
        return manifest.artefacts().stream()
                .filter(artefact -> artefact.key() != null)
                .count();
    }
}
