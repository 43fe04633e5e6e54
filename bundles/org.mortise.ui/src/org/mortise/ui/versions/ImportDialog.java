package org.mortise.ui.versions;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mortise.lineage.sql.Dialect;
import org.mortise.model.MortiseException;
import org.mortise.service.Call;
import org.mortise.service.versions.DraftStatus;
import org.mortise.service.versions.ExchangeFiles;
import org.mortise.service.versions.ExchangeFormat;
import org.mortise.service.versions.ForeignOptions;
import org.mortise.service.versions.ImportRequest;
import org.mortise.service.versions.ImportResult;
import org.mortise.service.versions.SchemaExistsException;
import org.mortise.ui.session.DesignerProject;

/** Takes schemas into a project, as drafts, so that saving them shows what that costs. */
final class ImportDialog extends ExchangeDialog {
    private Text name;
    private Combo dialect;
    private Text source;
    private Button overwrite;

    ImportDialog(Shell parent, DesignerProject project) {
        super(parent, project, "Import Schemas", "Import");
    }

    @Override
    protected String introduction() {
        return "An exported .zip or .schema file, SQL DDL (.sql) or DBML (.dbml). Its schemas come in as drafts.";
    }

    @Override
    protected void createFields(Composite parent) {
        createFileField(
                SWT.OPEN,
                Stream.of(ExchangeFormat.values())
                        .filter(ExchangeFormat::canBeImported)
                        .toList());
        name = field("&Schema:", SWT.NONE);
        name.setMessage("Named after the file");
        dialect = choice(
                "&Dialect:",
                Stream.concat(
                        Stream.of("by the text"), Stream.of(Dialect.values()).map(Dialect::word)));
        source = field("&Read from:", SWT.NONE);
        source.setMessage("A JDBC URL; without one the tables are managed");
        overwrite = option("", "&Overwrite schemas of the same names, which keep their history", SWT.CHECK);
        file.addListener(
                SWT.Modify,
                _ -> Stream.of(name, dialect, source)
                        .forEach(field ->
                                field.setEnabled(!file.getText().strip().matches("(?i).*\\.(zip|schema)"))));
    }

    @Override
    protected void okPressed() {
        if (!project.saveFiles()) {
            return;
        }
        String typed = file.getText().strip();
        boolean replaces = overwrite.getSelection();
        ForeignOptions options = new ForeignOptions(
                given(name),
                dialect.getSelectionIndex() == 0 ? Optional.empty() : Optional.of(Dialect.named(dialect.getText())),
                given(source));
        run(call -> importFrom(call, typed, replaces, options), this::show);
    }

    private static Optional<String> given(Text field) {
        return Optional.of(field.getText().strip()).filter(text -> !text.isEmpty());
    }

    private ImportResult importFrom(Call call, String typed, boolean replaces, ForeignOptions options) {
        Path path = project.startFolder().resolve(typed);
        ExchangeFormat format = ExchangeFormat.of(path);
        try {
            return project.service()
                    .versions()
                    .importSchemas(
                            call,
                            new ImportRequest(ExchangeFiles.read(path, format), format, replaces, false, options));
        } catch (SchemaExistsException taken) {
            throw new MortiseException(
                    "the project already has " + taken.schema() + "; tick Overwrite to replace it", taken);
        }
    }

    private String show(ImportResult result) {
        project.refresh();
        project.open(result.schemas().getFirst().fileName());
        return "Imported " + result.schemas().stream().map(DraftStatus::schema).collect(Collectors.joining(", ")) + ".";
    }
}
