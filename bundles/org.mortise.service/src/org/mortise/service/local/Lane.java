package org.mortise.service.local;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.mortise.loader.Phase;
import org.mortise.loader.TableResult;
import org.mortise.loader.Wait;
import org.mortise.loader.Work;
import org.mortise.model.LoadType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Table;
import org.mortise.store.Course;
import org.mortise.store.Span;
import org.mortise.store.Span.Activity;
import org.mortise.store.Track;

/** One table's part of a {@link Timeline}, which guards it. */
final class Lane {
    private static final int MOST_NAMES = 3;
    /** Below this, a table had a core as soon as the job could hand it one. */
    private static final Duration NOTICEABLE = Duration.ofMillis(10);

    private final Table table;
    private final List<Span> spans = new ArrayList<>();
    /** What it does or will do next. Null while the job has no work for it. */
    private Activity work;

    private double fraction;
    private long read;
    private TableResult result;

    Lane(Table table, Instant begun) {
        this.table = table;
        waitFrom(begun);
    }

    void waitFrom(Instant begun) {
        spans.clear();
        spans.add(new Span(Activity.CORE, "", begun, Optional.empty()));
    }

    void expect(Work asked) {
        if (asked instanceof Work.Load(LoadType type) && (type == LoadType.STAGING || type == LoadType.PURGE)) {
            work = Activity.LOAD;
        } else {
            work = table instanceof DerivedTable ? Activity.ENRICHMENT : Activity.EXTRACTION;
        }
    }

    private boolean isWaiting() {
        return spans.size() == 1
                && spans.getFirst().ended().isEmpty()
                && spans.getFirst().activity().isWait();
    }

    void block(Wait wait) {
        if (isWaiting()) {
            String names =
                    wait.tables().stream().limit(MOST_NAMES).map(Table::getName).collect(Collectors.joining(", "));
            int more = wait.tables().size() - MOST_NAMES;
            spans.set(
                    0,
                    new Span(
                            wait.byLoadOrder() ? Activity.LOAD_ORDER : Activity.DEPENDENCY,
                            more > 0 ? names + " and " + more + " more" : names,
                            spans.getFirst().started(),
                            Optional.empty()));
        }
    }

    void release(Wait wait) {
        if (isWaiting()) {
            block(wait);
            turnTo(Activity.CORE);
        }
    }

    void start(Work asked) {
        expect(asked);
        result = null;
        turnTo(work);
    }

    void advance(Phase phase, double done, long rows) {
        if (phase == Phase.READING) {
            fraction = done;
            read = rows;
        } else if (phase == Phase.BUILDING && work != Activity.LOAD) {
            work = Activity.LOAD;
            turnTo(work);
        }
    }

    void end(TableResult outcome) {
        closeLast(Instant.now());
        work = Activity.POST_LOAD;
        result = outcome;
        if (outcome instanceof TableResult.Loaded loaded) {
            fraction = 1;
            read = loaded.read();
        }
    }

    private void turnTo(Activity next) {
        Instant now = Instant.now();
        closeLast(now);
        spans.add(new Span(next, "", now, Optional.empty()));
    }

    private void closeLast(Instant now) {
        if (!spans.isEmpty()) {
            Span last = spans.removeLast().endedAt(now);
            if (last.activity() != Activity.CORE || last.length(now).compareTo(NOTICEABLE) >= 0) {
                spans.add(last);
            }
        }
    }

    boolean isShown() {
        return work != null;
    }

    List<Span> spans() {
        return spans;
    }

    Optional<TableResult> result() {
        return Optional.ofNullable(result);
    }

    Course.Phase phase() {
        return Course.Phase.valueOf(work.name());
    }

    Track track() {
        return new Track(
                Schemas.schemaOf(table).getName(),
                table.getName(),
                fraction,
                read,
                result instanceof TableResult.Loaded loaded ? OptionalLong.of(loaded.bytes()) : OptionalLong.empty(),
                spans);
    }
}
