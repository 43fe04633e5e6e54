package org.mortise.sources.detect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.sources.SourceContext;

/** Finds joins that a schema lacks, by running the wizard's detection on a copy of it. */
public final class JoinSuggester {
    private JoinSuggester() {}

    /** The joins refer to the schema's columns, and are not part of it. Tables that cannot be read have none. */
    public static List<JoinFinding> suggest(Schema schema, SourceContext context, Progress progress) {
        EcoreUtil.Copier copier = new EcoreUtil.Copier();
        Schema copy = (Schema) copier.copy(schema);
        copier.copyReferences();
        Map<EObject, EObject> originals = new HashMap<>();
        copier.forEach((original, copied) -> originals.put(copied, original));
        return Wizard.complete(copy, context, progress).joins().stream()
                .map(found -> new JoinFinding(inSchema(found.join(), originals), found.evidence()))
                .toList();
    }

    private static Join inSchema(Join found, Map<EObject, EObject> originals) {
        Join join = SchemaFactory.eINSTANCE.createJoin();
        join.setName(found.getName());
        join.setChild((DataObject) originals.get(found.getChild()));
        join.setParent((DataObject) originals.get(found.getParent()));
        found.getChildColumns().forEach(column -> join.getChildColumns().add((Column) originals.get(column)));
        found.getParentColumns().forEach(column -> join.getParentColumns().add((Column) originals.get(column)));
        return join;
    }
}
