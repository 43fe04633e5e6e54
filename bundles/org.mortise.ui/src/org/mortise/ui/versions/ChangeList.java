package org.mortise.ui.versions;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.mortise.service.versions.Difference.ModelChange;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.RowList;

/** A list of changes to one schema. */
final class ChangeList {
    private ChangeList() {}

    static RowList<ModelChange> in(Composite parent, String name, int style) {
        return new RowList<ModelChange>(parent, name, style)
                .fixed("Change", 10, change -> Titles.capital(change.kind().words()))
                .withIcon(change -> Optional.of(iconOf(change)))
                .text("Of", 5, ChangeList::subjectOf)
                .text("Detail", 6, ChangeList::detailOf);
    }

    private static Icons iconOf(ModelChange change) {
        return switch (change.kind()) {
            case ADDED -> Icons.ADD;
            case REMOVED -> Icons.DELETE;
            case RENAMED, CHANGED -> Icons.EDIT;
        };
    }

    /** All are of one schema, so its name is left out. */
    private static String subjectOf(ModelChange change) {
        String name = change.name();
        return change.element() + " "
                + (change.element().equals("schema") ? name : name.substring(name.indexOf('.') + 1));
    }

    private static String detailOf(ModelChange change) {
        return switch (change.kind()) {
            case ADDED -> change.after();
            case REMOVED -> change.before();
            case RENAMED -> "was " + change.before();
            case CHANGED -> change.clause() + ": " + orNone(change.before()) + " → " + orNone(change.after());
        };
    }

    private static String orNone(String value) {
        return value.isEmpty() ? "none" : value;
    }
}
