package org.mortise.ui.forms.tables;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.dsl.edit.Clause;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Table;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.session.SchemaSession;

/** The query of an analysis. */
final class QueryTab implements TableTab {
    private final Form<Table> form;
    private final Form<Table>.Field query;

    QueryTab(Composite parent, SchemaSession session) {
        form = new Form<>(parent, session);
        query = form.text(
                "Query",
                "",
                Clause.QUERY::valueIn,
                form.edit("Edit Query", (edits, table, text) -> edits.setValue(table, Clause.QUERY, text)));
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
