package org.mortise.model.compare;

import static org.mortise.model.schema.SchemaPackage.Literals.COLUMN__RESULT;
import static org.mortise.model.schema.SchemaPackage.Literals.COLUMN__SOURCE_NAME;
import static org.mortise.model.schema.SchemaPackage.Literals.COLUMN__TYPE;
import static org.mortise.model.schema.SchemaPackage.Literals.DATA_OBJECT__COLUMNS;
import static org.mortise.model.schema.SchemaPackage.Literals.NAMED__NAME;
import static org.mortise.model.schema.SchemaPackage.Literals.TABLE__MANAGED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/**
 * What changed between two sets of linked schemas, which share no element. Comments, layout, the order of declarations
 * and the way that a name is qualified are no part of a model, and neither is a type that follows from an expression.
 */
public final class Comparison {
    private final Pairs pairs;
    private final Fingerprints prints;
    private final List<Change> changes = new ArrayList<>();

    private Comparison(List<Schema> before, List<Schema> after) {
        pairs = Matcher.match(before, after);
        prints = new Fingerprints(pairs);
        compareAll(before, after);
    }

    public static Comparison of(List<Schema> before, List<Schema> after) {
        return new Comparison(before, after);
    }

    /** In the order of the later model. An element comes before its parts, and removals after their siblings. */
    public List<Change> changes() {
        return Collections.unmodifiableList(changes);
    }

    /** What an element of either model is in the other one. Nothing if it was added or removed. */
    public <T extends Named> Optional<T> counterpartOf(Named element, Class<T> type) {
        return pairs.partnerOf(element).filter(type::isInstance).map(type::cast);
    }

    private void compareAll(List<? extends Named> before, List<? extends Named> after) {
        for (Named element : after) {
            counterpartOf(element, Named.class)
                    .ifPresentOrElse(
                            old -> compare(old, element),
                            () -> withDeclarations(element).forEach(part -> changes.add(new Change.Added(part))));
        }
        for (Named element : before) {
            if (pairs.partnerOf(element).isEmpty()) {
                withDeclarations(element).forEach(part -> changes.add(new Change.Removed(part)));
            }
        }
    }

    private static List<Named> withDeclarations(Named element) {
        List<Named> all = new ArrayList<>(List.of(element));
        if (element instanceof Schema) {
            all.addAll(Parts.of(element));
        }
        return all;
    }

    private void compare(Named before, Named after) {
        if (!Objects.equals(before.getName(), after.getName())) {
            boolean named = before.getName() != null && after.getName() != null;
            changes.add(named ? new Change.Renamed(before, after) : new Change.Changed(before, after, NAMED__NAME));
        }
        if (before.eClass() != after.eClass() || differs(before, after, TABLE__MANAGED)) {
            changes.add(new Change.Retyped(before, after));
        }
        for (EStructuralFeature feature : featuresOf(before, after)) {
            if (isClause(before, after, feature) && differs(before, after, feature)) {
                changes.add(new Change.Changed(before, after, feature));
            }
        }
        if (before instanceof DataObject old && !(after instanceof Analysis) && isReordered(old, (DataObject) after)) {
            changes.add(new Change.Changed(before, after, DATA_OBJECT__COLUMNS));
        }
        if (!(after instanceof Column)) {
            compareAll(Parts.of(before), Parts.of(after));
        }
    }

    private static Iterable<EStructuralFeature> featuresOf(Named before, Named after) {
        if (before.eClass() == after.eClass()) {
            return after.eClass().getEAllStructuralFeatures();
        }
        Set<EStructuralFeature> both = new LinkedHashSet<>(before.eClass().getEAllStructuralFeatures());
        both.addAll(after.eClass().getEAllStructuralFeatures());
        return both;
    }

    private static boolean isClause(Named before, Named after, EStructuralFeature feature) {
        if (feature == COLUMN__TYPE) {
            return Matcher.isStored((Column) before) || Matcher.isStored((Column) after);
        }
        if (feature == COLUMN__SOURCE_NAME) {
            return Matcher.isStored((Column) before) && Matcher.isStored((Column) after);
        }
        return feature != NAMED__NAME
                && feature != TABLE__MANAGED
                && feature != COLUMN__RESULT
                && !Parts.holdsParts(feature);
    }

    private boolean differs(Named before, Named after, EStructuralFeature feature) {
        return (Fingerprints.isSet(before, feature) || Fingerprints.isSet(after, feature))
                && !prints.of(before, feature).equals(prints.of(after, feature));
    }

    private boolean isReordered(DataObject before, DataObject after) {
        List<Column> asBefore = before.getColumns().stream()
                .flatMap(column -> counterpartOf(column, Column.class).stream())
                .toList();
        return !asBefore.equals(after.getColumns().stream()
                .filter(column -> pairs.partnerOf(column).isPresent())
                .toList());
    }
}
