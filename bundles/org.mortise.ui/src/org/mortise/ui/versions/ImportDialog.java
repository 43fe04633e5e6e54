package org.mortise.ui.versions;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mortise.model.MortiseException;
import org.mortise.service.Call;
import org.mortise.service.versions.ExchangeFiles;
import org.mortise.service.versions.ExchangeFormat;
import org.mortise.service.versions.ImportRequest;
import org.mortise.service.versions.ImportResult;
import org.mortise.service.versions.SchemaExistsException;
import org.mortise.ui.forms.parts.Parts;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Banner.Tone;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.DesignerProject;

/** Takes exported schemas into a project, as drafts, so that saving them shows what that costs. */
final class ImportDialog extends Dialog {
    private final DesignerProject project;
    private Text file;
    private Button overwrite;
    private Banner failure;

    ImportDialog(Shell parent, DesignerProject project) {
        super(parent);
        this.project = project;
    }

    static FileDialog chooser(Shell parent, int style, String title) {
        FileDialog dialog = new FileDialog(parent, style);
        dialog.setText(title);
        dialog.setFilterExtensions(new String[] {
            Stream.of(ExchangeFormat.values())
                    .map(format -> "*" + format.extension())
                    .collect(Collectors.joining(";"))
        });
        return dialog;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Import Schemas");
        Composite area = (Composite) super.createDialogArea(parent);
        new Label(area, SWT.NONE)
                .setText("An exported .zip, or a .schema file. Its schemas come in as drafts, with their layouts.");
        Composite row = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        new Label(row, SWT.NONE).setText("&File:");
        file = Parts.fillCell(new Text(row, SWT.BORDER));
        file.addListener(
                SWT.Modify,
                _ -> getButton(IDialogConstants.OK_ID)
                        .setEnabled(!file.getText().isBlank()));
        Button browse = new Button(row, SWT.PUSH);
        browse.setText("&Browse…");
        browse.addListener(
                SWT.Selection,
                _ -> Optional.ofNullable(chooser(getShell(), SWT.OPEN, "Choose an Export")
                                .open())
                        .ifPresent(file::setText));
        overwrite = new Button(area, SWT.CHECK);
        overwrite.setText("&Overwrite schemas of the same names, which keep their history");
        failure = new Banner(area);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "Import", true).setEnabled(false);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected void okPressed() {
        if (!project.saveFiles()) {
            return;
        }
        String typed = file.getText().strip();
        boolean replaces = overwrite.getSelection();
        getButton(IDialogConstants.OK_ID).setEnabled(false);
        new Background(getShell(), "Importing")
                .run(call -> importFrom(call, typed, replaces), this::finish, this::fail);
    }

    private ImportResult importFrom(Call call, String typed, boolean replaces) {
        Path path = project.folder().resolve(typed);
        ExchangeFormat format = ExchangeFormat.of(path);
        try {
            return project.service()
                    .versions()
                    .importSchemas(call, new ImportRequest(ExchangeFiles.read(path, format), format, replaces, false));
        } catch (SchemaExistsException taken) {
            throw new MortiseException(
                    "the project already has " + taken.schema() + "; tick Overwrite to replace it", taken);
        }
    }

    private void finish(ImportResult result) {
        close();
        project.refresh();
        project.open(result.schemas().getFirst().fileName());
    }

    private void fail(String reason) {
        failure.show(Tone.ERROR, Wording.sentence(reason.lines().findFirst().orElse("")));
        getButton(IDialogConstants.OK_ID).setEnabled(true);
        getShell().setSize(getShell().computeSize(getShell().getClientArea().width, SWT.DEFAULT));
    }
}
