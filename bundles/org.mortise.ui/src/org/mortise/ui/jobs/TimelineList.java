package org.mortise.ui.jobs;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.mortise.service.jobs.ObjectLine;
import org.mortise.service.jobs.TimeScale;
import org.mortise.store.Job;
import org.mortise.store.Span;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;

/** Where a job's time went: a lane of bars for the job as a whole, and one for each object. */
final class TimelineList {
    private static final int BAR_COLUMN = 2;
    private static final int MARGIN = 4;
    private static final int NARROWEST_BAR = 2;
    private static final int MOST_IN_TOOLTIP = 12;

    private record Lane(String name, List<Span> spans) {}

    private final RowList<Lane> lanes;
    private TimeScale scale;

    TimelineList(Composite parent) {
        lanes = new RowList<Lane>(parent, "Timeline of the job", SWT.NONE)
                .text("Table", 1, 11, Lane::name)
                .text("Waited for", 3, this::waitsOf)
                .text("Timeline", 4, _ -> "");
        lanes.table().addListener(SWT.PaintItem, this::paint);
        lanes.table().addListener(SWT.MouseMove, this::explain);
    }

    Control control() {
        return lanes.control();
    }

    void show(Job job, List<ObjectLine> objects) {
        scale = TimeScale.of(job, Instant.now());
        lanes.table().getColumn(BAR_COLUMN).setText("Timeline of " + Wording.duration(scale.length()));
        lanes.show(Stream.concat(
                        Stream.of(new Lane("The job", job.course().spans())),
                        objects.stream()
                                .map(line -> new Lane(
                                        ObjectList.nameOf(line), line.track().spans())))
                .filter(lane -> !lane.spans().isEmpty())
                .toList());
    }

    private String waitsOf(Lane lane) {
        return lane.spans().stream()
                .filter(span -> span.activity().isWait())
                .map(span -> causeOf(span) + ", " + timeOf(span))
                .collect(Collectors.joining("; "));
    }

    private static String causeOf(Span wait) {
        if (wait.activity() == Span.Activity.CORE) {
            return "a free core";
        }
        return wait.detail() + (wait.activity() == Span.Activity.LOAD_ORDER ? " (load order)" : "");
    }

    private String timeOf(Span span) {
        Duration time = span.length(scale.end());
        return time.toSeconds() == 0 ? time.toMillis() + " ms" : Wording.duration(time);
    }

    private void explain(Event event) {
        Table table = lanes.table();
        TableItem item = table.getItem(new Point(event.x, event.y));
        String text = item == null
                ? ""
                : Wording.literal(lanes.values().get(table.indexOf(item)).spans().stream()
                        .limit(MOST_IN_TOOLTIP)
                        .map(span -> span.words() + ": " + timeOf(span))
                        .collect(Collectors.joining("\n")));
        if (!text.equals(table.getToolTipText())) {
            table.setToolTipText(text);
        }
    }

    private void paint(Event event) {
        Table table = lanes.table();
        int row = event.index == BAR_COLUMN ? table.indexOf((TableItem) event.item) : -1;
        if (row < 0) {
            return;
        }
        int width = table.getColumn(BAR_COLUMN).getWidth() - 4 * MARGIN;
        for (Span span : lanes.values().get(row).spans()) {
            int left = (int) (width * scale.from(span));
            int length = Math.max(NARROWEST_BAR, (int) (width * scale.to(span)) - left);
            paintBar(event.gc, span, new Rectangle(event.x + left, event.y + 2, length, event.height - MARGIN));
        }
    }

    /** A bar says what it is wherever that fits, so that colour is not all that tells them apart. */
    private static void paintBar(GC gc, Span span, Rectangle bar) {
        gc.setBackground(colorOf(span.activity()));
        gc.fillRectangle(bar);
        boolean waits = span.activity().isWait();
        String label = waits && span.activity() != Span.Activity.QUEUE
                ? "Waiting"
                : span.activity().title();
        Point size = gc.textExtent(label);
        if (size.x + 2 * MARGIN <= bar.width) {
            gc.setForeground((waits ? Palette.MUTED : Palette.BACKGROUND).color());
            gc.drawText(label, bar.x + MARGIN, bar.y + (bar.height - size.y) / 2, true);
        }
    }

    private static Color colorOf(Span.Activity activity) {
        return switch (activity) {
            case QUEUE, DEPENDENCY, LOAD_ORDER, CORE -> Palette.RULE.color();
            case EXTRACTION -> Palette.ACCENT.color();
            case ENRICHMENT -> Palette.pick(0x7a4fc0, 0xb79bf0);
            case LOAD -> Palette.SUCCESS.color();
            case POST_LOAD -> Palette.WARNING.color();
            case COMMIT -> Palette.MUTED.color();
        };
    }
}
