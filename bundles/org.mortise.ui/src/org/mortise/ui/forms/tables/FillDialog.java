package org.mortise.ui.forms.tables;

import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.service.impact.Fill;
import org.mortise.ui.forms.parts.Parts;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;

/** Asks for a file whose rows go into a managed table. */
final class FillDialog extends Dialog {
    private static final int WIDTH = 560;

    private final DesignerProject project;
    private final Table table;
    private Text file;
    private Text options;
    private Button append;

    FillDialog(DesignerProject project, Table table) {
        super(Editors.shell());
        this.project = project;
        this.table = table;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Fill " + table.getName());
        Composite area = Parts.column(parent);
        GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, SWT.DEFAULT).applyTo(area);
        Composite fields = Parts.row(area, 3);
        ((GridLayout) fields.getLayout()).marginTop = Parts.MARGIN;
        new Label(fields, SWT.NONE).setText("&File");
        file = Parts.fillCell(new Text(fields, SWT.BORDER));
        Button browse = new Button(fields, SWT.PUSH);
        browse.setText("&Browse…");
        browse.addListener(SWT.Selection, _ -> browse());
        new Label(fields, SWT.NONE).setText("&Read options");
        options = Parts.spanSheet(new Text(fields, SWT.BORDER));
        options.setMessage("Detected; or, for example, date 'dd.MM.yyyy'");
        boolean keyed = !Schemas.keyOf(table).isEmpty();
        Button upsert = way(fields, "&Upsert: a row replaces the one that has its key");
        append =
                way(fields, keyed ? "&Append: a key that is there already is an error" : "&Append: all rows are added");
        upsert.setEnabled(keyed);
        (keyed ? upsert : append).setSelection(true);
        file.addListener(
                SWT.Modify,
                _ -> getButton(IDialogConstants.OK_ID)
                        .setEnabled(!file.getText().isBlank()));
        file.setFocus();
        return area;
    }

    private static Button way(Composite fields, String label) {
        new Label(fields, SWT.NONE);
        Button button = Parts.spanSheet(new Button(fields, SWT.RADIO));
        button.setText(label);
        return button;
    }

    private void browse() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setText("Choose a File");
        dialog.setFilterPath(project.folder().toString());
        Optional.ofNullable(dialog.open()).ifPresent(file::setText);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "Fill", true).setEnabled(false);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected void okPressed() {
        ElementId id = ElementId.of(table);
        Fill fill = new Fill(Operations.spell(id), file.getText().strip(), options.getText(), append.getSelection());
        super.okPressed();
        project.operations()
                .run("Filling", id, call -> project.service().impacts().fill(call, fill));
    }
}
