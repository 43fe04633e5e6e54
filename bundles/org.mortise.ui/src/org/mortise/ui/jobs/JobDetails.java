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
import org.mortise.ui.look.Banner;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Projects;

/** The errors, the objects and the timeline of one job. */
final class JobDetails {
    private final Banner banner;
    private final ErrorList errors;
    private final CTabFolder tabs;
    private final ObjectList objects;
    private final TimelineList timeline;

    JobDetails(Composite parent) {
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(pane);
        banner = new Banner(pane);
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
        tabs.setVisible(!lines.isEmpty()
                || job.filter(shown -> !shown.course().spans().isEmpty()).isPresent());
    }

    private static String invitation() {
        return Projects.current().isEmpty()
                ? "Open a project to see its jobs."
                : "Nothing has been loaded yet. A load reads the sources and indexes the joins.";
    }
}
