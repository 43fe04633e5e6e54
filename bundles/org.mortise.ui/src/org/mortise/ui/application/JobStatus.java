package org.mortise.ui.application;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.action.StatusLineContributionItem;
import org.mortise.service.JobResult;
import org.mortise.service.SaveResult;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Operation;
import org.mortise.ui.session.Operation.Outcome;
import org.mortise.ui.session.ProjectListener;
import org.mortise.ui.session.Projects;

/** Says in the status line what the current project's last save or load is doing, or did. */
final class JobStatus extends StatusLineContributionItem implements ProjectListener {
    private static final int WIDTH_IN_CHARACTERS = 70;

    private Optional<Path> toldOf = Optional.empty();

    JobStatus() {
        super("org.mortise.ui.jobStatus", WIDTH_IN_CHARACTERS);
    }

    /** What happened in one project would mislead in the next. */
    @Override
    public void figuresChanged() {
        if (!toldOf.equals(currentFolder())) {
            setText("");
        }
    }

    private static Optional<Path> currentFolder() {
        return Projects.current().map(DesignerProject::folder);
    }

    @Override
    public void operationChanged(Operation operation) {
        toldOf = currentFolder();
        setText(operation.outcome().map(outcome -> describe(operation, outcome)).orElse(operation.title() + "…"));
    }

    private static String describe(Operation operation, Outcome outcome) {
        return switch (outcome) {
            case Outcome.Saved(SaveResult result) -> describe(result);
            case Outcome.Loaded(JobResult result) ->
                result.errors().isEmpty()
                        ? String.format(
                                Locale.ROOT, "Loaded in %.1f s", result.time().toMillis() / 1000.0)
                        : "Loaded with " + Wording.count(result.errors().size(), "error");
            case Outcome.Failed _ -> operation.title() + " failed";
            case Outcome.Stopped _ -> operation.title() + " was stopped";
        };
    }

    private static String describe(SaveResult result) {
        String versions = result.versions().stream()
                .map(saved -> saved.removed()
                        ? "the removal of " + saved.schema()
                        : saved.schema() + " as version " + saved.number())
                .collect(Collectors.joining(", "));
        String toLoad = result.needLoad().isEmpty()
                ? ""
                : "; " + Wording.count(result.needLoad().size(), "table") + " to load";
        return (versions.isEmpty() ? "No changes to save" : "Saved " + versions) + toLoad;
    }
}
