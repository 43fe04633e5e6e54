package org.mortise.diagram.paint;

import java.util.List;
import java.util.Optional;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;

/** What an editor shows on top of a scene. It is asked only about parts that are painted. */
public interface Emphasis {
    Emphasis NONE = new Emphasis() {};

    /** A button on a card's header. */
    record Button(Glyph glyph, boolean hovered) {}

    /** Work on a card: words in place of its caption, and a share from 0 to 1. */
    record Progress(String caption, double share) {}

    default boolean isSelected(Part part) {
        return false;
    }

    default boolean isHovered(Part part) {
        return false;
    }

    /** A legal target, a stretch of a path or a search hit. */
    default boolean isLit(Part part) {
        return false;
    }

    /** Beside the point for now. */
    default boolean isDimmed(Part part) {
        return false;
    }

    /** How the part differs between two versions. */
    default Optional<Tint> tintOf(Part part) {
        return Optional.empty();
    }

    /** From the right. */
    default List<Button> buttonsOf(CardId card) {
        return List.of();
    }

    default Optional<Progress> progressOf(CardId card) {
        return Optional.empty();
    }
}
