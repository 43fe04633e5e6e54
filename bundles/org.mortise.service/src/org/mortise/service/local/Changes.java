package org.mortise.service.local;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.mortise.engine.storage.StoredCatalog;
import org.mortise.loader.Work;
import org.mortise.model.LoadType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.Version;
import org.mortise.service.Call;
import org.mortise.service.JobResult;
import org.mortise.service.SaveResult;
import org.mortise.service.SaveResult.SavedVersion;
import org.mortise.service.Service;
import org.mortise.store.Job;

/** Saves and loads. Each reads the project's state anew once it holds the write lock. */
final class Changes {
    private final Project project;
    private final Views views;

    Changes(Project project, Views views) {
        this.project = project;
        this.views = views;
    }

    SaveResult save(Call call, Optional<String> versionName) {
        return save(call, versionName, UnaryOperator.identity());
    }

    /** @param focus leaves out of the project's state the drafts that are not to be saved */
    SaveResult save(Call call, Optional<String> versionName, UnaryOperator<ProjectState> focus) {
        try (JobSession session = lock(call)) {
            ProjectState before = focus.apply(project.state());
            List<SavedVersion> versions = Versioning.promote(
                    project, before, before.drafts(), before.withoutFile(), call.caller(), versionName);
            ProjectState state = project.stateOrEmpty();
            List<Schema> model = views.model(state).schemas();
            // A save that was stopped after its version may have left joins with no index.
            boolean due = session.hasData() && (!versions.isEmpty() || lacksIndex(model));
            Optional<JobResult> update = due ? Optional.of(session.updateModel(call, model)) : Optional.empty();
            return new SaveResult(versions, update, needLoad(model));
        }
    }

    JobResult load(Call call, String target, LoadType type) {
        try (JobSession session = lock(call)) {
            ProjectState state = project.state();
            if (!state.neverSaved().isEmpty() && !isSaved(target, state)) {
                saveFirstVersions(call, state);
                state = project.state();
            }
            state.differences().forEach(call.monitor()::note);
            List<Schema> model = views.model(state).schemas();
            List<Table> tables = Target.resolve(model, target).objects().stream()
                    .map(Schemas::tableOf)
                    .distinct()
                    .toList();
            return session.load(call, Job.Kind.of(type), target, model, Work.of(tables, type));
        }
    }

    /** Saves the draft of one schema, and leaves the other drafts as they are. Returns its version's number. */
    int saveNew(Call call, String schemaName) {
        try (JobSession _ = lock(call)) {
            ProjectState state = project.state();
            List<Draft> drafts = state.drafts().stream()
                    .filter(draft -> Names.same(draft.schemaName(), schemaName))
                    .toList();
            Versioning.promote(project, state, drafts, List.of(), call.caller(), Optional.empty());
            return project.state().nextNumber(schemaName) - 1;
        }
    }

    /** Only a save may drop data, so a schema whose file is gone stays unless it was merely renamed. */
    private void saveFirstVersions(Call call, ProjectState state) {
        List<Draft> drafts = state.neverSaved();
        List<Version> renamed = Versioning.renamedTo(drafts, state);
        for (SavedVersion saved :
                Versioning.promote(project, state, drafts, renamed, call.caller(), Optional.empty())) {
            String note = saved.removed()
                    ? "removed schema " + saved.schema() + ", whose tables are all there under a new name"
                    : "saved " + saved.schema() + " as version " + saved.number();
            call.monitor().note(note);
        }
    }

    /** Locking creates files, so a folder that is no project is refused first. */
    private JobSession lock(Call call) {
        project.state();
        views.release();
        return JobSession.open(project, call);
    }

    private boolean isSaved(String target, ProjectState state) {
        return !target.equals(Service.EVERYTHING)
                && !state.saved().isEmpty()
                && state.withoutFile().isEmpty()
                && Target.find(views.model(state).schemas(), target).isPresent();
    }

    private boolean lacksIndex(List<Schema> model) {
        try (StoredCatalog catalog = StoredCatalog.open(project.folder(), model)) {
            return model.stream()
                    .flatMap(schema -> schema.getJoins().stream())
                    .anyMatch(join -> lacksIndex(join, catalog));
        }
    }

    private static boolean lacksIndex(Join join, StoredCatalog catalog) {
        return catalog.figures(join).isEmpty()
                && catalog.isComplete(join.getChild())
                && catalog.isComplete(join.getParent());
    }

    private List<String> needLoad(List<Schema> model) {
        try (StoredCatalog catalog = StoredCatalog.open(project.folder(), model)) {
            return Target.all(model).objects().stream()
                    .filter(object -> !catalog.isComplete(object))
                    .map(Names::qualified)
                    .toList();
        }
    }
}
