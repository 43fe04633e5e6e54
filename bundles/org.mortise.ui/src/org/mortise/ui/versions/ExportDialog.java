package org.mortise.ui.versions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.mortise.interchange.ddl.DdlWriter;
import org.mortise.lineage.sql.Dialect;
import org.mortise.service.versions.ExchangeFiles;
import org.mortise.service.versions.ExchangeFormat;
import org.mortise.service.versions.ExportRequest;
import org.mortise.service.versions.RevisionId;
import org.mortise.ui.session.DesignerProject;

/** Writes a revision of one schema, or of all, for Mortise or for another tool. */
final class ExportDialog extends ExchangeDialog {
    private final String schema;
    private final RevisionId revision;
    private final Consumer<String> onDone;
    private Combo format;
    private Combo dialect;

    /** @param schema empty for all */
    ExportDialog(Shell parent, DesignerProject project, String schema, RevisionId revision, Consumer<String> onDone) {
        super(
                parent,
                project,
                schema.isEmpty() ? "Export Schemas" : "Export " + Titles.capital(revision.words()),
                "Export");
        this.schema = schema;
        this.revision = revision;
        this.onDone = onDone;
    }

    @Override
    protected String introduction() {
        return (schema.isEmpty()
                        ? "All schemas, as their files now are"
                        : Titles.capital(revision.words()) + " of " + schema)
                + ", without data.";
    }

    @Override
    protected void createFields(Composite parent) {
        format = choice(
                "F&ormat:",
                Stream.of(ExchangeFormat.values()).map(each -> each.title() + " (" + each.extension() + ")"));
        dialect = choice("&Dialect:", DdlWriter.DIALECTS.stream().map(Dialect::word));
        dialect.setEnabled(false);
        createFileField(SWT.SAVE, List.of(ExchangeFormat.values()));
        file.setText((schema.isEmpty() ? "schemas" : schema + "-" + revision) + chosen().extension());
        format.addListener(SWT.Selection, _ -> {
            dialect.setEnabled(chosen() == ExchangeFormat.DDL);
            file.setText(file.getText().strip().replaceFirst("\\.\\w*$", "") + chosen().extension());
        });
        file.addListener(
                SWT.Modify,
                _ -> ExchangeFormat.find(file.getText().strip()).ifPresent(named -> {
                    format.select(named.ordinal());
                    dialect.setEnabled(named == ExchangeFormat.DDL);
                }));
    }

    private ExchangeFormat chosen() {
        return ExchangeFormat.values()[format.getSelectionIndex()];
    }

    @Override
    protected void okPressed() {
        Path path = project.startFolder().resolve(file.getText().strip());
        if (!project.saveFiles()
                || Files.exists(path)
                        && !MessageDialog.openConfirm(getShell(), "Replace the File", path + " exists. Replace it?")) {
            return;
        }
        ExportRequest request = new ExportRequest(schema, revision, chosen(), Dialect.named(dialect.getText()));
        run(
                call -> ExchangeFiles.write(project.service().versions().export(call, request), path, project.folder()),
                this::report);
    }

    private String report(List<Path> files) {
        String done = "Exported to " + files.stream().map(Path::toString).collect(Collectors.joining(" and ")) + ".";
        onDone.accept(done);
        return done;
    }
}
