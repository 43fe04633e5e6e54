package org.mortise.engine.storage;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.derive.Computation;
import org.mortise.engine.derive.Revision;
import org.mortise.engine.derive.Update;
import org.mortise.model.MortiseException;
import org.mortise.model.depend.Node;
import org.mortise.staging.Artefact;
import org.mortise.staging.DataFolder;
import org.mortise.staging.TableData;
import org.mortise.staging.Transaction;

/** Makes the artefacts of one job: by patching the earlier one where its inputs kept their rows, else whole. */
public final class ArtefactMaker {
    private final ModelCatalog before;
    private final EngineFiles files;
    private final Transaction transaction;
    private final Map<String, RowChanges> changes = new ConcurrentHashMap<>();

    /** @param before what the job started from */
    public ArtefactMaker(Holdings before, Transaction transaction) {
        this.before = new ModelCatalog(before);
        files = before.files();
        this.transaction = transaction;
    }

    /** Takes note of a table's new data that keeps the row numbers and column positions of its earlier data. */
    public void note(TableData data, RowChanges changed) {
        changes.put(data.id(), changed);
    }

    /** Computes a node that has a recipe. */
    public Artefact make(Node node, ModelCatalog now, Secrecy secrecy) {
        Computation computation = now.computationOf(node);
        return before.artefactOf(node)
                .filter(earlier -> !changes.isEmpty()
                        && earlier.failure() == null
                        && Optional.ofNullable(earlier.key()).equals(secrecy.keyId()))
                .flatMap(earlier -> revise(node, computation, earlier, now, secrecy))
                .map(secrecy::appliedTo)
                .orElseGet(() -> whole(computation, secrecy));
    }

    private Artefact whole(Computation computation, Secrecy secrecy) {
        return new ArtefactFiles(files).create(computation, secrecy, transaction::add);
    }

    private Optional<Artefact> revise(
            Node node, Computation computation, Artefact earlier, ModelCatalog now, Secrecy secrecy) {
        Update update = new Update(before, now, changes, files.crew());
        try {
            Revision revision = update.revise(computation, before.computationOf(node), earlier);
            RowChanges changed = revision.changes();
            if (changed.count() == 0 && hasSameParents(node, now)) {
                return Optional.of(described(earlier.id(), computation, revision));
            }
            Artefact artefact = files.mayPatch(earlier.id(), changed)
                    ? patch(computation, earlier, revision)
                    : whole(computation, secrecy);
            changes.put(artefact.id(), changed);
            return Optional.of(artefact);
        } catch (MortiseException _) {
            // Computing the whole meets any real fault again, and names its row.
            return Optional.empty();
        }
    }

    /** The file that lists the children of each parent depends on their number. */
    private boolean hasSameParents(Node node, ModelCatalog now) {
        return !(node instanceof Node.Matches(var join))
                || before.rowCount(join.getParent()) == now.rowCount(join.getParent());
    }

    private Artefact patch(Computation computation, Artefact earlier, Revision revision) {
        String id = DataFolder.newId();
        files.writePatch(
                transaction,
                id,
                earlier.id(),
                computation.types(),
                ArtefactFiles.secretsOf(computation, Optional.ofNullable(earlier.key())),
                revision.changes(),
                builder -> revision.values().accept(builder::add));
        return described(id, computation, revision);
    }

    private static Artefact described(String id, Computation computation, Revision revision) {
        Artefact artefact =
                Artefact.of(id, computation.recipe(), revision.changes().rowsNow());
        return revision.figures().map(artefact::with).orElse(artefact);
    }
}
