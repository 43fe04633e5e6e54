package org.mortise.service.local;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;

/** Edits of a draft, each made for the model that those before it leave. */
final class EditSteps {
    private final List<SchemaText> draft;
    private final List<Map<String, List<TextEdit>>> steps = new ArrayList<>();
    private DraftModel model;

    EditSteps(List<SchemaText> draft) {
        this.draft = draft;
        model = DraftModel.of(draft);
    }

    DraftModel model() {
        return model;
    }

    void add(Map<String, List<TextEdit>> edits) {
        if (!edits.isEmpty()) {
            steps.add(edits);
            model = DraftModel.of(model.texts().stream()
                    .map(file -> new SchemaText(
                            file.fileName(),
                            TextEdit.apply(file.text(), edits.getOrDefault(file.fileName(), List.of()))))
                    .toList());
        }
    }

    /** Several steps become one edit for each file, from its first change to its last. */
    Map<String, List<TextEdit>> edits() {
        if (steps.size() == 1) {
            return steps.getFirst();
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        for (int file = 0; file < draft.size(); file++) {
            String before = draft.get(file).text();
            String after = model.texts().get(file).text();
            if (!before.equals(after)) {
                edits.put(draft.get(file).fileName(), List.of(TextEdit.between(before, after)));
            }
        }
        return edits;
    }
}
