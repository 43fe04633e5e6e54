package org.mortise.ui.session;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.mortise.service.JobResult;
import org.mortise.service.Monitor;
import org.mortise.service.SaveResult;

/** A save or a load that this designer started. */
public final class Operation {
    private static final int PACE_IN_MILLISECONDS = 100;

    public enum Kind {
        SAVE,
        LOAD
    }

    public sealed interface Outcome {
        record Saved(SaveResult result) implements Outcome {}

        /** The job published, though some of its tables or joins may have failed. */
        record Loaded(JobResult result) implements Outcome {}

        record Failed(String reason) implements Outcome {}

        record Stopped() implements Outcome {}
    }

    private final Kind kind;
    private final String title;
    private final Optional<ElementId> target;
    private final Predicate<ElementId.OfTable> tables;
    private final Instant started = Instant.now();
    private final Map<String, Monitor.Step> steps = new LinkedHashMap<>();
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private volatile boolean stopping;
    private String agreed = "";
    private Outcome outcome;

    private Operation(Kind kind, String title, Optional<ElementId> target, Predicate<ElementId.OfTable> tables) {
        this.kind = kind;
        this.title = title;
        this.target = target;
        this.tables = tables;
    }

    /** @param agreed the losses of data that the user has already accepted */
    static Operation save(List<String> agreed) {
        Operation save = new Operation(Kind.SAVE, "Saving changes", Optional.empty(), _ -> false);
        save.agreed = String.join("; ", agreed);
        return save;
    }

    /** @param verb such as {@code Loading} */
    static Operation load(String verb, Optional<ElementId> target) {
        return new Operation(
                Kind.LOAD,
                verb + " " + target.map(Operation::nameOf).orElse("everything"),
                target,
                table -> target.map(id -> id.equals(table) || id.equals(new ElementId.OfSchema(table.schema())))
                        .orElse(true));
    }

    static Operation loadMarked(Figures figures) {
        return new Operation(Kind.LOAD, "Loading what changed", Optional.empty(), figures::needsLoad);
    }

    public Kind kind() {
        return kind;
    }

    /** The schema or table that is loaded; absent for the whole project. */
    public Optional<ElementId> target() {
        return target;
    }

    public String title() {
        return title;
    }

    private static String nameOf(ElementId id) {
        return id instanceof ElementId.OfTable table ? table.table() : id.schema();
    }

    public Instant started() {
        return started;
    }

    /** The latest step of each task. A table's task is called {@code SCHEMA.TABLE}. */
    public synchronized List<Monitor.Step> steps() {
        return List.copyOf(steps.values());
    }

    public synchronized Optional<Monitor.Step> stepOf(ElementId.OfTable table) {
        return Optional.ofNullable(steps.get(table.schema() + "." + table.table()));
    }

    public boolean loads(ElementId.OfTable table) {
        return tables.test(table);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Absent while it runs. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Stops the whole job, which then publishes nothing. */
    public void stop() {
        stopping = true;
    }

    public boolean isStopping() {
        return stopping;
    }

    void end(Outcome newOutcome) {
        outcome = newOutcome;
    }

    private synchronized void advance(Monitor.Step step) {
        steps.put(step.task(), step);
    }

    /** A monitor that records into this operation, and says so on the UI thread at a pace that it can follow. */
    Monitor monitor(Consumer<Operation> onProgress) {
        AtomicBoolean announced = new AtomicBoolean();
        Runnable tell = () -> {
            announced.set(false);
            if (outcome == null) {
                onProgress.accept(this);
            }
        };
        return new Monitor() {
            @Override
            public void note(String message) {
                notes.add(message);
                announce();
            }

            @Override
            public void progress(Step step) {
                advance(step);
                announce();
            }

            private void announce() {
                if (!announced.getAndSet(true)) {
                    Background.onUiThread(() -> Display.getCurrent().timerExec(PACE_IN_MILLISECONDS, tell));
                }
            }

            @Override
            public boolean confirm(String consequence) {
                return !stopping && PlatformUI.getWorkbench().getDisplay().syncCall(() -> mayDelete(consequence));
            }
        };
    }

    private boolean mayDelete(String consequence) {
        if (consequence.equals(agreed)) {
            return true;
        }
        int answer = MessageDialog.open(
                MessageDialog.WARNING, Editors.shell(), title(), consequence, SWT.NONE, "Keep the Data", "Delete It");
        return answer == 1;
    }
}
