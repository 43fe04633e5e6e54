package org.mortise.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Display;
import org.mortise.service.Call;
import org.mortise.store.Job;

/** Keeps a project's records of jobs fresh, whichever program runs them. It belongs to the UI thread. */
final class JobFollower {
    private static final int PACE_IN_MILLISECONDS = 500;

    private final DesignerProject project;
    private final Consumer<List<Job>> onProgress;
    private final Background reader = new Background("Looking for new jobs");
    private final Runnable tick = this::look;
    private boolean due;
    private boolean closed;

    /** @param onProgress is given the records as long as no job has ended, after which all figures are read anew */
    JobFollower(DesignerProject project, Consumer<List<Job>> onProgress) {
        this.project = project;
        this.onProgress = onProgress;
    }

    /** Looks again soon if something runs. Nothing else would tell of a process that dies. */
    void keepFollowing() {
        if (!due && project.operations().canStop()) {
            due = true;
            Display.getCurrent().timerExec(PACE_IN_MILLISECONDS, tick);
        }
    }

    void look() {
        due = false;
        if (closed || reader.isRunning() || !project.areFiguresFresh()) {
            if (!closed) {
                due = true;
                Display.getCurrent().timerExec(PACE_IN_MILLISECONDS, tick);
            }
            return;
        }
        Figures known = project.figures();
        boolean idle = project.operations().running().isEmpty();
        reader.run(
                call -> idle && hasNewVersions(known, call) ? Optional.<List<Job>>empty() : progressSince(known, call),
                jobs -> {
                    if (project.figures() == known) {
                        jobs.ifPresentOrElse(onProgress, project::refreshFigures);
                    }
                    keepFollowing();
                },
                _ -> keepFollowing());
    }

    private boolean hasNewVersions(Figures known, Call call) {
        return !known.drafts().isEmpty()
                && !project.service().versions().status(call).equals(known.drafts());
    }

    /** Reads only the head of the history. Nothing if a job has come or ended. */
    private Optional<List<Job>> progressSince(Figures known, Call call) {
        List<Job> before = known.jobs();
        int head = 1
                + IntStream.range(0, before.size())
                        .filter(place -> before.get(place).isUnfinished())
                        .max()
                        .orElse(0);
        List<Job> now = project.service().jobs(call, head);
        boolean sameJobs = now.size() == Math.min(head, before.size())
                && IntStream.range(0, now.size())
                        .allMatch(place -> now.get(place).id()
                                        == before.get(place).id()
                                && now.get(place).status() == before.get(place).status());
        return Optional.of(IntStream.range(0, before.size())
                        .mapToObj(place -> (place < now.size() ? now : before).get(place))
                        .toList())
                .filter(_ -> sameJobs);
    }

    void close() {
        closed = true;
        reader.cancel();
    }
}
