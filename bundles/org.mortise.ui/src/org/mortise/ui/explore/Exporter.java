package org.mortise.ui.explore;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Script;
import org.mortise.service.rows.Export;
import org.mortise.service.rows.ExportFormat;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.DesignerProject;

/** Saves all rows of a query in a file, in the background. A banner follows it. */
public final class Exporter {
    private final Banner banner;
    private final Background work;
    private String folder;

    public Exporter(Composite parent) {
        banner = new Banner(parent);
        work = new Background(parent, "Exporting a result");
    }

    boolean isRunning() {
        return work.isRunning();
    }

    void ask(DesignerProject project, String query, ExportFormat format) {
        ask(project, call -> project.service().query(call, Script.of(query)), format);
    }

    public void ask(DesignerProject project, Function<Call, Answers> question, ExportFormat format) {
        FileDialog dialog = new FileDialog(banner.control().getShell(), SWT.SAVE);
        dialog.setText("Export");
        dialog.setFilterExtensions(new String[] {"*" + format.extension()});
        dialog.setFilterPath(folder == null ? project.startFolder().toString() : folder);
        dialog.setFileName("result" + format.extension());
        dialog.setOverwrite(true);
        String chosen = dialog.open();
        if (chosen == null) {
            return;
        }
        folder = dialog.getFilterPath();
        boolean complete = chosen.toLowerCase(Locale.ROOT).endsWith(format.extension());
        Path file = Path.of(complete ? chosen : chosen + format.extension());
        // The dialog asked only about the name as it was typed.
        if (complete
                || !Files.exists(file)
                || MessageDialog.openConfirm(
                        dialog.getParent(), "Export", "Replace " + Wording.literal(file.toString()) + "?")) {
            start(question, file);
        }
    }

    private void start(Function<Call, Answers> question, Path file) {
        banner.show(Banner.Tone.INFO, "Exporting to " + file + "…", "Cancel Export", () -> {
            work.cancel();
            banner.hide();
        });
        work.run(
                call -> Export.write(question, call, file),
                export -> end(
                        Banner.Tone.SUCCESS, "Exported " + Wording.count(export.rows(), "row") + " to " + file + "."),
                failure -> end(Banner.Tone.ERROR, "Nothing was exported: " + failure));
    }

    private void end(Banner.Tone tone, String sentence) {
        banner.show(tone, sentence, "Close", banner::hide);
    }
}
