package org.mortise.ui.forms.tables;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.dsl.edit.Clause;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Table;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.forms.parts.Parts;
import org.mortise.ui.forms.parts.Places;
import org.mortise.ui.session.SchemaSession;

/** The query of an analysis. */
final class QueryTab implements TableTab {
    private static final int LINES = 12;

    private final Form<Table> form;
    private final Form<Table>.Field query;

    QueryTab(Composite parent, SchemaSession session) {
        form = new Form<>(parent, session);
        query = form.code(
                "Query",
                LINES,
                Clause.QUERY,
                table -> Places.ofQuery(
                        session,
                        Schemas.schemaOf(table),
                        table.getName(),
                        (edits, text) -> edits.setValue(table, Clause.QUERY, text)));
        Parts.caption(form.sheet(), "");
        Parts.fillCell(Parts.note(form.sheet()))
                .setText("Ctrl+Space proposes names. Ctrl+Enter, or leaving the field, changes the schema.");
    }

    @Override
    public String title() {
        return "Query";
    }

    @Override
    public boolean fits(Table table) {
        return table instanceof Analysis;
    }

    @Override
    public Control control() {
        return form.sheet().getParent();
    }

    @Override
    public void show(Table table) {
        form.show(Optional.of(table));
    }

    @Override
    public void commit() {
        form.commit();
    }

    @Override
    public void setFocus() {
        query.setFocus();
    }
}
