package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.schema.Schema;

/**
 * Tries edits out on the parser and the validator, so that their rules and sentences are the only ones. Tables and
 * joins that have nothing to do with the edits are left out, which keeps the trial quick in a large schema.
 */
final class Trial {
    private final ParsedModel model;
    private final Map<String, List<TextEdit>> edits;

    private final Excerpt excerpt;

    /** @param subjects the elements that are changed, copied, deleted or new */
    Trial(ParsedModel model, Map<String, List<TextEdit>> edits, List<EObject> subjects) {
        this.model = model;
        this.edits = edits;
        excerpt = new Excerpt(
                model.schemas(),
                subjects,
                edits.values().stream().flatMap(List::stream).flatMap(edit -> Lexeme.withComments(edit.text())));
    }

    SchemaEdits.Outcome run() {
        List<SchemaText> excerpts = IntStream.range(0, model.texts().size())
                .mapToObj(
                        file -> excerpt(model.texts().get(file), model.schemas().get(file)))
                .toList();
        Set<String> known = model.problems().stream().map(Trial::gist).collect(Collectors.toSet());
        ParsedModel changed = Language.parse(excerpts);
        return new SchemaEdits.Outcome(
                changed,
                changed.problems().stream()
                        .filter(problem -> problem.isError() && !known.contains(gist(problem)))
                        .findFirst());
    }

    /** What is left out leaves its line breaks, since messages name lines. */
    private SchemaText excerpt(SchemaText file, Schema schema) {
        List<TextEdit> all = new ArrayList<>(edits.getOrDefault(file.fileName(), List.of()));
        for (EObject declaration : schema.eContents()) {
            if (excerpt.leavesOut(declaration)) {
                int start = SourceText.startOf(declaration);
                int end = SourceText.endOf(declaration);
                int lines = (int) file.text().substring(start, end).lines().count();
                all.add(new TextEdit(start, end - start, " " + "\n".repeat(lines - 1)));
            }
        }
        return new SchemaText(file.fileName(), TextEdit.apply(file.text(), all));
    }

    /** An error is the same one when the lines have shifted. */
    private static String gist(Problem problem) {
        return problem.file() + ":" + problem.message().replaceAll("line [0-9]+", "");
    }
}
