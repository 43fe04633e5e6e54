package org.mortise.ui.impact;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.mortise.service.impact.Dependent;
import org.mortise.service.impact.Need;
import org.mortise.service.impact.Plan;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;

/** Shows what a save would cost before it is made: the loads, what depends on the changes, and any loss of data. */
public final class SaveChangesDialog extends Dialog {
    private static final int WIDTH = 760;
    private static final int APPLY_ID = IDialogConstants.CLIENT_ID;

    private final Plan plan;

    public enum Choice {
        CANCEL,
        SAVE,
        SAVE_AND_LOAD
    }

    private record Use(String changed, Dependent dependent) {}

    private SaveChangesDialog(Shell parent, Plan plan) {
        super(parent);
        this.plan = plan;
    }

    /** A save that costs nothing and touches nothing else needs no question. */
    public static Choice ask(Shell parent, Plan plan) {
        if (!plan.needsLoad() && plan.uses().isEmpty() && plan.losses().isEmpty()) {
            return Choice.SAVE;
        }
        int button = new SaveChangesDialog(parent, plan).open();
        return button == APPLY_ID ? Choice.SAVE_AND_LOAD : button == OK ? Choice.SAVE : Choice.CANCEL;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Save Changes");
        Composite area = (Composite) super.createDialogArea(parent);
        if (!plan.losses().isEmpty()) {
            Banner losses = new Banner(area);
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(WIDTH, SWT.DEFAULT)
                    .applyTo(losses.control());
            losses.show(
                    Banner.Tone.ERROR,
                    plan.losses().stream()
                            .map(loss -> loss.replaceFirst("^saving", "Saving"))
                            .collect(Collectors.joining(".\n", "There is no other copy of this data:\n", ".")));
        }
        say(area, summary());
        RowList<Plan.Step> steps = new RowList<Plan.Step>(area, "Changed objects", SWT.BORDER)
                .text("Object", 3, Plan.Step::object)
                .fixed("Load", 8, step -> step.load().word())
                .withIcon(step -> Optional.of(step.load() == Need.NONE ? Icons.OK : Icons.WARNING))
                .text("Reason", 7, Plan.Step::reason);
        Lists.show(steps, plan.objects(), WIDTH);
        List<Use> uses = plan.uses().stream()
                .flatMap(use -> use.dependents().stream().map(dependent -> new Use(use.changed(), dependent)))
                .toList();
        if (!uses.isEmpty()) {
            say(area, "What depends on the changes:");
            RowList<Use> list = new RowList<Use>(area, "Dependents", SWT.BORDER)
                    .text("Changed", 3, Use::changed)
                    .fixed("Kind", 14, use -> use.dependent().kind())
                    .text("Dependent", 5, use -> use.dependent().name());
            Lists.show(list, uses, WIDTH);
        }
        return area;
    }

    private String summary() {
        long loads =
                plan.objects().stream().filter(step -> step.load() != Need.NONE).count();
        if (loads == 0) {
            return "These changes need no load.";
        }
        String also = plan.waiting().isEmpty()
                ? ""
                : " Save and Load also loads " + Wording.count(plan.waiting().size(), "object")
                        + " that waited already.";
        return Wording.count(loads, "object") + (loads == 1 ? " needs" : " need")
                + " a load. If you only save, each is marked until someone loads it." + also;
    }

    private static void say(Composite area, String text) {
        Label label = new Label(area, SWT.WRAP);
        label.setText(text);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(WIDTH, SWT.DEFAULT)
                .applyTo(label);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        boolean safe = plan.losses().isEmpty();
        if (plan.needsLoad()) {
            createButton(parent, APPLY_ID, "Save and &Load", safe);
        }
        createButton(parent, IDialogConstants.OK_ID, "&Save", safe && !plan.needsLoad());
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, !safe);
        getShell().getDefaultButton().setFocus();
    }

    @Override
    protected void buttonPressed(int button) {
        setReturnCode(button);
        close();
    }
}
