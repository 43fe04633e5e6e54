package org.mortise.ui.session;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.mortise.model.UserCache;
import org.mortise.service.team.Action;

/** The open projects, and the current one, which views and commands are about. It belongs to the UI thread. */
public final class Projects {
    private static final Map<Path, DesignerProject> OPEN = new HashMap<>();
    private static final Listeners<Consumer<Optional<DesignerProject>>> FOLLOWERS = new Listeners<>();
    private static final Listeners<ProjectListener> CURRENT_LISTENERS = new Listeners<>();
    private static DesignerProject current;

    private Projects() {}

    /** The project that was opened last, or whose editor was active last. */
    public static Optional<DesignerProject> current() {
        return Optional.ofNullable(current);
    }

    /** The current project's {@link DesignerProject#startFolder()}, or else the user's home. */
    public static Path startFolder() {
        return current().map(DesignerProject::startFolder).orElseGet(UserCache::home);
    }

    /** Tells of the current project now, and whenever another takes its place. */
    public static void follow(Widget owner, Consumer<Optional<DesignerProject>> follower) {
        FOLLOWERS.add(owner, follower);
        follower.accept(current());
    }

    /** Listens to whichever project is current. A change of project counts as a new model and new figures. */
    public static void listenToCurrent(Widget owner, ProjectListener listener) {
        Runnable removal = listenToCurrent(listener);
        owner.addListener(SWT.Dispose, _ -> removal.run());
    }

    /** Listens until the result is run. */
    public static Runnable listenToCurrent(ProjectListener listener) {
        return CURRENT_LISTENERS.add(listener);
    }

    static void tellIfCurrent(DesignerProject project, Consumer<ProjectListener> event) {
        if (project == current) {
            CURRENT_LISTENERS.tell(event);
        }
    }

    static DesignerProject at(Path folder) {
        return OPEN.computeIfAbsent(folder.toAbsolutePath().normalize(), DesignerProject::new);
    }

    /** Makes the project in a folder the current one, whether or not it has a schema yet. */
    public static DesignerProject select(Path folder) {
        setCurrent(at(folder));
        return current;
    }

    /**
     * Opens the project in a folder in place of the others, and shows its first schema. Returns nothing if the user
     * chose to keep an edited file open.
     */
    public static Optional<DesignerProject> open(Path folder) {
        Path real = WorkspaceLinks.realFolder(folder);
        List<Path> files = FolderWatch.schemaFiles(real);
        if (!Editors.close(other -> !other.folder().equals(real))) {
            return Optional.empty();
        }
        WorkspaceLinks.linkOnly(real);
        DesignerProject project = select(real);
        project.refresh();
        files.stream()
                .findFirst()
                .ifPresent(file -> project.open(file.getFileName().toString()));
        return Optional.of(project);
    }

    /** Returns false if the user chose to keep an edited file open. */
    public static boolean closeCurrent() {
        DesignerProject leaving = current;
        if (!Editors.close(project -> project == leaving)) {
            return false;
        }
        selectNone();
        return true;
    }

    /** With no project, a new one can be made. */
    public static boolean mayCreateSchemas() {
        return current == null || current.may(Action.EDIT);
    }

    /** Tells {@link #mayCreateSchemas} now and after each change, until the result is run. */
    public static Runnable followMayCreateSchemas(Consumer<Boolean> follower) {
        follower.accept(mayCreateSchemas());
        return listenToCurrent(new ProjectListener() {
            @Override
            public void figuresChanged() {
                follower.accept(mayCreateSchemas());
            }
        });
    }

    public static void selectNone() {
        setCurrent(null);
    }

    private static void setCurrent(DesignerProject project) {
        if (project != current) {
            current = project;
            FOLLOWERS.tell(follower -> follower.accept(current()));
            CURRENT_LISTENERS.tell(ProjectListener::modelChanged);
            CURRENT_LISTENERS.tell(ProjectListener::parsed);
            CURRENT_LISTENERS.tell(ProjectListener::figuresChanged);
            closeUnused();
        }
    }

    static void closeUnused() {
        for (DesignerProject project : Map.copyOf(OPEN).values()) {
            if (project != current && !project.isInUse()) {
                OPEN.remove(project.folder()).close();
            }
        }
    }

    /** Also stops their saves and loads. */
    public static void closeAll() {
        selectNone();
        OPEN.values().forEach(DesignerProject::close);
        OPEN.clear();
    }

    public static boolean isAnyBusy() {
        return OPEN.values().stream()
                .anyMatch(project -> !project.operations().running().isEmpty());
    }
}
