package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.service.SchemaDescription;
import org.mortise.ui.forms.parts.Command;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.forms.parts.Pane;
import org.mortise.ui.jobs.JobsView;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Banner.Tone;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Parts;
import org.mortise.ui.look.Wording;
import org.mortise.ui.rejects.RejectsDialog;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.SchemaSession;

/** Edits one table: its columns, how it is read, and what it is called. */
public final class TableEditor implements Pane {
    private final SchemaSession session;
    private final Runnable back;
    private final Composite control;
    private final Breadcrumb head;
    private final Banner failure;
    private final MarkBanner mark;
    private final Banner rejects;
    private final DriftBanner drift;
    private final TableTabs tabs;
    private Table table;

    public TableEditor(Composite parent, SchemaSession session, Runnable back) {
        this.session = session;
        this.back = back;
        control = Parts.column(parent);
        var commands = new TableCommands(session, () -> List.of(table));
        head = new Breadcrumb(
                control,
                back,
                List.of(
                        ActionBar.saveChanges(session),
                        commands.load(),
                        commands.build(),
                        commands.fill(),
                        commands.stop(),
                        Command.of("Redetect", Icons.REFRESH, this::redetect)
                                .enabledIf(() -> session.restriction().isEmpty()),
                        commands.explore()));
        failure = new Banner(control);
        mark = new MarkBanner(control, session);
        rejects = new Banner(control);
        drift = new DriftBanner(control, session);
        tabs = new TableTabs(control, session, () -> {
            commit();
            refresh();
        });
    }

    /** @param column the one to select */
    public void open(Table opened, Optional<ElementId> column) {
        commit();
        table = opened;
        tabs.open(opened, column);
        drift.open(opened);
    }

    private void redetect() {
        commit();
        drift.redetectAll();
    }

    @Override
    public Control control() {
        return control;
    }

    @Override
    public void refresh() {
        Optional<Table> present = Editing.successor(session, table);
        if (present.isEmpty()) {
            back.run();
            return;
        }
        if (!ElementId.of(table).equals(ElementId.of(present.get()))) {
            session.select(List.of(ElementId.of(present.get())));
        }
        table = present.get();
        DesignerProject project = session.project();
        LoadHistory history = LoadHistory.of(
                Schemas.schemaOf(table).getName(), project.figures().jobs());
        TableStatus status = TableStatus.of(project, table, history);
        head.show(
                table.getName(),
                project.figures()
                        .of(table)
                        .filter(_ -> status.icon() == Icons.OK)
                        .map(data -> Wording.count(data.rows(), "row")
                                + data.shownBytes()
                                        .map(size -> ", " + Wording.size(size))
                                        .orElse("") + ", loaded " + status.text())
                        .orElse(status.text()));
        history.errorOf(table)
                .ifPresentOrElse(
                        error -> failure.show(
                                Tone.ERROR,
                                "The last load failed: "
                                        + error.lines().findFirst().orElse(""),
                                "Show Jobs",
                                JobsView::open),
                        failure::hide);
        mark.show(table);
        showRejects(project);
        drift.show(table);
        tabs.show(table);
    }

    private void showRejects(DesignerProject project) {
        long count = project.figures()
                .of(table)
                .map(SchemaDescription.LoadedData::rejected)
                .orElse(0L);
        if (count == 0) {
            rejects.hide();
        } else {
            rejects.show(
                    Tone.WARNING,
                    "Loading set aside " + Wording.count(count, "bad row") + ".",
                    "Show Rejected Rows",
                    () -> RejectsDialog.open(project, Schemas.schemaOf(table).getName(), table.getName()));
        }
    }

    @Override
    public void setFocus() {
        tabs.current().setFocus();
    }

    @Override
    public void commit() {
        tabs.commit();
    }
}
