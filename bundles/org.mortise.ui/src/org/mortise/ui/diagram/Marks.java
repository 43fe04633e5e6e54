package org.mortise.ui.diagram;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.joins.Counts;
import org.mortise.diagram.paint.Emphasis;
import org.mortise.diagram.paint.Glyph;
import org.mortise.diagram.scene.PlacedCard;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.DataObject;
import org.mortise.service.Monitor;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operation;
import org.mortise.ui.session.SchemaSession;

/** What is selected, pointed at, lit and loading. */
final class Marks implements Emphasis {
    private final SchemaSession session;
    private final Stage stage;
    private final List<Runnable> selectionListeners = new ArrayList<>();
    private SequencedSet<Part> selected = new LinkedHashSet<>();
    private Optional<Part> hovered = Optional.empty();
    private Optional<CardButton> hoveredButton = Optional.empty();
    private Spotlight spotlight = Spotlight.OFF;
    private Optional<Spotlight> targets = Optional.empty();

    Marks(SchemaSession session, Stage stage) {
        this.session = session;
        this.stage = stage;
    }

    static Optional<CardId> cardOf(Part part) {
        return part instanceof RowId row
                ? Optional.of(row.card())
                : part instanceof CardId card ? Optional.of(card) : Optional.empty();
    }

    void onSelection(Runnable listener) {
        selectionListeners.add(listener);
    }

    /** In the order of selecting. */
    List<Part> selection() {
        return List.copyOf(selected);
    }

    Optional<Part> only() {
        return selected.size() == 1 ? Optional.of(selected.getFirst()) : Optional.empty();
    }

    /** The selected cards, and those of selected rows. */
    List<CardId> cards() {
        return selected.stream()
                .flatMap(part -> cardOf(part).stream())
                .distinct()
                .toList();
    }

    /** Selects here and on the other pages. */
    void select(Collection<? extends Part> parts) {
        show(parts);
        session.select(idsOfSelection());
    }

    void toggle(Part part) {
        List<Part> parts = new ArrayList<>(selected);
        if (!parts.remove(part)) {
            parts.add(part);
        }
        select(parts);
    }

    /** Takes the selection of the other pages, less what this diagram does not have. */
    void followSession() {
        // A suggestion can be selected only here, and is so for as long as it is offered.
        boolean agrees = idsOfSelection().equals(session.selection())
                && only().map(part -> stage.scene().boundsOf(part).isPresent()).orElse(selected.isEmpty());
        if (!agrees) {
            stage.snapshot()
                    .ifPresent(snapshot -> show(session.selection().stream()
                            .flatMap(id -> snapshot.partOf(id).stream())
                            .filter(part -> cardOf(part)
                                    .map(card -> stage.scene().card(card).isPresent())
                                    .orElse(true))
                            .toList()));
        }
    }

    private List<ElementId> idsOfSelection() {
        return stage.snapshot().stream()
                .flatMap(snapshot -> selected.stream().flatMap(part -> snapshot.idOf(part).stream()))
                .toList();
    }

    private void show(Collection<? extends Part> parts) {
        if (!selection().equals(List.copyOf(parts))) {
            selected = new LinkedHashSet<>(parts);
            selectionListeners.forEach(Runnable::run);
        }
    }

    /** Returns whether that is news. */
    boolean hover(Optional<Part> part, Optional<CardButton> button) {
        boolean changed = !hovered.equals(part) || !hoveredButton.equals(button);
        hovered = part;
        hoveredButton = button;
        return changed;
    }

    void setSpotlight(Spotlight next) {
        spotlight = next;
    }

    /** The targets of a join that is being drawn outshine any other spotlight. */
    void setTargets(Optional<Spotlight> next) {
        targets = next;
    }

    @Override
    public boolean isSelected(Part part) {
        return selected.contains(part);
    }

    @Override
    public boolean isHovered(Part part) {
        return hovered.isPresent() && hovered.get().equals(part);
    }

    @Override
    public boolean isLit(Part part) {
        return targets.orElse(spotlight).lit().test(part);
    }

    @Override
    public boolean isDimmed(Part part) {
        return targets.orElse(spotlight).dimmed().test(part);
    }

    Optional<CardButton> buttonAt(PlacedCard card, Point inScene) {
        return offeredOn(card.id()).stream()
                .filter(button -> card.button(button.ordinal()).contains(inScene))
                .findFirst();
    }

    private List<CardButton> offeredOn(CardId card) {
        List<CardButton> all = List.of(CardButton.values());
        return session.isReadOnly()
                        || !card.schema().isEmpty()
                        || tableOf(card)
                                .filter(table -> table instanceof Alias || table instanceof Analysis)
                                .isPresent()
                ? all.subList(0, CardButton.ADD_COLUMN.ordinal())
                : all;
    }

    @Override
    public List<Button> buttonsOf(CardId card) {
        boolean pointedAt = hovered.flatMap(Marks::cardOf).equals(Optional.of(card));
        boolean loading = loadOf(card).isPresent();
        if (targets.isPresent() || !pointedAt && !loading && !only().equals(Optional.of(card))) {
            return List.of();
        }
        return offeredOn(card).stream()
                .map(button -> new Button(
                        switch (button) {
                            case MENU -> Glyph.MORE;
                            case COLLAPSE -> stage.placeOf(card).collapsed() ? Glyph.EXPAND : Glyph.COLLAPSE;
                            case LOAD -> loading ? Glyph.STOP : Glyph.PLAY;
                            case ADD_COLUMN -> Glyph.PLUS;
                        },
                        pointedAt && hoveredButton.equals(Optional.of(button))))
                .toList();
    }

    Optional<Operation> loadOf(CardId card) {
        return session.project().operations().running().isEmpty()
                ? Optional.empty()
                : tableOf(card).flatMap(session.project().operations()::loadOf);
    }

    private Optional<DataObject> tableOf(CardId card) {
        return stage.snapshot().flatMap(snapshot -> snapshot.diagram().object(card));
    }

    @Override
    public Optional<Progress> progressOf(CardId card) {
        return loadOf(card)
                .map(load -> load.isStopping()
                        ? new Progress("Stopping", 0)
                        : load.stepOf((ElementId.OfTable)
                                        ElementId.of(tableOf(card).orElseThrow()))
                                .map(Marks::progressOf)
                                .orElse(new Progress("Waiting", 0)));
    }

    private static Progress progressOf(Monitor.Step step) {
        String percent = " " + (int) (step.fraction() * 100) + "%";
        return switch (step.activity()) {
            case LOADING, READING -> new Progress("Reading" + percent, step.fraction());
            case BUILDING, INDEXING -> new Progress("Building" + percent, step.fraction());
            case DONE -> new Progress(Counts.rows(step.rows()), 1);
            case FAILED -> new Progress("Failed", 0);
        };
    }
}
