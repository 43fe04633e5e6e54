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
        ParsedModel changed = parse(edits);
        List<Problem> fresh = newErrors(changed.problems(), model);
        // An error in what is left out may have hidden one that was there before.
        if (!fresh.isEmpty() && model.hasErrors()) {
            fresh = newErrors(fresh, parse(Map.of()));
        }
        return new SchemaEdits.Outcome(changed, fresh.stream().findFirst());
    }

    private ParsedModel parse(Map<String, List<TextEdit>> applied) {
        return Language.parse(IntStream.range(0, model.texts().size())
                .mapToObj(
                        file -> excerpt(model.texts().get(file), model.schemas().get(file), applied))
                .toList());
    }

    private static List<Problem> newErrors(List<Problem> problems, ParsedModel before) {
        Set<String> known = before.problems().stream().map(Trial::gist).collect(Collectors.toSet());
        return problems.stream()
                .filter(problem -> problem.isError() && !known.contains(gist(problem)))
                .toList();
    }

    /** What is left out leaves its line breaks, since messages name lines. */
    private SchemaText excerpt(SchemaText file, Schema schema, Map<String, List<TextEdit>> applied) {
        List<TextEdit> all = new ArrayList<>(applied.getOrDefault(file.fileName(), List.of()));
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
