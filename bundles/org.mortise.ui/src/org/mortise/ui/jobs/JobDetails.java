package org.mortise.ui.jobs;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Projects;

/** The errors and the tables of one entry of the history. */
final class JobDetails {
    private static final int STATUS_COLUMN = 1;
    private static final int BAR_HEIGHT = 3;

    private final Banner banner;
    private final ErrorList errors;
    private final RowList<TableLine> tables;

    JobDetails(Composite parent) {
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(pane);
        banner = new Banner(pane);
        errors = new ErrorList(pane);
        tables = new RowList<TableLine>(pane, "Tables of the job", SWT.NONE)
                .text("Table", 1, JobDetails::nameOf)
                .withIcon(line -> Optional.of(line.state().icon()))
                .fixed("Status", 12, TableLine::status)
                .number("Rows", 10, TableLine::rowsText)
                .number(
                        "Collapsed",
                        9,
                        line -> line.result()
                                .map(found -> Wording.number(found.collapsed()))
                                .orElse(""))
                .number(
                        "Time",
                        7,
                        line -> line.result()
                                .map(ObjectResult::time)
                                .filter(time -> !time.isZero())
                                .map(Wording::duration)
                                .orElse(""))
                .text("Changes", 1, TableLine::changes);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tables.control());
        tables.table().addListener(SWT.PaintItem, this::paintProgress);
        tables.onOpen(line -> Projects.current().ifPresent(project -> project.reveal(line.table())));
    }

    private static String nameOf(TableLine line) {
        boolean alone = Projects.current()
                .filter(project -> project.figures().schemas().size() == 1)
                .isPresent();
        return (alone ? "" : line.table().schema() + ".") + line.table().table();
    }

    Optional<ElementId.OfTable> selectedTable() {
        return tables.selected().map(TableLine::table);
    }

    void show(Optional<Entry> entry) {
        tables.show(entry.map(Entry::tables).orElse(List.of()));
        Optional<Job> job = entry.filter(Entry.Past.class::isInstance).map(past -> ((Entry.Past) past).job());
        errors.show(job);
        Optional<String> sentence =
                entry.isEmpty() ? Optional.of(invitation()) : job.flatMap(JobDetails::explanationOf);
        sentence.ifPresentOrElse(words -> banner.show(Banner.Tone.INFO, words), banner::hide);
        tables.control().setVisible(!tables.values().isEmpty());
    }

    private static String invitation() {
        return Projects.current().isEmpty()
                ? "Open a project to see its jobs."
                : "Nothing has been loaded yet. A load reads the sources and indexes the joins.";
    }

    private static Optional<String> explanationOf(Job job) {
        String unchanged = " It published nothing, so the data stayed as it was.";
        return switch (job.status()) {
            case RUNNING -> Optional.of("This job runs in another program, started by " + job.user() + ".");
            case STOPPED -> Optional.of("This job was stopped." + unchanged);
            case ABORTED -> Optional.of("The program that ran this job ended before it did." + unchanged);
            case FAILED -> Optional.of("This job failed." + unchanged);
            case SUCCEEDED, FINISHED_WITH_ERRORS ->
                Optional.of("This job fitted the stored data to a newly saved version. It read no source, and "
                                + (job.objects().isEmpty()
                                        ? "had nothing to compute."
                                        : "computed what is listed here."))
                        .filter(_ -> job.kind() == Job.Kind.MODEL_UPDATE);
        };
    }

    private void paintProgress(Event event) {
        Table table = tables.table();
        int row = event.index == STATUS_COLUMN ? table.indexOf((TableItem) event.item) : -1;
        if (row >= 0) {
            tables.values().get(row).progress().ifPresent(done -> {
                int width = table.getColumn(STATUS_COLUMN).getWidth() - 4 * BAR_HEIGHT;
                int top = event.y + event.height - BAR_HEIGHT;
                event.gc.setBackground(Palette.BORDER.color());
                event.gc.fillRectangle(event.x, top, width, BAR_HEIGHT);
                event.gc.setBackground(Palette.ACCENT.color());
                event.gc.fillRectangle(event.x, top, (int) (width * done), BAR_HEIGHT);
            });
        }
    }
}
