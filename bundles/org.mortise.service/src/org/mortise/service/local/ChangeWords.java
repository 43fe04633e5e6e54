package org.mortise.service.local;

import org.mortise.model.Schemas;
import org.mortise.model.compare.Change;
import org.mortise.model.compare.Parts;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.SchemaPackage.Literals;

/** A change in a few words, as seen from the object that it belongs to. */
final class ChangeWords {
    private ChangeWords() {}

    /** The object of a column, the child of a join, or else the element itself. */
    static Named ownerOf(Named element) {
        return switch (element) {
            case Column column -> Schemas.tableOf(column);
            case Join join -> join.getChild();
            default -> element;
        };
    }

    static String of(Change change) {
        Named element = change.element();
        boolean own = ownerOf(element) == element;
        String name = element instanceof Join join ? Schemas.describe(join) : element.getName();
        String subject = Parts.kindOf(element) + (own ? "" : " " + name);
        return switch (change) {
            case Change.Added _ -> "new " + subject + (isNullAtFirst(element) ? ", null until its next load" : "");
            case Change.Removed _ -> "removed " + subject;
            case Change.Renamed(var before, var _) -> (own ? "" : subject + " ") + "renamed from " + before.getName();
            case Change.Retyped(var before, var _) ->
                "its type changed from " + Parts.kindOf(before) + " to " + Parts.kindOf(element);
            case Change.Changed(var _, var _, var feature) ->
                Parts.clauseOf(feature) + (own ? "" : " of " + name) + " changed"
                        + (feature == Literals.TABLE__EXCLUSIONS ? ", and acts from the next purge or full load" : "");
        };
    }

    private static boolean isNullAtFirst(Named element) {
        return element instanceof Column column
                && !Schemas.isFormula(column)
                && !Schemas.tableOf(column).isManaged();
    }
}
