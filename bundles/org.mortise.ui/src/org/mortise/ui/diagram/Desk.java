package org.mortise.ui.diagram;

import java.util.List;
import java.util.Optional;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.joins.JoinDiagram;
import org.mortise.diagram.scene.Scene;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Analysis;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.SchemaSession;

/** The pieces of the page that every tool works with. */
record Desk(SchemaSession session, Stage stage, DiagramCanvas canvas, Marks marks) {
    Scene scene() {
        return stage.scene();
    }

    Camera camera() {
        return canvas.camera();
    }

    /** There is one as soon as there is anything to point at. */
    JoinDiagram diagram() {
        return stage.snapshot().orElseThrow().diagram();
    }

    Optional<ElementId> idOf(Part part) {
        return stage.snapshot().flatMap(snapshot -> snapshot.idOf(part));
    }

    boolean isSuggestion(Part part) {
        return part instanceof LinkId link && diagram().elementOf(link).isEmpty();
    }

    /** Whether the part is written in this editor's file, and that may be changed now. */
    boolean isEditable(Part part) {
        return !session.isReadOnly()
                && !isBorrowed(part)
                && (part instanceof LinkId link ? Optional.of(link.fromCard()) : Marks.cardOf(part))
                        .filter(card -> card.schema().isEmpty())
                        .isPresent();
    }

    /** Whether the part only shows what is written elsewhere, as the columns and inherited joins of an alias do. */
    boolean isBorrowed(Part part) {
        return switch (part) {
            case LinkId link -> diagram().isInherited(link) || diagram().isFlow(link);
            case RowId row -> diagram().object(row.card()).orElse(null) instanceof Alias;
            case Part.CardId _ -> false;
        };
    }

    /** Whether the part, or its card, is a table whose columns are declared one by one. */
    boolean listsColumns(Part part) {
        return Marks.cardOf(part)
                .flatMap(diagram()::object)
                .filter(object -> !(object instanceof Alias || object instanceof Analysis))
                .isPresent();
    }

    /** Selects a part and scrolls to it. */
    void goTo(Part part) {
        scene().boundsOf(part).ifPresent(bounds -> {
            camera().reveal(bounds);
            marks.select(List.of(part));
        });
    }

    /** Runs once a part is in the scene, which may take leaving a table's neighbours for all tables. */
    void whenShown(Part part, Runnable action) {
        if (stage.centre().isPresent() && scene().boundsOf(part).isEmpty()) {
            stage.closeUpOn(Optional.empty());
        }
        stage.whenCurrent(action);
    }
}
