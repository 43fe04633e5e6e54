package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.window.Window;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Table;
import org.mortise.service.Call;
import org.mortise.service.SchemaDescription.LoadedData;
import org.mortise.service.impact.Dependent;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.impact.DeleteDialog;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.SchemaSession;

/** Shows what depends on tables and what data goes with them, and runs their deletion if the user agrees. */
public record TableDeletion(SchemaSession session, List<DataObject> tables, Runnable deletion) {
    private record Findings(List<Dependent> dependents, Optional<String> obstacle) {}

    public void start() {
        ProjectModel model = session.project().model().orElseThrow();
        new Background(Editors.shell(), "Finding dependents")
                .run(call -> find(call, model), this::ask, session::report);
    }

    private Findings find(Call call, ProjectModel model) {
        List<String> names = tables.stream()
                .map(table -> Operations.spell(ElementId.of(table)))
                .toList();
        List<Dependent> dependents = session.project().service().impacts().dependents(call, model.texts(), names);
        try {
            new SchemaEdits(model.parsed())
                    .delete(tables.stream()
                            .map(table -> Editing.require(model, table))
                            .toList())
                    .edits();
            return new Findings(dependents, Optional.empty());
        } catch (MortiseException refusal) {
            return new Findings(dependents, Optional.of(refusal.getMessage()));
        }
    }

    private void ask(Findings findings) {
        long rows = tables.stream()
                .filter(Table.class::isInstance)
                .flatMap(table -> session.project().figures().of(table).stream())
                .mapToLong(LoadedData::rows)
                .sum();
        String question = "Delete " + Messages.namesOf(tables) + "?"
                + (rows == 0 ? "" : " Saving the changes then deletes " + Wording.count(rows, "stored row") + ".");
        boolean harmless = rows == 0
                && findings.dependents().isEmpty()
                && findings.obstacle().isEmpty();
        if (harmless
                || new DeleteDialog(Editors.shell(), question, findings.dependents(), findings.obstacle()).open()
                        == Window.OK) {
            deletion.run();
        }
    }
}
