package org.mortise.ui.jobs;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.service.jobs.ObjectLine;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Wording;
import org.mortise.ui.rejects.RejectsDialog;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Projects;

/** The errors, the objects and the timeline of one job. */
final class JobDetails {
    private static final int MOST_LINKS = 3;

    private final Banner banner;
    private final Banner rejects;
    private final ErrorList errors;
    private final CTabFolder tabs;
    private final ObjectList objects;
    private final TimelineList timeline;

    JobDetails(Composite parent) {
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(pane);
        banner = new Banner(pane);
        rejects = new Banner(pane);
        errors = new ErrorList(pane);
        tabs = new CTabFolder(pane, SWT.FLAT | SWT.BOTTOM);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tabs);
        objects = new ObjectList(tabs);
        timeline = new TimelineList(tabs);
        addTab("Figures", objects.control());
        addTab("Timeline", timeline.control());
        tabs.setSelection(0);
    }

    private void addTab(String title, Control content) {
        CTabItem tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(title);
        tab.setControl(content);
    }

    Optional<ElementId.OfTable> selectedTable() {
        return objects.selected();
    }

    void show(Optional<Job> job) {
        List<ObjectLine> lines = job.map(ObjectLine::of).orElse(List.of());
        objects.show(lines);
        job.ifPresent(shown -> timeline.show(shown, lines));
        errors.show(job.filter(shown -> shown.error().isPresent()));
        Optional<String> sentence = job.isEmpty() ? Optional.of(invitation()) : job.flatMap(JobLook::explanation);
        sentence.ifPresentOrElse(words -> banner.show(Banner.Tone.INFO, words), banner::hide);
        showRejects(job.filter(shown -> shown.status().hasPublished())
                .map(Job::objects)
                .orElse(List.of()));
        tabs.setVisible(!lines.isEmpty()
                || job.filter(shown -> !shown.course().spans().isEmpty()).isPresent());
    }

    private void showRejects(List<ObjectResult> results) {
        long rows = results.stream().mapToLong(ObjectResult::rejected).sum();
        if (rows == 0) {
            rejects.hide();
            return;
        }
        rejects.show(
                Banner.Tone.WARNING,
                "This job set " + Wording.count(rows, "bad row") + " aside.",
                results.stream()
                        .filter(result -> result.rejected() > 0)
                        .limit(MOST_LINKS)
                        .map(result -> new Banner.Action(
                                "Rejects of " + result.object(),
                                () -> Projects.current()
                                        .ifPresent(project ->
                                                RejectsDialog.open(project, result.schema(), result.object()))))
                        .toList());
    }

    private static String invitation() {
        return Projects.current().isEmpty()
                ? "Open a project to see its jobs."
                : "Nothing has been loaded yet. A load reads the sources and indexes the joins.";
    }
}
