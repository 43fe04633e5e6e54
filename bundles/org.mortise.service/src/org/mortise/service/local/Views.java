package org.mortise.service.local;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.engine.storage.StoredCatalog;
import org.mortise.model.MortiseException;
import org.mortise.service.Validation;
import org.mortise.staging.Turnover;

/** Keeps the parsed model and the mapped snapshot between calls, for as long as both are current. */
final class Views implements AutoCloseable {
    private static final Duration CHECK_EVERY = Duration.ofSeconds(1);

    private final Project project;
    private List<SchemaText> texts = List.of();
    private ParsedModel model;
    private View current;
    private Thread watcher;

    /** A model over one snapshot. Its files stay mapped until all who acquired it have closed it, once each. */
    final class View implements AutoCloseable {
        private final ParsedModel parsed;
        private final StoredCatalog catalog;
        private int users = 1;

        private View(ParsedModel parsed) {
            this.parsed = parsed;
            catalog = StoredCatalog.open(project.folder(), parsed.schemas());
        }

        ParsedModel model() {
            return parsed;
        }

        StoredCatalog catalog() {
            return catalog;
        }

        @Override
        public void close() {
            synchronized (Views.this) {
                if (--users == 0) {
                    catalog.close();
                }
            }
        }
    }

    Views(Project project) {
        this.project = project;
    }

    synchronized ParsedModel model(ProjectState state) {
        List<SchemaText> inUse = state.textsInUse();
        if (model == null || !inUse.equals(texts)) {
            ParsedModel parsed = state.saved().isEmpty() ? Validation.parse(inUse) : Language.parseSaved(inUse);
            model = Diagnostics.requireValid(parsed, inUse);
            texts = inUse;
        }
        return model;
    }

    synchronized View acquire(ProjectState state) {
        ParsedModel inUse = model(state);
        if (current == null || current.parsed != inUse || !current.catalog.isCurrent()) {
            release();
            // A save may have come since the caller read its state.
            current = Turnover.read(
                    project.folder(),
                    project::versionCount,
                    () -> new View(model(
                            state.withNewest(project.store().versions().heads().newest()))));
            if (watcher == null) {
                watcher = Thread.ofPlatform().name("mortise-snapshot").daemon().start(this::watch);
            }
        }
        current.users++;
        return current;
    }

    /** An idle process must not keep the files alive that another has replaced, least of all purged ones. */
    private void watch() {
        do {
            LockSupport.parkNanos(CHECK_EVERY.toNanos());
        } while (holdsCurrent());
    }

    private synchronized boolean holdsCurrent() {
        try {
            if (current != null && current.catalog.isCurrent()) {
                return true;
            }
        } catch (MortiseException _) {
            // The next call says why the manifest cannot be read.
        }
        watcher = null;
        release();
        return false;
    }

    /** As {@link #acquire}, but with an empty model while nothing is saved. */
    View acquireSaved() {
        ProjectState state = project.stateOrEmpty();
        return state.saved().isEmpty() ? new View(Language.parseSaved(List.of())) : acquire(state);
    }

    /** Stops holding the snapshot, so that its files can go once they are replaced. */
    synchronized void release() {
        if (current != null) {
            current.close();
            current = null;
        }
    }

    @Override
    public void close() {
        release();
    }
}
