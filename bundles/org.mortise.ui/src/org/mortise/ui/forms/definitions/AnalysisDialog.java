package org.mortise.ui.forms.definitions;

import org.mortise.dsl.Language;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Schema;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.forms.parts.Places;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.SchemaSession;
import org.mortise.ui.source.ClauseField;

/** Adds an analysis. */
public final class AnalysisDialog extends DefinitionDialog {
    private static final int LINES = 7;

    private final Schema schema;

    private AnalysisDialog(SchemaSession session, Schema schema) {
        super(
                session,
                new Words(
                        "Analysis",
                        "A query whose result is stored as a table at each load. It needs no joins and no"
                                + " group by. Explore can save one too.",
                        Elements.freeName("summary", schema.getObjects()),
                        "Query",
                        "select ",
                        LINES));
        this.schema = schema;
    }

    public static void openFor(SchemaSession session) {
        new AnalysisDialog(session, session.schema().orElseThrow()).open();
    }

    @Override
    void add(SchemaEdits edits, ProjectModel model, String name, String text) {
        if (name.isEmpty()) {
            throw new MortiseException("a name cannot be empty");
        }
        Language.parseQuery(text);
        edits.add(Editing.require(model, schema), "analysis " + Language.quoteName(name) + " =\n  " + text.strip());
    }

    @Override
    ClauseField.Place placeOf(ProjectModel model, String name) {
        return Places.ofQuery(session(), schema, name, (edits, text) -> add(edits, model, name, text));
    }

    @Override
    ElementId idOf(String name) {
        return new ElementId.OfTable(schema.getName(), name);
    }
}
