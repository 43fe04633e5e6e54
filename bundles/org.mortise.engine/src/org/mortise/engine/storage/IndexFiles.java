package org.mortise.engine.storage;

import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.ValueIndex;
import org.mortise.engine.index.Ranking;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.staging.keys.Secrets;

/**
 * The two files of one column's index. They are named after the rows beneath all patches and kept as long as those, so
 * the manifest need not list them. Whoever finds them missing writes them.
 */
final class IndexFiles {
    private final EngineFiles files;
    private final EngineFile source;
    private final int position;
    private final DataType type;
    private final Secrets secrets;
    private Ranking ranking;

    IndexFiles(EngineFiles files, EngineFile source, int position, DataType type, Optional<String> keyId) {
        this.files = files;
        this.source = source;
        this.position = position;
        this.type = type;
        secrets = Secrets.ofAll(keyId);
    }

    Optional<ValueIndex> open() {
        try {
            return source.withBase(this::open);
        } catch (MortiseException _) {
            // A reader need not be allowed to write, and a scan meets any other fault again.
            files.crew().cancellation().check();
            return Optional.empty();
        } finally {
            // The files keep their way of rebuilding, and with it this object.
            ranking = null;
        }
    }

    private Optional<ValueIndex> open(EngineFile.Base base) {
        Slab slab = base.slab();
        if (slab.rows() == 0 || 2L * slab.rows() + 2 >= Integer.MAX_VALUE) {
            return Optional.empty();
        }
        String valuesId = slab.id() + "-values" + position;
        EngineFile values = files.open(valuesId, draft -> writeValues(slab, valuesId, draft));
        PackedInts rows = files.numbers(slab.id() + "-index" + position, secrets, arena -> rowsByValue(slab, arena));
        return Optional.of(new ValueIndex(values.column(0), new Children(rows, values.rows()), base.changed()));
    }

    private Ranking rankingOf(Slab slab) {
        if (ranking == null) {
            ranking = Ranking.of(slab.column(position), slab.rows());
        }
        return ranking;
    }

    private void writeValues(Slab slab, String id, Path file) {
        try (EngineFileBuilder builder = new EngineFileBuilder(files.folder(), id, List.of(type), secrets)) {
            Selection.of(slab.column(position), rankingOf(slab).examples()).copyTo(builder::add, files.crew());
            builder.write(file, files.crew());
        }
    }

    private PackedInts rowsByValue(Slab slab, Arena arena) {
        Ranking all = rankingOf(slab);
        PackedInts ranks = new PackedInts(arena.allocateFrom(ValueLayout.JAVA_INT, all.ranks()), Integer.BYTES);
        return Children.of(
                        ranks,
                        slab.rows(),
                        all.examples().length,
                        arena,
                        files.crew().cancellation())
                .numbers();
    }
}
