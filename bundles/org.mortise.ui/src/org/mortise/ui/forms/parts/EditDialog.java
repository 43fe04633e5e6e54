package org.mortise.ui.forms.parts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.SchemaSession;

/** A dialog that ends in one edit of the schema. If that is refused, it stays open and says why. */
public abstract class EditDialog extends Dialog {
    private final SchemaSession session;
    private final String title;
    private final String action;
    private final int width;
    private Banner refusal;

    /** @param action the label of the button that makes the edit */
    protected EditDialog(SchemaSession session, String title, String action, int width) {
        super(Editors.shell());
        this.session = session;
        this.title = title;
        this.action = action;
        this.width = width;
    }

    /** @param area a {@link Parts#column} */
    protected abstract void fill(Composite area);

    /** Asks for the changes. The model may be newer than the one that the dialog was opened on. */
    protected abstract void change(SchemaEdits edits, ProjectModel model);

    /** What to show once the edit is made. */
    protected Optional<ElementId> result() {
        return Optional.empty();
    }

    protected final SchemaSession session() {
        return session;
    }

    @Override
    protected final boolean isResizable() {
        return true;
    }

    @Override
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(title);
        Composite area = Parts.column(parent);
        ((GridLayout) area.getLayout()).marginTop = Parts.MARGIN / 2;
        GridDataFactory.fillDefaults().grab(true, true).hint(width, SWT.DEFAULT).applyTo(area);
        fill(area);
        refusal = new Banner(area);
        return area;
    }

    /** The parts of the forms come with the ground of a page, on which a dialog's fields would not show. */
    @Override
    protected final Control createContents(Composite parent) {
        Control contents = super.createContents(parent);
        paintGround(contents);
        return contents;
    }

    private static void paintGround(Control control) {
        if (control.getClass() == Composite.class) {
            Palette.paint(control, Palette.TEXT, Palette.SURFACE);
            Stream.of(((Composite) control).getChildren()).forEach(EditDialog::paintGround);
        } else if (control instanceof Label) {
            control.setBackground(Palette.SURFACE.color());
        }
    }

    protected static void explain(Composite area, String text) {
        Parts.fillCell(Parts.note(Parts.row(area, 1))).setText(text);
    }

    protected static Button button(Composite parent, String label, Runnable onPress) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, _ -> onPress.run());
        return button;
    }

    @Override
    protected final void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, action, true).setEnabled(!session.isReadOnly());
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected final void okPressed() {
        Optional<ElementId> made = result();
        Function<ProjectModel, Map<String, List<TextEdit>>> change = model -> {
            SchemaEdits edits = new SchemaEdits(model.parsed());
            if (getShell() != null) {
                change(edits, model);
            }
            return edits.edits();
        };
        getButton(IDialogConstants.OK_ID).setEnabled(false);
        session.edit(title, change, this::refuse).thenAccept(done -> {
            if (done && getShell() != null) {
                close();
                made.ifPresent(session::reveal);
            }
        });
    }

    private void refuse(String sentence) {
        if (getShell() != null) {
            refusal.show(Banner.Tone.ERROR, Wording.sentence(sentence));
            getButton(IDialogConstants.OK_ID).setEnabled(true);
            grow();
        }
    }

    /** Makes the window as high as its content has become. */
    protected final void grow() {
        Point size = getShell().getSize();
        getShell().setSize(size.x, Math.max(size.y, getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true).y));
    }
}
