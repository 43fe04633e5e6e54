package org.mortise.ui.versions;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.mortise.dsl.edit.SchemaMerge.Conflict;
import org.mortise.dsl.edit.SchemaMerge.Side;
import org.mortise.model.compare.LineDiff;
import org.mortise.service.versions.Difference.ModelChange;
import org.mortise.service.versions.DraftStatus;
import org.mortise.service.versions.MergePlan;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;

/** Shows what a merge brings in, and asks for a side in each conflict. */
final class MergeDialog extends Dialog {
    private static final int WIDTH = 860;

    private final MergePlan plan;
    private final Map<Conflict, Side> chosen = new HashMap<>();
    private RowList<Conflict> conflicts;
    private SideBySide texts;
    private Button both;

    MergeDialog(Shell parent, MergePlan plan) {
        super(parent);
        this.plan = plan;
    }

    List<Side> choices() {
        return plan.conflicts().stream().map(chosen::get).toList();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Merge Draft");
        Composite area = (Composite) super.createDialogArea(parent);
        DraftStatus draft = plan.draft();
        say(area, "These changes up to version " + draft.newest() + " come into your draft of " + draft.schema() + ".");
        RowList<ModelChange> incoming = ChangeList.in(area, "Incoming changes", SWT.BORDER);
        incoming.show(plan.incoming());
        GridDataFactory.fillDefaults()
                .grab(true, plan.conflicts().isEmpty())
                .hint(WIDTH, 130)
                .applyTo(incoming.control());
        if (plan.conflicts().isEmpty()) {
            say(area, "None of them conflicts with yours. The result is a draft, for you to save.");
        } else {
            addConflicts(area);
        }
        return area;
    }

    private static void say(Composite area, String sentence) {
        new Label(area, SWT.NONE).setText(Wording.literal(sentence));
    }

    private void addConflicts(Composite area) {
        say(area, "You changed these too. Choose a side for each; what you leave out stays in the Version History.");
        conflicts = new RowList<Conflict>(area, "Conflicts", SWT.BORDER)
                .text("Conflict", 1, conflict -> conflict.kind() + " " + conflict.name())
                .withIcon(conflict -> Optional.of(chosen.containsKey(conflict) ? Icons.OK : Icons.WARNING))
                .fixed("Side", 14, this::sideOf);
        GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH, 100).applyTo(conflicts.control());
        texts = new SideBySide(area, "My text", "Their text");
        GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, 220).applyTo(texts.control());
        Composite buttons = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).equalWidth(true).applyTo(buttons);
        GridDataFactory.fillDefaults().applyTo(buttons);
        addChoice(buttons, "Keep M&ine", Side.MINE);
        both = addChoice(buttons, "Take &Both", Side.BOTH);
        both.setToolTipText("Possible where the two sides changed different lines");
        addChoice(buttons, "Take &Theirs", Side.THEIRS);
        conflicts.onSelection(this::showSelected);
        showConflicts();
    }

    private String sideOf(Conflict conflict) {
        return chosen.containsKey(conflict)
                ? Titles.capital(chosen.get(conflict).name().toLowerCase(Locale.ROOT))
                : "Not chosen";
    }

    private Button addChoice(Composite parent, String text, Side side) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(text);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, false)
                .applyTo(button);
        button.addListener(SWT.Selection, _ -> {
            conflicts.selected().ifPresent(conflict -> chosen.put(conflict, side));
            showConflicts();
            getButton(IDialogConstants.OK_ID).setEnabled(isDecided());
        });
        return button;
    }

    private boolean isDecided() {
        return chosen.keySet().containsAll(plan.conflicts());
    }

    /** The selection goes on to a conflict that is still open. */
    private void showConflicts() {
        conflicts.show(plan.conflicts());
        if (!isDecided()) {
            conflicts.select(conflict -> !chosen.containsKey(conflict));
        }
        showSelected();
    }

    private void showSelected() {
        both.setEnabled(conflicts.selected().flatMap(Conflict::both).isPresent());
        conflicts
                .selected()
                .ifPresent(conflict -> texts.show(
                        "Mine: the draft" + (conflict.mine().isEmpty() ? " removes it" : ""),
                        "Theirs: version " + plan.draft().newest()
                                + (conflict.theirs().isEmpty() ? " removes it" : ""),
                        LineDiff.of(conflict.mine(), conflict.theirs())));
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "Merge", true).setEnabled(isDecided());
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }
}
