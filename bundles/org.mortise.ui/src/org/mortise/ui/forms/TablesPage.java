package org.mortise.ui.forms;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.widgets.Composite;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.ui.forms.parts.FormPage;
import org.mortise.ui.forms.parts.Pane;
import org.mortise.ui.forms.tables.AliasEditor;
import org.mortise.ui.forms.tables.Overview;
import org.mortise.ui.forms.tables.SourcesEditor;
import org.mortise.ui.forms.tables.TableEditor;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.SchemaSession;

/** The schema's tables as a list, from which the editors of a table and of the sources open in the same place. */
public final class TablesPage extends FormPage {
    private Overview overview;
    private TableEditor tableEditor;
    private SourcesEditor sourcesEditor;
    private AliasEditor aliasEditor;

    public TablesPage(SchemaSession session) {
        super(session);
    }

    @Override
    protected Pane createFirstPane(Composite parent) {
        overview = new Overview(parent, session(), this::showSources, () -> JoinsPage.beginJoin(session()));
        return overview;
    }

    @Override
    public boolean reveal(ElementId id) {
        EObject element =
                session().project().model().flatMap(model -> model.find(id)).orElse(null);
        switch (element) {
            case Table table -> showTable(table, Optional.empty());
            case Column column when column.eContainer() instanceof Table table -> showTable(table, Optional.of(id));
            case Alias alias -> showAlias(alias);
            case Source _ -> {
                showSources();
                sourcesEditor.select(id);
            }
            case Schema _ -> showOverview();
            case null, default -> {
                return false;
            }
        }
        return true;
    }

    private void showOverview() {
        show(overview);
    }

    private void showTable(Table table, Optional<ElementId> column) {
        if (tableEditor == null) {
            tableEditor = new TableEditor(stack(), session(), this::showOverview);
        }
        tableEditor.open(table, column);
        show(tableEditor);
    }

    private void showAlias(Alias alias) {
        if (aliasEditor == null) {
            aliasEditor = new AliasEditor(stack(), session(), this::showOverview, () -> JoinsPage.beginJoin(session()));
        }
        aliasEditor.open(alias);
        show(aliasEditor);
    }

    private void showSources() {
        if (sourcesEditor == null) {
            sourcesEditor = new SourcesEditor(stack(), session(), this::showOverview);
        }
        show(sourcesEditor);
    }
}
