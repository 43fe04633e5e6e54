package org.mortise.ui.rejects;

import java.util.List;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.mortise.service.inspect.Rejected;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;

/** The bad rows that a table's loads have set aside, with the whole text and reason of the selected one. */
public final class RejectsDialog extends Dialog {
    private static final int MOST_SHOWN = 10_000;

    private final DesignerProject project;
    private final ElementId.OfTable table;
    private Label summary;
    private RowList<Rejected> list;
    private Text detail;

    private RejectsDialog(Shell parent, DesignerProject project, ElementId.OfTable table) {
        super(parent);
        this.project = project;
        this.table = table;
        // The rows can stay in sight while the table is corrected.
        setShellStyle(SWT.SHELL_TRIM);
        setBlockOnOpen(false);
    }

    public static void open(DesignerProject project, String schema, String table) {
        new RejectsDialog(
                        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
                        project,
                        new ElementId.OfTable(schema, table))
                .open();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Rejected Rows of " + table.table());
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        summary = new Label(area, SWT.WRAP);
        summary.setText("Reading…");
        GridDataFactory.fillDefaults()
                .hint(convertWidthInCharsToPixels(130), SWT.DEFAULT)
                .applyTo(summary);
        list = new RowList<Rejected>(area, "Rejected rows", SWT.BORDER)
                .text("File", 2, Rejected::file)
                .number("Line", 6, row -> Wording.number(row.line()))
                .text("Column", 2, Rejected::column)
                .text("Text", 4, row -> row.text().lines().findFirst().orElse(""))
                .text("Reason", 6, Rejected::reason);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(SWT.DEFAULT, convertHeightInCharsToPixels(14))
                .applyTo(list.control());
        detail = new Text(area, SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .hint(SWT.DEFAULT, convertHeightInCharsToPixels(4))
                .applyTo(detail);
        list.onSelection(this::showDetail);
        new Background(area, "Reading rejected rows")
                .run(
                        call -> project.service().rejects(call, Operations.spell(table), MOST_SHOWN),
                        this::show,
                        failure -> summary.setText(Wording.literal(Wording.sentence(failure))));
        return area;
    }

    private void show(List<Rejected> rows) {
        summary.setText(
                rows.size() == MOST_SHOWN
                        ? "The first " + Wording.count(MOST_SHOWN, "row") + ". The command mortise rejects lists all."
                        : Wording.count(rows.size(), "row") + " set aside, from the last full load on.");
        list.show(rows);
        list.select(_ -> true);
        showDetail();
    }

    private void showDetail() {
        detail.setText(list.selected()
                .map(row -> (row.text() + "\n" + Wording.sentence(row.reason())).strip())
                .orElse(""));
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
    }
}
