package org.mortise.model;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.model.schema.AllColumns;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.ObjectReference;
import org.mortise.model.schema.Ordering;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.SchemaPackage;

/** What names in expressions stand for. An alias shares its target's columns, so a column alone does not say. */
public final class References {
    private References() {}

    /** The object whose rows a reference to this column reads. */
    public static DataObject objectOf(ColumnReference reference, Column column) {
        if (reference.getObject() != null) {
            return reference.getObject();
        }
        DataObject table = Schemas.tableOf(column);
        return implied(reference)
                .filter(object -> Schemas.findTableOf(object).orElse(null) == table)
                .findFirst()
                .orElse(table);
    }

    /** The objects that the surroundings of a bare name speak of, the nearest first. */
    private static Stream<DataObject> implied(ColumnReference reference) {
        for (EObject part = reference; part.eContainer() != null; part = part.eContainer()) {
            if (part.eContainer() instanceof Join join) {
                return Stream.of(join.getParent(), join.getChild()).filter(Objects::nonNull);
            }
            if (part.eContainer() instanceof Query query) {
                boolean seesResults =
                        part instanceof Ordering || part.eContainmentFeature() == SchemaPackage.Literals.QUERY__HAVING;
                return Stream.concat(seesResults ? stars(query) : Stream.empty(), Stream.of(query.getFrom()))
                        .filter(Objects::nonNull)
                        .map(ObjectReference::getObject);
            }
        }
        return Stream.empty();
    }

    private static Stream<ObjectReference> stars(Query query) {
        return query.getSelections().stream()
                .filter(AllColumns.class::isInstance)
                .map(star -> ((AllColumns) star).getOf());
    }

    /** The references in and below an element, in the order of the text. */
    public static List<ColumnReference> within(EObject element) {
        Stream.Builder<EObject> parts = Stream.<EObject>builder().add(element);
        element.eAllContents().forEachRemaining(parts);
        return parts.build()
                .filter(ColumnReference.class::isInstance)
                .map(ColumnReference.class::cast)
                .toList();
    }
}
