package org.mortise.ui.jobs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.mortise.service.jobs.ObjectLine;
import org.mortise.store.ObjectResult;
import org.mortise.store.Span;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Projects;

/** The phase and the figures of each object of a job. */
final class ObjectList {
    private static final int PHASE_COLUMN = 1;
    private static final int BAR_HEIGHT = 3;

    private final RowList<ObjectLine> lines;

    ObjectList(Composite parent) {
        lines = new RowList<ObjectLine>(parent, "Tables of the job", SWT.NONE)
                .text("Table", 1, 13, ObjectList::nameOf)
                .withIcon(line -> Optional.of(iconOf(line)))
                .fixed("Phase", 11, ObjectList::phaseOf)
                .number("Read", 8, line -> line.read().map(Wording::number).orElse(""))
                .number("Rejected", 8, line -> figure(line, ObjectResult::rejected))
                .number("Collapsed", 8, line -> figure(line, ObjectResult::collapsed))
                .number("Loaded", 8, line -> figure(line, ObjectResult::stored))
                .number("Size", 8, line -> line.bytes().map(Wording::size).orElse(""))
                .number(
                        "Time",
                        5,
                        line -> line.loaded()
                                .map(ObjectResult::time)
                                .filter(time -> !time.isZero())
                                .map(Wording::duration)
                                .orElse(""))
                .text("Changes", 1, ObjectList::changesOf);
        lines.table().addListener(SWT.PaintItem, this::paintProgress);
        lines.onOpen(line -> Projects.current().ifPresent(project -> project.reveal(idOf(line))));
    }

    Control control() {
        return lines.control();
    }

    /** Those that failed come first. */
    void show(List<ObjectLine> shown) {
        lines.show(shown.stream()
                .sorted(Comparator.comparing(line -> line.state() != ObjectLine.State.FAILED))
                .toList());
    }

    Optional<ElementId.OfTable> selected() {
        return lines.selected().map(ObjectList::idOf);
    }

    private static ElementId.OfTable idOf(ObjectLine line) {
        return new ElementId.OfTable(line.track().schema(), line.track().object());
    }

    static String nameOf(ObjectLine line) {
        boolean alone = Projects.current()
                .filter(project -> project.figures().schemas().size() == 1)
                .isPresent();
        return alone ? line.track().object() : line.name();
    }

    private static Icons iconOf(ObjectLine line) {
        return switch (line.state()) {
            case WAITING -> Icons.TABLE;
            case WORKING -> Icons.LOAD;
            case READY, LOADED -> Icons.OK;
            case FAILED -> Icons.ERROR;
            case NOT_PUBLISHED -> Icons.STOP;
        };
    }

    private static String phaseOf(ObjectLine line) {
        return switch (line.state()) {
            case WAITING -> "Waiting";
            case WORKING -> line.phase().orElseThrow().activity().title();
            case READY -> "Ready";
            case LOADED -> "Loaded";
            case FAILED -> "Failed";
            case NOT_PUBLISHED -> "Not published";
        };
    }

    private static String figure(ObjectLine line, ToLongFunction<ObjectResult> figure) {
        return line.loaded()
                .map(result -> Wording.number(figure.applyAsLong(result)))
                .orElse("");
    }

    /** What an incremental load or a purge did. */
    private static String changesOf(ObjectLine line) {
        return line.loaded()
                .flatMap(ObjectResult::delta)
                .map(delta -> {
                    String counts = Stream.of(
                                    counted(delta.added(), "added"),
                                    counted(delta.replaced(), "replaced"),
                                    counted(delta.removed(), "removed"))
                            .flatMap(Optional::stream)
                            .collect(Collectors.joining(", "));
                    return (counts.isEmpty() ? "none" : counts) + "; " + figure(line, ObjectResult::rows) + " in all";
                })
                .orElse("");
    }

    private static Optional<String> counted(long rows, String fate) {
        return rows == 0 ? Optional.empty() : Optional.of(Wording.number(rows) + " " + fate);
    }

    private void paintProgress(Event event) {
        Table table = lines.table();
        int row = event.index == PHASE_COLUMN ? table.indexOf((TableItem) event.item) : -1;
        if (row >= 0 && isReading(lines.values().get(row))) {
            int width = table.getColumn(PHASE_COLUMN).getWidth() - 4 * BAR_HEIGHT;
            int top = event.y + event.height - BAR_HEIGHT;
            event.gc.setBackground(Palette.BORDER.color());
            event.gc.fillRectangle(event.x, top, width, BAR_HEIGHT);
            event.gc.setBackground(Palette.ACCENT.color());
            event.gc.fillRectangle(
                    event.x, top, (int) (width * lines.values().get(row).track().fraction()), BAR_HEIGHT);
        }
    }

    private static boolean isReading(ObjectLine line) {
        return line.state() == ObjectLine.State.WORKING
                && line.phase().orElseThrow().activity().compareTo(Span.Activity.LOAD) < 0;
    }
}
