package org.mortise.ui.jobs;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.mortise.service.Monitor;
import org.mortise.store.Job;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operation;

/** A line of the history: an operation of this designer that has not ended, or the record of a job. */
sealed interface Entry {
    String title();

    String status();

    Icons icon();

    Instant started();

    Optional<Duration> time();

    List<TableLine> tables();

    /** Whether the two stand for the same work. */
    boolean isSame(Entry other);

    /** What runs first, then the records, newest first. A running operation hides its own record. */
    static List<Entry> of(DesignerProject project) {
        List<Operation> running = project.operations().running();
        List<Entry> entries = new ArrayList<>();
        running.reversed().forEach(operation -> entries.add(new Live(operation, tablesOf(operation, project))));
        project.figures().jobs().stream()
                .filter(job -> running.isEmpty()
                        || job.started().isBefore(running.getFirst().started()))
                .forEach(job -> entries.add(new Past(job)));
        return entries;
    }

    private static List<TableLine> tablesOf(Operation operation, DesignerProject project) {
        return project.figures().schemas().stream()
                .flatMap(schema ->
                        schema.objects().stream().map(table -> new ElementId.OfTable(schema.name(), table.name())))
                .filter(operation::loads)
                .map(table -> TableLine.of(table, operation.stepOf(table)))
                .toList();
    }

    record Live(Operation operation, List<TableLine> tables) implements Entry {
        @Override
        public String title() {
            return operation.title();
        }

        @Override
        public String status() {
            if (operation.isStopping()) {
                return "stopping";
            }
            Optional<Monitor.Step> joins = operation.steps().stream()
                    .filter(step -> step.activity() == Monitor.Activity.INDEXING)
                    .findFirst();
            if (joins.isPresent()) {
                return "indexing joins, " + Math.round(100 * joins.get().fraction()) + "%";
            }
            if (operation.steps().isEmpty()) {
                return operation.notes().stream().anyMatch(note -> note.startsWith("waiting"))
                        ? "waiting for another job"
                        : "starting";
            }
            return tables.isEmpty()
                    ? "running"
                    : tables.stream().filter(TableLine::hasEnded).count() + " of "
                            + Wording.count(tables.size(), "table");
        }

        @Override
        public Icons icon() {
            return Icons.RUN;
        }

        @Override
        public Instant started() {
            return operation.started();
        }

        @Override
        public Optional<Duration> time() {
            return Optional.of(Duration.between(started(), Instant.now()));
        }

        @Override
        public boolean isSame(Entry other) {
            return other instanceof Live live && live.operation == operation;
        }
    }

    record Past(Job job) implements Entry {
        @Override
        public String title() {
            String target = job.target().isEmpty() ? "everything" : job.target();
            return job.id() + "  "
                    + switch (job.kind()) {
                        case FULL_LOAD -> "Load " + target;
                        case INCREMENTAL_LOAD -> "Incremental load of " + target;
                        case STAGING_LOAD -> "Staging load of " + target;
                        case PURGE -> "Purge of " + target;
                        case FILL -> "Fill " + target;
                        case MODEL_UPDATE -> "Model update";
                    };
        }

        @Override
        public String status() {
            return job.status().words();
        }

        @Override
        public Icons icon() {
            return switch (job.status()) {
                case RUNNING -> Icons.RUN;
                case SUCCEEDED -> Icons.OK;
                case FINISHED_WITH_ERRORS -> Icons.WARNING;
                case FAILED, ABORTED -> Icons.ERROR;
                case STOPPED -> Icons.STOP;
            };
        }

        @Override
        public Instant started() {
            return job.started();
        }

        @Override
        public Optional<Duration> time() {
            return job.time();
        }

        /** Those that failed come first. */
        @Override
        public List<TableLine> tables() {
            return job.objects().stream()
                    .sorted(Comparator.comparing(result -> result.error().isEmpty()))
                    .map(TableLine::of)
                    .toList();
        }

        @Override
        public boolean isSame(Entry other) {
            return other instanceof Past past && past.job.id() == job.id();
        }
    }
}
