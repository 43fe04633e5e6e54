package org.mortise.ui.forms.plans;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.dsl.edit.QueryDeclarations;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ProjectListener;
import org.mortise.ui.session.SchemaSession;

/** Lists a schema's declarations of one kind, to add, change and delete them. */
abstract class DeclarationsDialog<T extends Named> extends Dialog {
    private static final int WIDTH = 820;
    private static final int LINES = 7;

    private final SchemaSession session;
    private final String title;
    private final Class<T> kind;
    private final List<Runnable> enablers = new ArrayList<>();
    private RowList<T> list;
    private Composite buttons;
    private Banner banner;

    DeclarationsDialog(SchemaSession session, String title, Class<T> kind) {
        super(Editors.shell());
        this.session = session;
        this.title = title;
        this.kind = kind;
    }

    /** Gives the list its columns, and adds what else there is to see and do. */
    abstract void complete(Composite area, RowList<T> rows);

    abstract void edit(Optional<T> declaration);

    final SchemaSession session() {
        return session;
    }

    final Optional<T> selected() {
        return list.selected();
    }

    @Override
    protected final boolean isResizable() {
        return true;
    }

    @Override
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = (Composite) super.createDialogArea(parent);
        banner = new Banner(area);
        list = addList(area, title);
        buttons = new Composite(area, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(6).applyTo(buttons);
        BooleanSupplier editable = () -> selected().isPresent() && !session.isReadOnly();
        addButton("&New…", () -> !session.isReadOnly(), () -> edit(Optional.empty()));
        addButton("&Edit…", editable, () -> edit(selected()));
        addButton("&Delete", editable, () -> selected().map(Named::getName).ifPresent(this::delete));
        complete(area, list);
        list.onSelection(this::refresh);
        list.onOpen(declaration -> edit(Optional.of(declaration)));
        session.project().listen(area, new ProjectListener() {
            @Override
            public void parsed() {
                refresh();
            }
        });
        refresh();
        return area;
    }

    final <R> RowList<R> addList(Composite area, String name) {
        RowList<R> rows = new RowList<>(area, name, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(WIDTH, convertHeightInCharsToPixels(LINES + 2))
                .applyTo(rows.control());
        return rows;
    }

    final void addButton(String label, BooleanSupplier enabled, Runnable work) {
        Button button = new Button(buttons, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, _ -> work.run());
        enablers.add(() -> button.setEnabled(enabled.getAsBoolean()));
    }

    private void delete(String name) {
        session.edit(
                "Delete " + name,
                model -> new SchemaEdits(model.parsed())
                        .delete(QueryDeclarations.find(session.schema().orElseThrow(), kind, name).stream()
                                .toList())
                        .edits(),
                this::report);
    }

    final void report(String failure) {
        if (getShell() != null) {
            banner.show(Banner.Tone.ERROR, Wording.sentence(failure), "Close", banner::hide);
        }
    }

    void refresh() {
        String chosen = selected().map(Named::getName).orElse("");
        list.show(session.schema().stream()
                .map(Schema::eContents)
                .flatMap(List::stream)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList());
        list.select(declaration -> declaration.getName().equals(chosen));
        enablers.forEach(Runnable::run);
    }

    @Override
    protected final void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, false);
    }
}
