package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.mortise.dsl.SchemaText;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Table;
import org.mortise.service.Service;
import org.mortise.service.impact.Mark;
import org.mortise.service.impact.Need;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;
import org.mortise.ui.session.SchemaSession;

/** The ways out when a table's saved definition no longer fits its stored rows. */
record Fitting(SchemaSession session, Table table) {
    private static final String TAKE = "Take Schema from Data";
    private static final String DROP = "Drop the Data";
    private static final String RELOAD = "Drop the Data and Load";
    private static final String REBUILD = "Rebuild";

    Optional<Mark> misfit() {
        return session.project()
                .figures()
                .markOf(table)
                .filter(mark -> mark.load() == Need.FULL && mark.data() != Mark.Data.ABSENT);
    }

    void ask() {
        List<String> ways =
                table.isManaged() ? List.of(REBUILD, TAKE, DROP, "Cancel") : List.of(RELOAD, TAKE, "Cancel");
        String explanation = table.isManaged()
                ? "A rebuild keeps its rows if they allow the change. Otherwise, edit the table to describe its rows"
                        + " again, or give them up."
                : "Replace the rows by a full load, or edit the table to describe them again.";
        int answer = MessageDialog.open(
                MessageDialog.WARNING,
                Editors.shell(),
                "Fit Schema and Data",
                Wording.literal(table.getName() + " no longer fits its stored rows: "
                        + misfit().map(Mark::reason).orElse("") + ".\n\n" + explanation),
                SWT.NONE,
                ways.toArray(String[]::new));
        ElementId id = ElementId.of(table);
        Service service = session.project().service();
        Operations operations = session.project().operations();
        switch (answer < 0 ? "" : ways.get(answer)) {
            case REBUILD, RELOAD -> operations.load(id);
            case DROP ->
                operations.run("Emptying", id, call -> service.impacts().dropData(call, Operations.spell(id)));
            case TAKE -> takeSchema(service, Operations.spell(id));
            default -> {}
        }
    }

    private void takeSchema(Service service, String name) {
        List<SchemaText> texts = session.project().model().orElseThrow().texts();
        new Background(Editors.shell(), "Reading the stored columns")
                .run(
                        call -> service.impacts().schemaFromData(call, texts, name),
                        edits -> session.edit(TAKE, model -> {
                            if (!model.texts().equals(texts)) {
                                throw new MortiseException("the text changed meanwhile; try again");
                            }
                            return edits;
                        }),
                        session::report);
    }
}
