package org.mortise.ui.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.mortise.model.MortiseException;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.Projects;

/** File > Open Project. */
public final class OpenProjectHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        choose("Open Project");
        return null;
    }

    public static void choose(String title) {
        DirectoryDialog dialog = new DirectoryDialog(Editors.shell(), SWT.SHEET);
        dialog.setText(title);
        Projects.current()
                .ifPresent(project -> dialog.setFilterPath(project.startFolder().toString()));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(OpenProjectHandler::open);
    }

    public static void open(Path folder) {
        try {
            Projects.open(folder);
        } catch (MortiseException failure) {
            MessageDialog.openWarning(Editors.shell(), "Open Project", failure.getMessage());
        }
    }
}
