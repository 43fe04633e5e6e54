package org.mortise.ui.forms.definitions;

import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.Schemas;
import org.mortise.model.schema.DataObject;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.forms.parts.Places;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.SchemaSession;
import org.mortise.ui.source.ClauseField;

/** Adds a formula column to a table. */
public final class FormulaDialog extends DefinitionDialog {
    private final DataObject table;

    private FormulaDialog(SchemaSession session, DataObject table) {
        super(
                session,
                new Words(
                        "Formula",
                        "A column of " + table.getName()
                                + " that is computed at each load, from its own row and its parents."
                                + " Ctrl+Space lists what it can read.",
                        Elements.freeName("formula", table.getColumns()),
                        "Formula",
                        "",
                        2));
        this.table = table;
    }

    public static void openFor(SchemaSession session, DataObject table) {
        new FormulaDialog(session, table).open();
    }

    @Override
    void add(SchemaEdits edits, ProjectModel model, String name, String text) {
        edits.addColumn(Editing.require(model, table), Elements.formula(name, text));
    }

    @Override
    ClauseField.Place placeOf(ProjectModel model, String name) {
        return Places.ofFormula(session(), table, name, (edits, text) -> add(edits, model, name, text));
    }

    @Override
    ElementId idOf(String name) {
        return new ElementId.OfColumn(Schemas.schemaOf(table).getName(), table.getName(), name);
    }
}
