package org.mortise.ui.session;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Widget;
import org.mortise.dsl.Problem;
import org.mortise.model.UserCache;
import org.mortise.model.schema.Schema;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.service.mirror.Checkout;
import org.mortise.service.plans.Scheduler;
import org.mortise.service.team.Action;
import org.mortise.store.Job;

/**
 * What all editors and views of one project folder share. It belongs to the UI thread, except for {@link #service()}
 * and {@link #folder()}.
 */
public final class DesignerProject {
    private final Path folder;
    private final Optional<Connection> connection;
    private final Service service;
    private final Listeners<ProjectListener> listeners = new Listeners<>();
    private final List<SchemaSession> sessions = new CopyOnWriteArrayList<>();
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
        connection = Checkout.in(folder).map(checkout -> new Connection(checkout, this));
        service = connection.map(Connection::service).orElseGet(() -> StoredPasswords.serviceFor(folder));
        markers = new ProblemMarkers(folder);
        live = new LiveModel(folder, this::openTexts, this::tell);
        listeners.add(new ProjectListener() {
            @Override
            public void parsed() {
                markers.show(problems());
                connection.ifPresent(Connection::keepLocks);
            }

            @Override
            public void operationChanged(Operation operation) {
                jobFollower.keepFollowing();
            }
        });
        watch = new FolderWatch(folder, this::refresh, jobFollower::look);
        live.textChanged();
        connection.ifPresentOrElse(
                Connection::start,
                () -> Thread.ofPlatform().name("mortise-scheduler").daemon().start(this::runPlans));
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

    /** Where file choosers and the user's relative paths start: never in a checkout that the designer keeps hidden. */
    public Path startFolder() {
        return isOnServer() && Logins.isOwnCheckout(folder) ? UserCache.home() : folder;
    }

    public String name() {
        return connection
                .map(Connection::title)
                .orElse(Objects.requireNonNullElse(folder.getFileName(), folder).toString());
    }

    /** Absent for a local project. */
    public Optional<Connection> connection() {
        return connection;
    }

    /** Then its folder holds only the user's schemas and layouts: sources and data are on another machine. */
    public boolean isOnServer() {
        return connection.isPresent();
    }

    /** Why the user's roles rule it out, whatever the schema. */
    public Optional<String> refusal(Action action) {
        return connection.flatMap(server -> server.refusal(permissions -> permissions.refusal(action)));
    }

    public Optional<String> refusal(Action action, String schema) {
        return connection.flatMap(server -> server.refusal(permissions -> permissions.refusal(action, schema)));
    }

    public boolean may(Action action) {
        return refusal(action).isEmpty();
    }

    public boolean may(Action action, String schema) {
        return refusal(action, schema).isEmpty();
    }

    /** Why a server lets the user not change a schema's text: their rights, or another user's lock. */
    public Optional<String> restriction(String schema) {
        return connection.flatMap(server -> refusal(Action.EDIT, schema)
                .or(() -> server.editorOf(schema).map(holder -> holder + " is editing " + schema)));
    }

    /** The schemas whose text the user can change now. */
    public List<Schema> editableSchemas() {
        return model().stream()
                .flatMap(model -> model.schemas().stream())
                .filter(schema -> restriction(schema.getName()).isEmpty())
                .toList();
    }

    /** What may be done has changed, which pages follow as they do figures and errors. */
    void tellOfTeam() {
        tell(ProjectListener::figuresChanged);
        if (isSettled()) {
            tell(ProjectListener::parsed);
        }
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
        return figures.draftDiffers() || sessions.stream().anyMatch(SchemaSession::isAheadOfFigures);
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
            Figures known = figures;
            boolean withJobs = may(Action.REVIEW_JOBS);
            describer.run(
                    call -> known.renewed(service, call, withJobs), this::setFigures, _ -> setFigures(Figures.NONE));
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
        connection.ifPresent(Connection::keepLocks);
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

    List<SchemaSession> sessions() {
        return sessions;
    }

    /** Any thread may ask. */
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
        connection.ifPresent(Connection::keepLocks);
        live.textChanged();
    }

    boolean isInUse() {
        return !sessions.isEmpty() || !operations.running().isEmpty();
    }

    void close() {
        closed = true;
        operations.stopAll();
        connection.ifPresent(Connection::close);
        watch.close();
        live.close();
        describer.cancel();
        jobFollower.close();
        markers.show(List.of());
    }
}
