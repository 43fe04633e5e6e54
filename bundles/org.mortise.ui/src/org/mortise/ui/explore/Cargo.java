package org.mortise.ui.explore;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.widgets.Control;
import org.mortise.dsl.ide.query.Part;

/** What is being dragged. */
sealed interface Cargo {
    record Columns(List<Subject> columns) implements Cargo {}

    record Chip(Part part) implements Cargo {}

    /** Lets a control's content be dragged. The source is asked when the drag starts. */
    static void offer(Control control, Supplier<Optional<Cargo>> source) {
        LocalSelectionTransfer transfer = LocalSelectionTransfer.getTransfer();
        DragSource drag = new DragSource(control, DND.DROP_COPY);
        drag.setTransfer(transfer);
        drag.addListener(DND.DragStart, event -> {
            Optional<Cargo> cargo = source.get();
            event.doit = cargo.isPresent();
            transfer.setSelection(cargo.map(StructuredSelection::new).orElse(null));
        });
        drag.addListener(DND.DragEnd, _ -> transfer.setSelection(null));
    }

    static Optional<Cargo> current() {
        return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection selection
                        && selection.getFirstElement() instanceof Cargo cargo
                ? Optional.of(cargo)
                : Optional.empty();
    }
}
