package org.mortise.service.local;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.engine.restrict.Extracts;
import org.mortise.engine.storage.StoredCatalog;
import org.mortise.service.Validation;

/** The model in use and its data, as one working copy sees them. */
final class Views implements AutoCloseable {
    private final Project project;
    private final SharedViews shared;
    private final Handover handover = new Handover();

    /**
     * A model over one snapshot, whose files stay mapped until it is closed, once.
     *
     * @param whole the same snapshot with the schemas that are absent from the model, for security filters to read
     */
    record View(
            ParsedModel model,
            StoredCatalog catalog,
            StoredCatalog whole,
            Supplier<Extracts> extracts,
            Runnable release)
            implements AutoCloseable {
        @Override
        public void close() {
            release.run();
        }
    }

    Views(Project project) {
        this.project = project;
        shared = project.snapshots();
    }

    Handover handover() {
        return handover;
    }

    ParsedModel model(ProjectState state) {
        Optional<Standing> user = project.standing();
        if (user.isEmpty()) {
            return shared.model(state);
        }
        return state.saved().isEmpty()
                ? modelOfDrafts(state)
                : user.get().sight().model();
    }

    private static ParsedModel modelOfDrafts(ProjectState state) {
        List<SchemaText> texts = state.draftTexts();
        return Diagnostics.requireValid(Validation.parse(texts), texts);
    }

    View acquire(ProjectState state) {
        Optional<Standing> user = project.standing();
        if (user.isEmpty()) {
            SharedViews.Held held = shared.acquire(state);
            return new View(held.model(), held.catalog(), held.catalog(), held.extracts(), held::close);
        }
        return state.saved().isEmpty() ? alone(modelOfDrafts(state)) : acquireFor(user.get());
    }

    private View acquireFor(Standing user) {
        SharedViews.Held held = shared.acquire(ProjectState.of(user.stored().newest()));
        try {
            Sight sight = user.sight().whole() == held.model()
                    ? user.sight()
                    : project.sights()
                            .of(
                                    held.model(),
                                    Sights.absentFor(
                                            project.standing().orElseThrow().member(), held.newest()));
            return new View(sight.model(), held.catalogOf(sight), held.catalog(), held.extracts(), held::close);
        } catch (RuntimeException | Error failure) {
            held.close();
            throw failure;
        }
    }

    /** As {@link #acquire}, but with an empty model while nothing is saved. */
    View acquireSaved() {
        ProjectState state = project.stateOrEmpty();
        return state.saved().isEmpty() ? alone(Language.parseSaved(List.of())) : acquire(state);
    }

    private View alone(ParsedModel model) {
        StoredCatalog catalog = project.catalog(model.schemas());
        return new View(model, catalog, catalog, Extracts::new, catalog::close);
    }

    /** Stops holding the snapshot, so that its files can go once they are replaced. */
    void release() {
        shared.release();
    }

    @Override
    public void close() {
        release();
    }
}
