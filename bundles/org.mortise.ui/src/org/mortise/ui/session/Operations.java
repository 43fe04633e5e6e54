package org.mortise.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.mortise.dsl.Language;
import org.mortise.model.CancelledException;
import org.mortise.model.LoadType;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DataObject;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.JobResult;
import org.mortise.service.SaveResult;
import org.mortise.service.SchemaDescription;
import org.mortise.service.Service;
import org.mortise.service.impact.Plan;
import org.mortise.store.Job;
import org.mortise.store.StopRequest;
import org.mortise.store.Track;
import org.mortise.ui.impact.PurgeDialog;
import org.mortise.ui.impact.SaveChangesDialog;
import org.mortise.ui.impact.SaveChangesDialog.Choice;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Operation.Outcome;

/** Starts and stops a project's saves and loads. It belongs to the UI thread; listeners hear of the outcomes. */
public final class Operations {
    private final DesignerProject project;
    private final Consumer<Consumer<ProjectListener>> events;
    private final List<Operation> running = new ArrayList<>();
    private final Background planner = new Background("Planning the save");

    Operations(DesignerProject project, Consumer<Consumer<ProjectListener>> events) {
        this.project = project;
        this.events = events;
    }

    /** Writes the project's edited files and, once the user has seen what that costs, makes them the saved version. */
    public void saveChanges() {
        boolean everSaved = isEverSaved();
        if (project.saveFiles()) {
            // A draft that cannot be planned cannot be saved either, and the save says why.
            planner.run(
                    project.service().impacts()::plan,
                    plan -> save(plan, everSaved ? SaveChangesDialog.ask(Editors.shell(), plan) : Choice.SAVE),
                    _ -> saveThen(() -> {}));
        }
    }

    private void save(Plan plan, Choice choice) {
        switch (choice) {
            case CANCEL -> {}
            case SAVE -> save(plan.losses(), () -> {});
            case SAVE_AND_LOAD -> save(plan.losses(), this::startMarked);
        }
    }

    /** Runs just the loads that the saved version waits for. A project with no version gets its first one. */
    public void loadMarked() {
        if (isEverSaved()) {
            startMarked();
        } else {
            saveThen(this::startMarked);
        }
    }

    private void startMarked() {
        start(
                Operation.loadMarked(project.figures()),
                call -> project.service()
                        .impacts()
                        .loadMarked(call)
                        .<Outcome>map(Outcome.Loaded::new)
                        .orElseThrow(() -> new MortiseException("nothing waits for a load any more")),
                _ -> {});
    }

    public void loadEverything() {
        load(Optional.empty(), LoadType.FULL);
    }

    public void load(ElementId schemaOrTable) {
        load(schemaOrTable, LoadType.FULL);
    }

    public void load(ElementId schemaOrTable, LoadType type) {
        load(Optional.of(schemaOrTable), type);
    }

    /** @param target absent for the whole project */
    public void load(Optional<ElementId> target, LoadType type) {
        onSavedVersion(() -> startLoad(target, type));
    }

    /**
     * Runs any other job on a schema or a table.
     *
     * @param verb says what the job is doing, such as {@code Filling}
     */
    public void run(String verb, ElementId target, Function<Call, JobResult> job) {
        onSavedVersion(() -> startJob(verb, Optional.of(target), job));
    }

    /** For a user who has already chosen to do both. */
    public void saveAndLoad(ElementId schemaOrTable) {
        saveThen(() -> startLoad(Optional.of(schemaOrTable), LoadType.FULL));
    }

    private void startLoad(Optional<ElementId> target, LoadType type) {
        String name = target.map(Operations::spell).orElse(Service.EVERYTHING);
        if (type != LoadType.PURGE || confirmPurge(name)) {
            startJob(
                    type == LoadType.PURGE ? "Purging" : "Loading",
                    target,
                    call -> project.service().load(call, name, type));
        }
    }

    private boolean confirmPurge(String target) {
        PurgeDialog dialog = new PurgeDialog(Editors.shell());
        dialog.create();
        new Background(dialog.getShell(), "Previewing the purge")
                .run(call -> project.service().previewPurge(call, target), dialog::show, dialog::fail);
        return dialog.open() == Window.OK;
    }

    private void startJob(String verb, Optional<ElementId> target, Function<Call, JobResult> job) {
        start(Operation.load(verb, target), call -> new Outcome.Loaded(job.apply(call)), _ -> {});
    }

    /** Jobs use the saved version, so unsaved changes are asked about first. */
    private void onSavedVersion(Runnable load) {
        project.whenFiguresAreFresh(() -> {
            if (!isEverSaved()) {
                saveThen(load);
            } else if (project.hasUnsavedChanges()) {
                askToSave(load);
            } else {
                load.run();
            }
        });
    }

    private boolean isEverSaved() {
        return project.figures().schemas().stream()
                .anyMatch(schema -> schema.version().isPresent());
    }

