package org.mortise.model.compare;

import org.eclipse.emf.ecore.EStructuralFeature;
import org.mortise.model.schema.Named;

/** One difference between two models. Its element is a schema, source, object, column, join, view or dashboard. */
public sealed interface Change {
    /** The element as it is afterwards or, if it was removed, as it was. */
    Named element();

    /** An object's columns are not listed beside it, but a schema's declarations are. */
    record Added(Named element) implements Change {}

    /** An object's columns are not listed beside it, but a schema's declarations are. */
    record Removed(Named element) implements Change {}

    /** What refers to the element under its new name has not changed by that. */
    record Renamed(Named before, Named element) implements Change {}

    /** The element is of another kind, such as an alias that was a table. Its clauses are compared all the same. */
    record Retyped(Named before, Named element) implements Change {}

    /**
     * A clause differs. After a change of kind, one of the two elements may lack the feature. The feature
     * {@code columns} stands for the order of the columns that both have.
     */
    record Changed(Named before, Named element, EStructuralFeature feature) implements Change {}
}
