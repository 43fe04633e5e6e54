package org.mortise.ui.session;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Widget;
import org.mortise.dsl.Problem;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.service.plans.Scheduler;
import org.mortise.store.Job;

/**
 * What all editors and views of one project folder share. It belongs to the UI thread, except for {@link #service()}
 * and {@link #folder()}.
 */
public final class DesignerProject {
    private final Path folder;
    private final Service service;
    private final Listeners<ProjectListener> listeners = new Listeners<>();
    private final List<SchemaSession> sessions = new ArrayList<>();
    private final LiveModel live;
    private final Operations operations = new Operations(this, this::tell);
    private final Background describer = new Background("Reading figures");
    private final JobFollower jobFollower = new JobFollower(this, this::setJobs);
    private final List<Runnable> awaitingFigures = new ArrayList<>();
    private final ProblemMarkers markers;
    private final FolderWatch watch;
    private Figures figures = Figures.NONE;
    private volatile boolean closed;

    DesignerProject(Path folder) {
        this.folder = folder;
        service = StoredPasswords.serviceFor(folder);
        markers = new ProblemMarkers(folder);
        live = new LiveModel(folder, this::openTexts, this::tell);
        listeners.add(new ProjectListener() {
            @Override
            public void parsed() {
                markers.show(problems());
            }

            @Override
            public void operationChanged(Operation operation) {
                jobFollower.keepFollowing();
            }
        });
        watch = new FolderWatch(folder, this::refresh, jobFollower::look);
        live.textChanged();
        Thread.ofPlatform().name("mortise-scheduler").daemon().start(this::runPlans);
    }

    /** Runs use the service until they have stopped, so this closes it. */
    private void runPlans() {
        Call call = new Call(Caller.local(), Monitor.SILENT, () -> closed);
        try (service;
                Scheduler scheduler = service.plans().scheduler(call, InstantSource.system())) {
            scheduler.runUntil(call.cancellation());
        }
    }

    public Path folder() {
        return folder;
    }

    public String name() {
        return folder.getFileName() == null
                ? folder.toString()
                : folder.getFileName().toString();
    }

    /** Never to be called on the UI thread: see {@link Background}. */
    public Service service() {
        return service;
    }

    public Operations operations() {
        return operations;
    }

    /** Listens until the owner is disposed of, or the result is run. */
    public Runnable listen(Widget owner, ProjectListener listener) {
        return listeners.add(owner, listener);
    }

    private void tell(Consumer<ProjectListener> event) {
        listeners.tell(event);
        Projects.tellIfCurrent(this, event);
    }

    /** The last sound model, unsaved editors included. Absent until there has been one. */
    public Optional<ProjectModel> model() {
        return live.sound();
    }

    /** The last parse, sound or not. Absent before the first, and while a file cannot be read. */
    public Optional<ProjectModel> latestParse() {
        return live.latest();
    }

    /** Whether {@link #latestParse()} is of the texts as they are now. It is so whenever a listener hears of it. */
    public boolean isSettled() {
        return live.isSettled();
    }

    public void whenSettled(Runnable action) {
        live.whenSettled(action);
    }

    public List<Problem> problems() {
        return live.problems();
    }

    /** The error that keeps {@link #model()} behind the text, and the forms and the diagram read-only. */
    public Optional<Problem> obstacle() {
        return live.obstacle();
    }

    public Figures figures() {
        return figures;
    }

    public boolean areFiguresFresh() {
        return !describer.isRunning();
    }

    /** Whether Save Changes has anything to do. */
    public boolean hasUnsavedChanges() {
        return figures.draftDiffers() || sessions.stream().anyMatch(SchemaSession::isDirty);
    }

    /** Opens the editor of one of the project's files. */
    public Optional<SchemaSession> open(String file) {
        return Editors.open(folder.resolve(file), true);
    }

    /** As {@link #open}, but leaves the focus where it is. */
    public Optional<SchemaSession> openBehind(String file) {
        return Editors.open(folder.resolve(file), false);
    }

    /** Shows an element in its editor, on the page that is open there if that page can show it. */
    public void reveal(ElementId id) {
        editorOf(id).ifPresent(session -> session.reveal(id));
    }

    public void reveal(ElementId id, PageId page) {
        editorOf(id).ifPresent(session -> session.reveal(id, page));
    }

    private Optional<SchemaSession> editorOf(ElementId id) {
        return model().flatMap(model -> model.find(id).map(model::placeOf)).flatMap(place -> open(place.file()));
    }

    /** Shows a place on the Source page of its editor. */
    public void reveal(Place place) {
        open(place.file()).ifPresent(session -> session.revealText(place.offset(), place.length()));
    }

    /** Looks at the files and figures now. Changes are noticed within a second anyway. */
    public void refresh() {
        List.copyOf(sessions).forEach(SchemaSession::followFile);
        live.textChanged();
        refreshFigures();
    }

    /** A project that has no schema, or only a broken draft, has no figures; its problems say why. */
    public void refreshFigures() {
        if (!closed) {
            describer.run(call -> Figures.read(service, call), this::setFigures, _ -> setFigures(Figures.NONE));
        }
    }

    private void setJobs(List<Job> jobs) {
        if (!jobs.equals(figures.jobs()) || jobs.stream().anyMatch(Job::isUnfinished)) {
            figures = figures.withJobs(jobs);
            tell(ProjectListener::jobsAdvanced);
        }
    }

    private void setFigures(Figures fresh) {
        figures = fresh;
        jobFollower.keepFollowing();
        tell(ProjectListener::figuresChanged);
        List<Runnable> due = List.copyOf(awaitingFigures);
        awaitingFigures.clear();
        due.forEach(Runnable::run);
    }

    void whenFiguresAreFresh(Runnable action) {
        awaitingFigures.add(action);
        refreshFigures();
    }

    /** Returns whether all edited files were written. */
    public boolean saveFiles() {
        return List.copyOf(sessions).stream().allMatch(SchemaSession::saveFile);
    }

    private Map<String, String> openTexts() {
        Map<String, String> texts = new HashMap<>();
        sessions.forEach(
                session -> texts.put(session.fileName(), session.document().get()));
        return texts;
    }

    Optional<SchemaSession> sessionOf(String file) {
        return sessions.stream()
                .filter(session -> session.fileName().equals(file))
                .findFirst();
    }

    void textChanged() {
        live.textChanged();
    }

    void parseNow() {
        live.parse();
    }

    void attach(SchemaSession session) {
        sessions.add(session);
        live.textChanged();
    }

    void detach(SchemaSession session) {
        sessions.remove(session);
        live.textChanged();
    }

    boolean isInUse() {
        return !sessions.isEmpty() || !operations.running().isEmpty();
    }

    void close() {
        closed = true;
        operations.stopAll();
        watch.close();
        live.close();
        describer.cancel();
        jobFollower.close();
        markers.show(List.of());
    }
}
