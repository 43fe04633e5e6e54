package org.mortise.ui.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.AnnotationPainter;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.VerifyEvent;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.mortise.dsl.Problem;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;

/**
 * A field for a piece of the language, with colours, completion and hover. What is wrong with the text is underlined,
 * and said in a line below it.
 */
public abstract sealed class CodeField permits QueryField, ClauseField, SqlField {
    private static final int PAUSE_IN_MILLISECONDS = 150;
    private static final int MARGIN = 6;

    /** @param note what to say where there is no problem */
    record Findings(String text, List<Problem> problems, String note) {}

    private final IDocument document = new Document();
    private final List<Runnable> editListeners = new ArrayList<>();
    private final List<Runnable> runListeners = new ArrayList<>();
    private final List<Runnable> resizeListeners = new ArrayList<>();
    private final Composite control;
    private final SourceViewer viewer;
    private final Label message;
    private final Refresher<Findings> checker;
    private final Runnable check = this::check;
    private final boolean enterConfirms;
    private List<Problem> problems = List.of();
    private boolean setting;

    /** @param lines how high the field is; in one of at most two, Enter confirms and Shift+Enter breaks the line */
    CodeField(Composite parent, TextLanguage language, int style, int lines) {
        enterConfirms = lines <= 2;
        control = Palette.paint(new Composite(parent, SWT.NONE), Palette.TEXT, Palette.BACKGROUND);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(control);
        viewer = new SourceViewer(control, null, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL | style);
        StyledText text = Palette.paint(viewer.getTextWidget(), Palette.TEXT, Palette.BACKGROUND);
        text.setFont(JFaceResources.getTextFont());
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setAlwaysShowScrollBars(false);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, lines * text.getLineHeight() + (style == SWT.NONE ? 0 : 2 * MARGIN))
                .applyTo(viewer.getControl());
        message = Palette.paint(new Label(control, SWT.WRAP), Palette.ERROR, Palette.BACKGROUND);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .indent(MARGIN, 0)
                .exclude(true)
                .applyTo(message);
        checker = new Refresher<>(text, "Checking a text", this::prepareCheck, this::show);

        ViewerSetup setup = new ViewerSetup(language);
        viewer.configure(setup);
        viewer.setDocument(document, new AnnotationModel());
        setup.finish(viewer);
        underlineProblems();
        viewer.addTextListener(event -> {
            if (event.getDocumentEvent() != null) {
                changed();
            }
        });
        viewer.prependVerifyKeyListener(this::press);
        text.addTraverseListener(event ->
                event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    }

    private void underlineProblems() {
        AnnotationPainter painter = new AnnotationPainter(viewer, null);
        painter.addTextStyleStrategy(Squiggles.ERROR, new AnnotationPainter.UnderlineStrategy(SWT.UNDERLINE_ERROR));
        painter.addAnnotationType(Squiggles.ERROR, Squiggles.ERROR);
        painter.setAnnotationTypeColor(Squiggles.ERROR, Palette.ERROR.color());
        viewer.addTextPresentationListener(painter);
        viewer.addPainter(painter);
    }

    /** Holds the text and the line below it. */
    public Control control() {
        return control;
    }

    public StyledText textWidget() {
        return viewer.getTextWidget();
    }

    public String getText() {
        return document.get();
    }

    /** This is no edit by the user, though the user can undo it. */
    public void setText(String text) {
        if (!text.equals(getText())) {
            setting = true;
            try {
                document.set(text);
            } finally {
                setting = false;
            }
        }
    }

    /** What the last check found. The text may have changed since. */
    public List<Problem> problems() {
        return problems;
    }

    public void onEdit(Runnable listener) {
        editListeners.add(listener);
    }

    /** For Ctrl+Enter, and in a low field for Enter. */
    public void onRun(Runnable listener) {
        runListeners.add(listener);
    }

    /** Hears when the keyboard leaves the field for anything but its list of proposals. */
    public void onLeave(Runnable listener) {
        StyledText text = textWidget();
        text.addListener(
                SWT.FocusOut,
                _ -> text.getDisplay().asyncExec(() -> {
                    if (!text.isDisposed()
                            && !text.isFocusControl()
                            && text.getDisplay().getActiveShell() == text.getShell()) {
                        listener.run();
                    }
                }));
    }

    /** For when the line below the text has changed, and may need other room. */
    public void onResize(Runnable listener) {
        resizeListeners.add(listener);
    }

    private void changed() {
        control.getDisplay().timerExec(PAUSE_IN_MILLISECONDS, check);
        if (!setting) {
            editListeners.forEach(Runnable::run);
        }
    }

    private void press(VerifyEvent key) {
        boolean enter = key.keyCode == SWT.CR || key.keyCode == SWT.KEYPAD_CR;
        if (enter && (key.stateMask == SWT.MOD1 || enterConfirms && key.stateMask == 0)) {
            key.doit = false;
            runListeners.forEach(Runnable::run);
        } else if (key.keyCode == ' ' && key.stateMask == SWT.CTRL) {
            perform(key, ISourceViewer.CONTENTASSIST_PROPOSALS);
        } else if (key.keyCode == 'z' && key.stateMask == SWT.MOD1) {
            perform(key, ITextOperationTarget.UNDO);
        } else if (key.keyCode == 'y' && key.stateMask == SWT.MOD1
                || key.keyCode == 'z' && key.stateMask == (SWT.MOD1 | SWT.SHIFT)) {
            perform(key, ITextOperationTarget.REDO);
        }
    }

    private void perform(VerifyEvent key, int operation) {
        key.doit = false;
        if (viewer.canDoOperation(operation)) {
            viewer.doOperation(operation);
        }
    }

    final void check() {
        if (!control.isDisposed()) {
            checker.refresh();
        }
    }

    /** Takes what it needs on the UI thread, and gives what is to be done off it. */
    abstract Supplier<Findings> prepareCheck();

    private void show(Findings findings) {
        if (findings.text.equals(getText())) {
            problems = findings.problems;
            Squiggles.show(viewer, problems);
            String line =
                    problems.isEmpty() ? findings.note : problems.getFirst().message();
            boolean changed = !message.getText().equals(Wording.literal(line));
            message.setText(Wording.literal(line));
            message.setForeground((problems.isEmpty() ? Palette.MUTED : Palette.ERROR).color());
            message.setVisible(!line.isEmpty());
            ((GridData) message.getLayoutData()).exclude = line.isEmpty();
            if (changed) {
                message.requestLayout();
                resizeListeners.forEach(Runnable::run);
            }
        }
    }
}
