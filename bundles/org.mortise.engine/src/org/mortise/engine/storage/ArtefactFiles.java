package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.Link;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.derive.Computation;
import org.mortise.engine.derive.JoinMatches;
import org.mortise.engine.derive.Parts;
import org.mortise.engine.derive.RowFailure;
import org.mortise.model.MortiseException;
import org.mortise.staging.Artefact;
import org.mortise.staging.DataFolder;
import org.mortise.staging.keys.Secrets;

/** Writes and opens the engine files of filtered rows, formulas and joins. */
record ArtefactFiles(EngineFiles files) {
    private static final String CHILDREN = "-children";

    /** Runs a computation for the first time, and reports each file that it has written. */
    Artefact create(Computation computation, Secrecy secrecy, Consumer<Path> written) {
        String id = DataFolder.newId();
        Path file = files.folder().engineFile(id);
        Artefact artefact;
        try {
            artefact = secrecy.appliedTo(write(id, computation, secrecy.keyId(), file));
        } catch (RowFailure failure) {
            return Artefact.failed(
                    id, computation.recipe(), secrecy.discreet() ? failure.discreetMessage() : failure.getMessage());
        }
        written.accept(file);
        if (computation instanceof JoinMatches join && hasChildren(join)) {
            Path children = files.folder().engineFile(id + CHILDREN);
            writeChildren(artefact, join, children);
            written.accept(children);
        }
        return artefact;
    }

    EngineFile open(Artefact artefact, Computation computation) {
        return files.open(
                artefact.id(), draft -> write(artefact.id(), computation, Optional.ofNullable(artefact.key()), draft));
    }

    Link index(Artefact artefact, JoinMatches join) {
        StoredColumn.Narrow parents = (StoredColumn.Narrow) open(artefact, join).column(0);
        return new Link(parents.values(), parentCount(join), parents.validity().nullCount());
    }

    Optional<Children> children(Artefact artefact, JoinMatches join) {
        if (!hasChildren(join)) {
            return Optional.empty();
        }
        try {
            EngineFile file = files.open(artefact.id() + CHILDREN, draft -> writeChildren(artefact, join, draft));
            return Optional.of(new Children(((StoredColumn.Narrow) file.column(0)).values(), parentCount(join)));
        } catch (MortiseException _) {
            // A patched join gets this file from its first reader, who need not be allowed to write.
            return Optional.empty();
        }
    }

    private static boolean hasChildren(JoinMatches join) {
        return Children.areWorthKeeping(childCount(join), parentCount(join));
    }

    private static int childCount(JoinMatches join) {
        return join.inputs().rowCount(join.join().getChild());
    }

    private static int parentCount(JoinMatches join) {
        return join.inputs().rowCount(join.join().getParent());
    }

    static Secrets secretsOf(Computation computation, Optional<String> keyId) {
        return keyId.isPresent() ? Secrets.ofAll(keyId) : computation.secrets();
    }

    private Artefact write(String id, Computation computation, Optional<String> keyId, Path file) {
        try (EngineFileBuilder builder =
                new EngineFileBuilder(files.folder(), id, computation.types(), secretsOf(computation, keyId))) {
            Artefact artefact = computation.run(id, builder::add, files.crew());
            builder.write(file, files.crew());
            return artefact;
        }
    }

    private void writeChildren(Artefact artefact, JoinMatches join, Path file) {
        Crew crew = files.crew();
        try (Arena arena = Arena.ofShared();
                EngineFileBuilder builder = new EngineFileBuilder(
                        files.folder(),
                        artefact.id() + CHILDREN,
                        join.types(),
                        secretsOf(join, Optional.ofNullable(artefact.key())))) {
            PackedInts parents = index(artefact, join).numbers();
            Children children = Children.of(parents, childCount(join), parentCount(join), arena, crew.cancellation());
            Parts.copy(children.numbers(), builder::add, crew);
            builder.write(file, crew);
        }
    }
}
