package org.mortise.ui.explore;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.mortise.dsl.edit.QueryDeclarations;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.dsl.scoping.Mention;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Schema;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ElementId;

/** Changes a schema's queries from outside its editor, in which the change is then one undo step. */
final class Declaring {
    private Declaring() {}

    static CompletableFuture<Boolean> edit(
            DesignerProject project,
            String schemaName,
            String label,
            Consumer<QueryDeclarations> change,
            Consumer<String> onRefusal) {
        ElementId id = new ElementId.OfSchema(schemaName);
        String gone = "the schema " + schemaName + " cannot be opened";
        return project.model()
                .flatMap(model -> model.find(id))
                .flatMap(schema -> project.openBehind(Mention.fileOf(schema)))
                .map(session -> session.edit(
                        label,
                        model -> {
                            SchemaEdits edits = new SchemaEdits(model.parsed());
                            change.accept(new QueryDeclarations(
                                    edits, model.find(id, Schema.class).orElseThrow(() -> new MortiseException(gone))));
                            return edits.edits();
                        },
                        onRefusal))
                .orElseGet(() -> {
                    onRefusal.accept(gone);
                    return CompletableFuture.completedFuture(false);
                });
    }
}
