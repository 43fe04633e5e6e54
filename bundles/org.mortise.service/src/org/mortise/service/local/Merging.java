package org.mortise.service.local;

import java.util.List;
import java.util.Optional;
import org.mortise.dsl.Language;
import org.mortise.dsl.edit.SchemaMerge;
import org.mortise.dsl.edit.SchemaMerge.Side;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Version;
import org.mortise.service.InvalidTextException;
import org.mortise.service.versions.DraftStatus;
import org.mortise.service.versions.MergePlan;
import org.mortise.service.versions.RevisionId;

/** Brings one schema's file onto the newest version. */
final class Merging {
    private final History history;
    private final DraftStatus status;
    private final Snapshots.Parsed base;
    private final Snapshots.Parsed theirs;

    /** Absent where the file has nothing of its own, or the schema was removed meanwhile. */
    private final Optional<SchemaMerge> merge;

    Merging(History history, String schema) {
        this.history = history;
        status = history.status(schema);
        if (!status.canMerge()) {
            throw new MortiseException(
                    "there is nothing to merge: no version of " + schema + " is newer than its file");
        }
        Snapshots snapshots = new Snapshots(history, schema);
        base = snapshots.parse(RevisionId.version(status.base()));
        theirs = snapshots.parse(RevisionId.SAVED);
        merge = theirs.schema()
                .filter(_ -> status.mode() == DraftStatus.Mode.OBSOLETE)
                .map(newest -> {
                    Snapshots.Parsed mine = snapshots.parse(RevisionId.DRAFT);
                    if (mine.schema().isEmpty() || !mine.syntaxErrors().isEmpty()) {
                        throw new InvalidTextException(Diagnostics.of(
                                Language.syntaxErrors(mine.snapshot().file()),
                                List.of(mine.snapshot().file())));
                    }
                    return new SchemaMerge(base.schema(), mine.schema().get(), newest);
                });
    }

    MergePlan plan() {
        return new MergePlan(
                status,
                Differences.of(status.schema(), base, theirs).changes(),
                merge.map(SchemaMerge::conflicts).orElse(List.of()));
    }

    /** A draft of a schema that was removed meanwhile stays as it is, and would bring the schema back. */
    DraftFiles.Replacement result(List<Side> choices) {
        Optional<String> text = status.mode() == DraftStatus.Mode.BEHIND
                ? history.state().saved(status.schema()).map(Version::getText)
                : merge.map(both -> both.text(choices))
                        .or(() -> history.state()
                                .draftOf(status.schema())
                                .map(draft -> draft.content().text()));
        return new DraftFiles.Replacement(status.schema(), text, status.newest());
    }
}
