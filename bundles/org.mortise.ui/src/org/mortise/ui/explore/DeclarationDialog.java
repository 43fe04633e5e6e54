package org.mortise.ui.explore;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Editors;

/** Labelled fields that make a declaration. The dialog stays open, with the reason, if the schema refuses it. */
abstract class DeclarationDialog extends Dialog {
    private static final int WIDTH_IN_CHARACTERS = 76;

    private final String windowTitle;
    private Label refusal;

    DeclarationDialog(String windowTitle) {
        super(Editors.shell());
        this.windowTitle = windowTitle;
    }

    abstract void addFields(Composite area);

    /** Brings the OK button in line with the fields. */
    abstract void update();

    abstract CompletableFuture<Boolean> write(Consumer<String> onRefusal);

    @Override
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(windowTitle);
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(14, 14, 12, 0)
                .spacing(10, 6)
                .applyTo(area);
        addFields(area);
        refusal = Palette.paint(addLine(area, "\n"), Palette.ERROR, Palette.SURFACE);
        return area;
    }

    final Label addLine(Composite area, String text) {
        Label line = new Label(area, SWT.WRAP);
        line.setText(text);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(convertWidthInCharsToPixels(WIDTH_IN_CHARACTERS), SWT.DEFAULT)
                .applyTo(line);
        return line;
    }

    static Text addText(Composite area, String label, String value) {
        new Label(area, SWT.NONE).setText(label);
        Text text = placed(new Text(area, SWT.BORDER), label);
        text.setText(value);
        return text;
    }

    static <T extends Control> T placed(T field, String label) {
        field.setData("id", label.replace("&", ""));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
        return field;
    }

    @Override
    protected final void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, IDialogConstants.OK_LABEL, true);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
        update();
    }

    @Override
    protected final void okPressed() {
        getButton(OK).setEnabled(false);
        write(this::refuse).thenAccept(done -> {
            if (done) {
                close();
            }
        });
    }

    private void refuse(String reason) {
        if (!refusal.isDisposed()) {
            refusal.setText(Wording.literal(Wording.sentence(reason)));
            update();
        }
    }
}
