package org.mortise.ui.impact;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.mortise.service.PurgePreview;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;

/** Shows what a purge would delete, and asks. It opens while the rows are still being counted. */
public final class PurgeDialog extends Dialog {
    private static final int WIDTH = 720;

    private Label summary;
    private RowList<PurgePreview> tables;
    private Banner errors;

    public PurgeDialog(Shell parent) {
        super(parent);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Purge");
        Composite area = (Composite) super.createDialogArea(parent);
        GridDataFactory wrapped =
                GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH, SWT.DEFAULT);
        summary = new Label(area, SWT.WRAP);
        summary.setText("Counting the rows that a purge would delete…");
        wrapped.applyTo(summary);
        tables = new RowList<PurgePreview>(area, "Tables to purge", SWT.BORDER)
                .text("Table", 1, PurgeDialog::nameOf)
                .number("Rows", 10, preview -> Wording.number(preview.rows()))
                .number("Expired", 9, preview -> Wording.number(preview.expired()))
                .number("Excluded", 9, preview -> Wording.number(preview.excluded()))
                .number("To delete", 9, preview -> Wording.number(preview.deleted()))
                .text("For example", 1, preview -> String.join(", ", preview.examples()));
        Lists.show(tables, List.of(), WIDTH);
        errors = new Banner(area);
        wrapped.applyTo(errors.control());
        errors.hide();
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "&Purge", false).setEnabled(false);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, true)
                .setFocus();
    }

    public void show(List<PurgePreview> previews) {
        List<PurgePreview> counted =
                previews.stream().filter(preview -> preview.error().isEmpty()).toList();
        long deleted = counted.stream().mapToLong(PurgePreview::deleted).sum();
        Lists.show(tables, counted, WIDTH);
        getButton(IDialogConstants.OK_ID).setEnabled(!counted.isEmpty());
        tell(
                previews.isEmpty()
                        ? "No table says which rows to keep or to erase. A table's Loading tab has these rules."
                        : "A purge deletes " + Wording.count(deleted, "row")
                                + " from the disk, and all earlier versions of rows. It cannot be undone.",
                previews.stream()
                        .flatMap(preview -> preview.error().stream()
                                .map(error -> nameOf(preview) + " cannot be purged: " + error + "."))
                        .collect(Collectors.joining("\n")));
    }

    public void fail(String reason) {
        tell("The rows could not be counted.", Wording.sentence(reason));
    }

    private void tell(String sentence, String problems) {
        summary.setText(sentence);
        if (!problems.isEmpty()) {
            errors.show(Banner.Tone.WARNING, problems);
        }
        getShell().layout(true, true);
        getShell().setSize(getShell().getSize().x, getInitialSize().y);
    }

    private static String nameOf(PurgePreview preview) {
        return preview.table().schema() + "." + preview.table().table();
    }
}
