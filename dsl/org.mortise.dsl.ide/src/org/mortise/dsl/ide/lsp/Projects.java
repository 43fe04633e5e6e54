package org.mortise.dsl.ide.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;

/** The projects that the editor has touched. Tells it the problems of all their files. */
final class Projects {
    private static final String SOURCE = "mortise";

    private final Map<String, Project> projects = new ConcurrentHashMap<>();
    private final Set<Project> unchecked = ConcurrentHashMap.newKeySet();
    private final Map<Project, Set<String>> reportedUris = new HashMap<>();
    private final Executor checker;
    private final Function<List<SchemaText>, ParsedModel> validation;
    private final Consumer<PublishDiagnosticsParams> editor;

    /** @param checker runs one task at a time */
    Projects(
            Executor checker,
            Consumer<PublishDiagnosticsParams> editor,
            Function<List<SchemaText>, ParsedModel> validation) {
        this.validation = validation;
        this.checker = checker;
        this.editor = editor;
    }

    Project at(Address address) {
        return projects.computeIfAbsent(address.project(), _ -> new Project(address.folder(), validation));
    }

    void checkAll() {
        projects.values().forEach(this::check);
    }

    /** Changes that come while a check runs share the next one. */
    void check(Project project) {
        if (unchecked.add(project)) {
            checker.execute(() -> {
                unchecked.remove(project);
                Snapshot snapshot = project.now();
                report(project, snapshot);
                project.checked(snapshot.model());
            });
        }
    }

    private void report(Project project, Snapshot snapshot) {
        List<PublishDiagnosticsParams> reports = new ArrayList<>();
        Set<String> uris = new HashSet<>(snapshot.unreadable().keySet());
        for (SourceFile file : snapshot.files().values()) {
            List<Diagnostic> diagnostics = snapshot.model().problems().stream()
                    .filter(problem -> problem.file().equals(file.name()))
                    .map(problem -> diagnosticOf(problem, file.lines()))
                    .toList();
            uris.add(file.uri());
            reports.add(new PublishDiagnosticsParams(file.uri(), diagnostics, file.version()));
        }
        Range start = new Range(new Position(0, 0), new Position(0, 0));
        snapshot.unreadable()
                .forEach((uri, cause) -> reports.add(new PublishDiagnosticsParams(
                        uri, List.of(new Diagnostic(start, cause, DiagnosticSeverity.Error, SOURCE)))));
        // First, since an editor may spell the URI of a file that it opens in another way.
        reportedUris.getOrDefault(project, Set.of()).stream()
                .filter(uri -> !uris.contains(uri))
                .forEach(uri -> editor.accept(new PublishDiagnosticsParams(uri, List.of())));
        reportedUris.put(project, uris);
        reports.forEach(editor);
    }

    static Diagnostic diagnosticOf(Problem problem, Lines lines) {
        return new Diagnostic(
                lines.rangeOf(problem.offset(), problem.length()),
                problem.message(),
                problem.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                SOURCE);
    }
}
