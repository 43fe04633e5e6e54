package org.mortise.ui.versions;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.mortise.service.Call;
import org.mortise.service.Monitor;
import org.mortise.service.versions.ExchangeFormat;
import org.mortise.ui.forms.parts.FieldsDialog;
import org.mortise.ui.look.Banner.Tone;
import org.mortise.ui.look.Parts;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.DesignerProject;

/** A file, some choices, and then either a failure or what the format could not carry. */
abstract class ExchangeDialog extends FieldsDialog {
    private static final int NOTES_HEIGHT = 200;

    protected final DesignerProject project;
    protected Text file;
    private final String verb;

    ExchangeDialog(Shell parent, DesignerProject project, String title, String verb) {
        super(parent, title, verb, WIDE);
        this.project = project;
        this.verb = verb;
    }

    @Override
    protected final boolean isComplete() {
        return !file.getText().isBlank();
    }

    /** The lines after the first quote the file. */
    @Override
    protected final String sentenceFor(String failure) {
        return super.sentenceFor(failure.lines().findFirst().orElse(""));
    }

    final void createFileField(int chooserStyle, List<ExchangeFormat> formats) {
        file = pathField("&File:", typed -> {
            FileDialog chooser = new FileDialog(getShell(), chooserStyle);
            chooser.setText(getShell().getText());
            chooser.setFilterPath(project.startFolder().toString());
            chooser.setFileName(typed);
            chooser.setFilterExtensions(
                    formats.stream().map(format -> "*" + format.extension()).collect(Collectors.joining(";")), "*");
            return chooser.open();
        });
    }

    /** @param onDone gives the sentence that says what was done; with nothing more to tell, the dialog then closes */
    final <T> void run(Function<Call, T> work, Function<T, String> onDone) {
        List<String> notes = new CopyOnWriteArrayList<>();
        Monitor monitor = new Monitor() {
            @Override
            public void note(String message) {
                notes.add(Titles.capital(Wording.sentence(message)));
            }
        };
        tell(Tone.INFO, verb + "ing…");
        attempt(monitor, work, result -> finish(onDone.apply(result), notes));
    }

    private void finish(String done, List<String> notes) {
        if (notes.isEmpty()) {
            close();
            return;
        }
        Text list = Parts.named(
                new Text(conclude(), SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER), "Notes");
        list.setText(String.join("\n\n", notes));
        GridDataFactory.fillDefaults().grab(true, true).hint(1, NOTES_HEIGHT).applyTo(list);
        tell(Tone.SUCCESS, done);
    }
}
