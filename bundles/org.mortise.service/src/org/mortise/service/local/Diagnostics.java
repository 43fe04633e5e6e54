package org.mortise.service.local;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.service.Diagnostic;
import org.mortise.service.InvalidTextException;

/** Pairs problems with the lines that they are in. */
final class Diagnostics {
    private Diagnostics() {}

    static List<Diagnostic> of(List<Problem> problems, List<SchemaText> texts) {
        Map<String, List<String>> linesByFile = texts.stream()
                .collect(Collectors.toMap(
                        SchemaText::fileName,
                        text -> Secrets.maskedIn(text.text()).lines().toList(),
                        (first, _) -> first));
        return problems.stream()
                .map(problem -> {
                    List<String> lines = linesByFile.getOrDefault(problem.file(), List.of());
                    boolean known = problem.line() >= 1 && problem.line() <= lines.size();
                    return new Diagnostic(problem, known ? lines.get(problem.line() - 1) : "");
                })
                .toList();
    }

    static ParsedModel requireValid(ParsedModel model, List<SchemaText> texts) {
        if (model.hasErrors()) {
            throw new InvalidTextException(of(model.problems(), texts));
        }
        return model;
    }
}
