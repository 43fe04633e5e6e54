package org.mortise.service.jobs;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;
import org.mortise.store.Span;
import org.mortise.store.Track;

/** What a job does or did to one object, as every front end shows it. */
public record ObjectLine(State state, Track track, Optional<ObjectResult> result) {
    public enum State {
        WAITING,
        WORKING,
        /** Its rows wait for the end of the job. */
        READY,
        LOADED,
        FAILED,
        /** The job ended with nothing published. */
        NOT_PUBLISHED;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** In the job's order. */
    public static List<ObjectLine> of(Job job) {
        Map<List<String>, Track> tracks = new LinkedHashMap<>();
        job.course().tracks().forEach(track -> tracks.put(List.of(track.schema(), track.object()), track));
        Map<List<String>, ObjectLine> lines = new LinkedHashMap<>();
        tracks.forEach((name, track) -> lines.put(name, of(job, track, Optional.empty())));
        List<ObjectLine> untracked = new ArrayList<>();
        for (ObjectResult result : job.objects()) {
            List<String> name = List.of(result.schema(), result.object());
            Track track = tracks.remove(name);
            if (track == null) {
                Track none = new Track(result.schema(), result.object(), 1, 0, OptionalLong.empty(), List.of());
                untracked.add(of(job, none, Optional.of(result)));
            } else {
                lines.put(name, of(job, track, Optional.of(result)));
            }
        }
        untracked.addAll(0, lines.values());
        return untracked;
    }

    private static ObjectLine of(Job job, Track track, Optional<ObjectResult> result) {
        State state;
        if (result.flatMap(ObjectResult::error).isPresent()) {
            state = State.FAILED;
        } else if (!job.isUnfinished()) {
            state = job.status().hasPublished() ? State.LOADED : State.NOT_PUBLISHED;
        } else {
            state = openSpanOf(track)
                    .map(span -> span.activity().isWait() ? State.WAITING : State.WORKING)
                    .orElse(State.READY);
        }
        return new ObjectLine(state, track, result);
    }

    private static Optional<Span> openSpanOf(Track track) {
        return track.spans().stream().filter(span -> span.ended().isEmpty()).findFirst();
    }

    public String name() {
        return track.schema() + "." + track.object();
    }

    /** What it is doing now, or else did last. Records of format 1 do not say. */
    public Optional<Span> phase() {
        return openSpanOf(track).or(() -> track.spans().reversed().stream().findFirst());
    }

    /** Absent until it has begun to read. */
    public Optional<Long> read() {
        return Optional.of(track.read())
                .filter(_ ->
                        track.spans().stream().anyMatch(span -> !span.activity().isWait()));
    }

    /** The result, unless that is an error. */
    public Optional<ObjectResult> loaded() {
        return result.filter(found -> found.error().isEmpty());
    }

    public Optional<Long> bytes() {
        return track.bytes().stream().boxed().findFirst();
    }

    public Duration waited(Instant horizon) {
        return track.spans().stream()
                .filter(span -> span.activity().isWait())
                .map(span -> span.length(horizon))
                .reduce(Duration.ZERO, Duration::plus);
    }
}
