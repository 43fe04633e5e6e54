package org.mortise.ui.jobs;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.service.Monitor;
import org.mortise.store.ObjectResult;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.ElementId;

/**
 * What a job does or did to one table.
 *
 * @param progress from 0 to 1, while the table is worked on
 * @param result present once the table's rows are published
 */
record TableLine(
        ElementId.OfTable table, State state, OptionalDouble progress, long rows, Optional<ObjectResult> result) {
    enum State {
        WAITING(Icons.TABLE),
        READING(Icons.LOAD),
        BUILDING(Icons.LOAD),
        /** Its rows wait for the end of the job. */
        READY(Icons.OK),
        LOADED(Icons.OK),
        FAILED(Icons.ERROR);

        private final Icons icon;

        State(Icons icon) {
            this.icon = icon;
        }

        Icons icon() {
            return icon;
        }
    }

    static TableLine of(ElementId.OfTable table, Optional<Monitor.Step> latest) {
        State state = latest.map(step -> switch (step.activity()) {
                    case READING -> State.READING;
                    case BUILDING, LOADING, INDEXING -> State.BUILDING;
                    case DONE -> State.READY;
                    case FAILED -> State.FAILED;
                })
                .orElse(State.WAITING);
        OptionalDouble progress = state == State.READING || state == State.BUILDING
                ? OptionalDouble.of(latest.orElseThrow().fraction())
                : OptionalDouble.empty();
        return new TableLine(
                table, state, progress, latest.map(Monitor.Step::rows).orElse(0L), Optional.empty());
    }

    static TableLine of(ObjectResult result) {
        return new TableLine(
                new ElementId.OfTable(result.schema(), result.object()),
                result.error().isEmpty() ? State.LOADED : State.FAILED,
                OptionalDouble.empty(),
                result.rows(),
                Optional.of(result).filter(_ -> result.error().isEmpty()));
    }

    boolean hasEnded() {
        return state.compareTo(State.READY) >= 0;
    }

    String status() {
        return state.name().toLowerCase(Locale.ROOT)
                + (state == State.READING ? " " + Math.round(100 * progress.orElse(0)) + "%" : "");
    }

    /** What an incremental load or a purge did. */
    String changes() {
        return result.flatMap(ObjectResult::delta)
                .map(delta -> {
                    String counts = Stream.of(
                                    counted(delta.added(), "added"),
                                    counted(delta.replaced(), "replaced"),
                                    counted(delta.removed(), "removed"))
                            .flatMap(Optional::stream)
                            .collect(Collectors.joining(", "));
                    return counts.isEmpty() ? "none" : counts;
                })
                .orElse("");
    }

    private static Optional<String> counted(long rows, String fate) {
        return rows == 0 ? Optional.empty() : Optional.of(Wording.number(rows) + " " + fate);
    }

    String rowsText() {
        return state == State.WAITING || state == State.FAILED ? "" : Wording.number(rows);
    }
}
