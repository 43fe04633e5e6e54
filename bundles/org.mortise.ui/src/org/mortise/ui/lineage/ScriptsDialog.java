package org.mortise.ui.lineage;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mortise.lineage.sql.Dialect;
import org.mortise.ui.forms.parts.FieldsDialog;
import org.mortise.ui.look.Banner;
import org.mortise.ui.session.Projects;

/** Asks for a folder of SQL scripts, and their dialect. */
final class ScriptsDialog extends FieldsDialog {
    private final Consumer<Origin> onAdded;
    private Text folder;
    private Combo dialect;

    ScriptsDialog(Shell parent, Consumer<Origin> onAdded) {
        super(parent, "Add Scripts", "Add", WIDE);
        this.onAdded = onAdded;
    }

    @Override
    protected String introduction() {
        return "The SQL files in and below the folder are read, and never run.";
    }

    @Override
    protected void createFields(Composite parent) {
        folder = pathField("&Folder:", _ -> new DirectoryDialog(getShell()).open());
        dialect = choice("&Dialect:", Stream.of(Dialect.values()).map(Dialect::word));
    }

    @Override
    protected boolean isComplete() {
        return !folder.getText().isBlank();
    }

    @Override
    protected void okPressed() {
        Optional<Origin> chosen =
                path().map(path -> new Origin.Folder(path, Dialect.values()[dialect.getSelectionIndex()]));
        if (chosen.isEmpty()) {
            tell(
                    Banner.Tone.ERROR,
                    "There is no such folder. A relative path starts from " + Projects.startFolder() + ".");
            return;
        }
        super.okPressed();
        onAdded.accept(chosen.get());
    }

    private Optional<Path> path() {
        try {
            return Optional.of(Projects.startFolder()
                            .resolve(folder.getText().strip())
                            .toAbsolutePath()
                            .normalize())
                    .filter(Files::exists);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }
}
