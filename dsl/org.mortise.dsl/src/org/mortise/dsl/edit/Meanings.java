package org.mortise.dsl.edit;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.Exists;
import org.mortise.model.schema.ObjectReference;

/** Makes sure that a new name captures no other in an expression, and makes none ambiguous. */
final class Meanings {
    private Meanings() {}

    /** @throws MortiseException if after the edits, which change only names, some name would mean something else */
    static void requireSame(ParsedModel model, Map<String, List<TextEdit>> edits) {
        List<EObject> before = usesIn(model);
        if (before.isEmpty()) {
            return;
        }
        ParsedModel renamed = Language.parseSaved(model.texts().stream()
                .map(file -> new SchemaText(
                        file.fileName(), TextEdit.apply(file.text(), edits.getOrDefault(file.fileName(), List.of()))))
                .toList());
        if (renamed.hasSyntaxErrors()) {
            throw new MortiseException("this name cannot stand everywhere that the old one does: "
                    + renamed.problems().getFirst());
        }
        List<EObject> after = usesIn(renamed);
        for (int i = 0; i < before.size(); i++) {
            List<String> meant = targetsOf(before.get(i));
            if (!meant.contains("") && !meant.equals(targetsOf(after.get(i)))) {
                Problem place = Language.locate(new ModelException(before.get(i), ""));
                throw new MortiseException("with that name, "
                        + Language.textOf(before.get(i)).strip() + " on line " + place.line() + " of " + place.file()
                        + " would lose its meaning; write its table or schema in front of it first");
            }
        }
    }

    private static List<EObject> usesIn(ParsedModel model) {
        return model.schemas().stream()
                .flatMap(schema -> Streams.stream(schema.eAllContents()))
                .filter(each ->
                        each instanceof ColumnReference || each instanceof ObjectReference || each instanceof Exists)
                .toList();
    }

    /** By their places in the model, which no rename changes. What is unknown has none. */
    private static List<String> targetsOf(EObject use) {
        return use.eCrossReferences().stream()
                .map(target -> target.eIsProxy() ? "" : EcoreUtil.getURI(target).toString())
                .toList();
    }
}
