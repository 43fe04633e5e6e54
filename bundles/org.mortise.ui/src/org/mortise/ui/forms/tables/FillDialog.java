package org.mortise.ui.forms.tables;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.service.impact.Fill;
import org.mortise.ui.forms.parts.FieldsDialog;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;

/** Asks for a file whose rows go into a managed table. */
final class FillDialog extends FieldsDialog {
    private final DesignerProject project;
    private final Table table;
    private Text file;
    private Text options;
    private Button append;

    FillDialog(DesignerProject project, Table table) {
        super(Editors.shell(), "Fill " + table.getName(), "Fill", WIDE);
        this.project = project;
        this.table = table;
    }

    @Override
    protected void createFields(Composite parent) {
        file = pathField("&File:", _ -> browse());
        options = field("&Read options:", SWT.NONE);
        options.setMessage("Detected; or, for example, date 'dd.MM.yyyy'");
        boolean keyed = !Schemas.keyOf(table).isEmpty();
        Button upsert = option("", "&Upsert: a row replaces the one that has its key", SWT.RADIO);
        append = option(
                "",
                keyed ? "&Append: a key that is there already is an error" : "&Append: all rows are added",
                SWT.RADIO);
        upsert.setEnabled(keyed);
        (keyed ? upsert : append).setSelection(true);
    }

    private String browse() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setText("Choose a File");
        dialog.setFilterPath(project.startFolder().toString());
        return dialog.open();
    }

    @Override
    protected boolean isComplete() {
        return !file.getText().isBlank();
    }

    @Override
    protected void okPressed() {
        ElementId id = ElementId.of(table);
        String path = project.startFolder().resolve(file.getText().strip()).toString();
        Fill fill = new Fill(Operations.spell(id), path, options.getText(), append.getSelection());
        super.okPressed();
        project.operations()
                .run("Filling", id, call -> project.service().impacts().fill(call, fill));
    }
}
