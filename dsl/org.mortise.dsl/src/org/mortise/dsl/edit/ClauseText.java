package org.mortise.dsl.edit;

import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Language;
import org.mortise.model.Schemas;
import org.mortise.model.compare.Parts;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.SchemaPackage.Literals;

/** The parts of a parsed element on one line, for showing how they changed. */
public final class ClauseText {
    private ClauseText() {}

    /** Empty where the element lacks the clause, and {@code yes} or {@code no} for one that is a keyword alone. */
    public static String of(Named element, EStructuralFeature feature) {
        boolean has = feature.getEContainingClass().isInstance(element);
        if (feature.getEType().getInstanceClass() == boolean.class) {
            return has && element.eIsSet(feature) ? "yes" : "no";
        }
        if (feature == Literals.COLUMN__SOURCE_NAME) {
            return Language.quoteString(Schemas.sourceNameOf((Column) element));
        }
        if (feature == Literals.DATA_OBJECT__COLUMNS) {
            return Parts.of(element).stream().map(Named::getName).collect(Collectors.joining(", "));
        }
        return !has
                ? ""
                : NodeModelUtils.findNodesForFeature(element, feature).stream()
                        .map(node -> NodeModelUtils.getTokenText(node).replaceAll("\\s*\\R\\s*", " "))
                        .collect(Collectors.joining(", "));
    }

    /** As {@link Parts#nameOf}, but a join is named as it is written, since its names need not lead anywhere. */
    public static String nameOf(Named element) {
        return element instanceof Join join
                ? Parts.nameOf((Named) join.eContainer()) + "." + endsOf(join)
                : Parts.nameOf(element);
    }

    static String endsOf(Join join) {
        return endOf(join, Literals.JOIN__CHILD, Literals.JOIN__CHILD_COLUMNS) + " -> "
                + endOf(join, Literals.JOIN__PARENT, Literals.JOIN__PARENT_COLUMNS);
    }

    private static String endOf(Join join, EStructuralFeature object, EStructuralFeature columns) {
        return of(join, object) + (join.eIsSet(columns) ? "(" + of(join, columns) + ")" : "");
    }

    /** The line where the element begins, from 1. */
    public static int lineOf(Named element) {
        return NodeModelUtils.findActualNodeFor(Schemas.declarationOf(element)).getStartLine();
    }
}
