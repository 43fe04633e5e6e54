package org.mortise.ui.forms.parts;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.edit.Rename;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.dsl.scoping.Mention;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.SchemaSession;

/** Edits elements that a form took from a model that may be out of date by now. */
public final class Editing {
    private Editing() {}

    /** Changes the element as it is in the newest model, as one undo step. */
    public static <T extends EObject> CompletableFuture<Boolean> change(
            SchemaSession session, String label, T element, BiConsumer<SchemaEdits, T> change) {
        return session.edit(label, model -> {
            SchemaEdits edits = new SchemaEdits(model.parsed());
            change.accept(edits, require(model, element));
            return edits.edits();
        });
    }

    public static CompletableFuture<Boolean> rename(SchemaSession session, Named element, String name) {
        return session.edit("Rename", model -> Rename.of(model.parsed(), require(model, element), name.strip()));
    }

    public static CompletableFuture<Boolean> delete(SchemaSession session, String noun, List<? extends EObject> all) {
        return session.edit(
                "Delete " + noun + (all.size() == 1 ? "" : "s"),
                model -> new SchemaEdits(model.parsed())
                        .delete(all.stream()
                                .map(element -> require(model, element))
                                .toList())
                        .edits());
    }

    public static <T extends EObject> T require(ProjectModel model, T element) {
        return successor(model, element)
                .orElseThrow(() -> new MortiseException("nothing was changed, since what you edited is gone"));
    }

    public static <T extends EObject> Optional<T> successor(SchemaSession session, T element) {
        return session.project().model().flatMap(model -> successor(model, element));
    }

    /** The element of that name or, since it may have been renamed, the newcomer that has taken its very place. */
    private static <T extends EObject> Optional<T> successor(ProjectModel model, T element) {
        @SuppressWarnings("unchecked")
        Class<T> type = (Class<T>) element.getClass();
        if (element instanceof Schema) {
            return model.schemaIn(Mention.fileOf(element)).map(type::cast);
        }
        return model.find(ElementId.of(element), type)
                .or(() -> successor(model, element.eContainer())
                        .flatMap(owner -> atSamePlace(element, owner))
                        .filter(type::isInstance)
                        .map(type::cast));
    }

    private static Optional<?> atSamePlace(EObject element, EObject newOwner) {
        List<?> before = (List<?>) element.eContainer().eGet(element.eContainingFeature());
        List<?> after = (List<?>) newOwner.eGet(element.eContainingFeature());
        if (before.size() != after.size()) {
            return Optional.empty();
        }
        EObject candidate = (EObject) after.get(before.indexOf(element));
        ElementId id = ElementId.of(candidate);
        return Optional.of(candidate)
                .filter(_ -> before.stream().noneMatch(old -> id.equals(ElementId.of((EObject) old))));
    }
}