    private void askToSave(Runnable load) {
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                Editors.shell(),
                "Load",
                "A load uses the saved version, and there are changes that it does not have yet.",
                SWT.SHEET,
                "Save and Load",
                "Load Saved Version",
                "Cancel");
        if (answer == 0) {
            saveThen(load);
        } else if (answer == 1) {
            load.run();
        }
    }

    private void saveThen(Runnable next) {
        if (project.saveFiles()) {
            save(List.of(), next);
        }
    }

    private void save(List<String> agreedLosses, Runnable next) {
        start(
                Operation.save(agreedLosses),
                call -> new Outcome.Saved(project.service().save(call, Optional.empty())),
                outcome -> {
                    if (outcome instanceof Outcome.Saved) {
                        next.run();
                    }
                });
    }

    /** Runs another kind of save, which rewrites schema files. */
    public void saveBy(Function<Call, SaveResult> save) {
        start(Operation.save(List.of()), call -> new Outcome.Saved(save.apply(call)), _ -> project.refresh());
    }

    /** A schema or table as the service takes it. */
    public static String spell(ElementId id) {
        String schema = Language.quoteName(id.schema());
        return id instanceof ElementId.OfTable table ? schema + "." + Language.quoteName(table.table()) : schema;
    }

    /** Oldest first. All but the first wait for their turn. */
    public List<Operation> running() {
        return List.copyOf(running);
    }

    /** The running load that takes in this table. */
    public Optional<Operation> loadOf(DataObject table) {
        ElementId.OfTable id = (ElementId.OfTable) ElementId.of(table);
        return running.stream().filter(operation -> operation.loads(id)).findFirst();
    }

    /** Whether a job of any program runs or waits. */
    public boolean canStop() {
        return !running.isEmpty() || project.figures().jobs().stream().anyMatch(Job::isUnfinished);
    }

    /** Whether one of them is also the user's to stop. */
    public boolean mayStop() {
        return !running.isEmpty() || oldestStoppable().isPresent();
    }

    /** The server has the last word on a job that waits, or that also works on what the user does not view. */
    public boolean mayStop(Job job) {
        List<String> schemas = job.course().tracks().isEmpty()
                ? project.figures().schemas().stream()
                        .map(SchemaDescription::name)
                        .filter(name -> isAmong(job.target(), name))
                        .toList()
                : job.course().tracks().stream().map(Track::schema).toList();
        return job.isUnfinished()
                && project.connection()
                        .flatMap(server -> server.refusal(user -> user.refusalToStop(job, Optional.of(schemas))))
                        .isEmpty();
    }

    private static boolean isAmong(String targets, String schema) {
        return targets.isEmpty()
                || Stream.of(targets.split(", ")).anyMatch(target -> (target + ".").startsWith(schema + "."));
    }

    private Optional<Job> oldestStoppable() {
        return project.figures().jobs().reversed().stream()
                .filter(this::mayStop)
                .findFirst();
    }

    /** Stops this designer's jobs or, if it has none, the job that another program runs. */
    public void stop() {
        if (running.isEmpty()) {
            oldestStoppable().ifPresent(this::stop);
        }
        stopAll();
    }

    /** Stops a job of any program. */
    public void stop(Job job) {
        new Background("Stopping job " + job.id())
                .run(
                        call -> project.service().stop(call, Optional.of(job.id()), StopRequest.USUAL_TIME_OUT),
                        _ -> project.refreshFigures(),
                        reason -> MessageDialog.openError(Editors.shell(), "Stop", Wording.sentence(reason)));
    }

    /** Stops this designer's own jobs. */
    public void stopAll() {
        running.forEach(Operation::stop);
    }

    private void start(Operation operation, Function<Call, Outcome> work, Consumer<Outcome> next) {
        running.add(operation);
        announce(operation);
        new FamilyJob(operation.title(), progress -> {
                    Outcome outcome = attempt(operation, work, progress);
                    Background.onUiThread(() -> end(operation, outcome, next));
                })
                .schedule();
    }

    private Outcome attempt(Operation operation, Function<Call, Outcome> work, IProgressMonitor progress) {
        try {
            return work.apply(new Call(
                    Caller.local(),
                    operation.monitor(this::announce),
                    () -> operation.isStopping() || progress.isCanceled()));
        } catch (CancelledException _) {
            return new Outcome.Stopped();
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return new Outcome.Failed(Background.explain(failure));
        }
    }

    /** The figures come first, so that whoever hears of the end sees its effect. */
    private void end(Operation operation, Outcome outcome, Consumer<Outcome> next) {
        project.whenFiguresAreFresh(() -> {
            operation.end(outcome);
            running.remove(operation);
            announce(operation);
            events.accept(listener -> listener.operationEnded(operation));
            next.accept(outcome);
            Projects.closeUnused();
        });
    }

    private void announce(Operation operation) {
        events.accept(listener -> listener.operationChanged(operation));
    }
}
