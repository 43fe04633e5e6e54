package org.mortise.ui.impact;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.mortise.service.impact.Dependent;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;

/** Shows what depends on tables before they are deleted. */
public final class DeleteDialog extends Dialog {
    private static final int WIDTH = 560;

    private final String question;
    private final List<Dependent> dependents;
    private final Optional<String> obstacle;

    /** @param obstacle why they cannot be deleted yet */
    public DeleteDialog(Shell parent, String question, List<Dependent> dependents, Optional<String> obstacle) {
        super(parent);
        this.question = question;
        this.dependents = dependents;
        this.obstacle = obstacle;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Delete Table");
        Composite area = (Composite) super.createDialogArea(parent);
        GridDataFactory wrapped =
                GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH, SWT.DEFAULT);
        Label label = new Label(area, SWT.WRAP);
        String rest = dependents.isEmpty()
                ? "Nothing depends on it."
                : obstacle.isEmpty() ? "What depends on it is deleted too:" : "What depends on it:";
        label.setText(Wording.literal(question + "\n" + rest));
        wrapped.applyTo(label);
        if (!dependents.isEmpty()) {
            RowList<Dependent> list = new RowList<Dependent>(area, "Dependents", SWT.BORDER)
                    .fixed("Kind", 14, Dependent::kind)
                    .text("Dependent", 1, Dependent::name);
            Lists.show(list, dependents, WIDTH);
        }
        obstacle.ifPresent(reason -> {
            Banner banner = new Banner(area);
            wrapped.applyTo(banner.control());
            banner.show(Banner.Tone.WARNING, "It cannot be deleted yet: " + reason + ".");
        });
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "&Delete", obstacle.isEmpty())
                .setEnabled(obstacle.isEmpty());
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, obstacle.isPresent());
        getShell().getDefaultButton().setFocus();
    }
}
