package org.mortise.dsl.ide.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.mortise.dsl.Fix;
import org.mortise.dsl.Language;
import org.mortise.dsl.Problem;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.completion.Completion;
import org.mortise.dsl.ide.completion.Proposal;
import org.mortise.dsl.ide.explain.Hover;
import org.mortise.dsl.ide.navigation.Folding;
import org.mortise.dsl.ide.navigation.Names;
import org.mortise.dsl.ide.navigation.Symbol;
import org.mortise.dsl.ide.text.Highlight;
import org.mortise.dsl.ide.text.Highlighter;
import org.mortise.dsl.scoping.Mention;
import org.mortise.model.MortiseException;

/** Puts what the language's services say of one file into the protocol's terms. */
record Request(Project project, Snapshot snapshot, SourceFile file) {
    /** The list is marked incomplete, so that the editor asks again at each letter and filters nothing itself. */
    CompletionList completion(Position position, boolean snippets) {
        Completion completion = Completion.inSchema(
                project.recentModel(snapshot), file.name(), file.sections(), lines().offsetOf(position));
        Range replaced = lines().rangeOf(completion.replaced());
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : completion.proposals()) {
            CompletionItem item = new CompletionItem(proposal.label());
            item.setKind(Kinds.of(proposal.role()).item());
            item.setDetail(proposal.detail());
            item.setDocumentation(proposal.description());
            item.setSortText(String.format(Locale.ROOT, "%04d", items.size()));
            item.setFilterText(completion.replaced().in(file.text()) + proposal.label());
            String text = proposal.text();
            // Only keywords leave the caret inside, and they hold nothing that a snippet would expand.
            if (snippets && proposal.caret() < text.length()) {
                item.setInsertTextFormat(InsertTextFormat.Snippet);
                text = new StringBuilder(text).insert(proposal.caret(), "$0").toString();
            }
            item.setTextEdit(Either.forLeft(new TextEdit(replaced, text)));
            items.add(item);
        }
        return new CompletionList(true, items);
    }

    org.eclipse.lsp4j.Hover hover(Position position) {
        return Hover.inSchema(snapshot.model(), file.name(), lines().offsetOf(position))
                .map(hover -> new org.eclipse.lsp4j.Hover(
                        new MarkupContent(MarkupKind.PLAINTEXT, hover.text()), lines().rangeOf(hover.span())))
                .orElse(null);
    }

    List<Location> definition(Position position) {
        return namesAt(position).definition().map(snapshot::locationOf).stream().toList();
    }

    List<Location> references(Position position, boolean withDeclaration) {
        return namesAt(position).mentions().stream()
                .filter(mention -> withDeclaration || !mention.declares())
                .map(snapshot::locationOf)
                .toList();
    }

    List<DocumentHighlight> occurrences(Position position) {
        return namesAt(position).mentions().stream()
                .filter(mention -> mention.file().equals(file.name()))
                .map(mention ->
                        new DocumentHighlight(snapshot.locationOf(mention).getRange()))
                .toList();
    }

    PrepareRenameResult prepareRename(Position position) {
        Mention mention = namesAt(position).renameable();
        return new PrepareRenameResult(
                snapshot.locationOf(mention).getRange(), mention.element().getName());
    }

    WorkspaceEdit rename(Position position, String name) {
        if (!snapshot.unreadable().isEmpty()) {
            throw new MortiseException(snapshot.unreadable().keySet().iterator().next()
                    + " cannot be read, and could hold a use of the name");
        }
        Map<String, List<TextEdit>> changes = new HashMap<>();
        namesAt(position).renameTo(name).forEach((fileName, edits) -> {
            SourceFile changed = snapshot.files().get(fileName);
            changes.put(
                    changed.uri(), edits.stream().map(changed.lines()::editOf).toList());
        });
        return new WorkspaceEdit(changes);
    }

    List<CodeAction> fixes(Range range) {
        Span wanted = lines().spanOf(range);
        return snapshot.model().problems().stream()
                .filter(problem -> problem.file().equals(file.name())
                        && problem.offset() <= wanted.end()
                        && wanted.offset() <= problem.offset() + problem.length())
                .flatMap(problem -> problem.fixes().stream().map(fix -> actionOf(problem, fix)))
                .toList();
    }

    private CodeAction actionOf(Problem problem, Fix fix) {
        CodeAction action = new CodeAction(fix.label());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(Projects.diagnosticOf(problem, lines())));
        action.setEdit(new WorkspaceEdit(
                Map.of(file.uri(), fix.edits().stream().map(lines()::editOf).toList())));
        return action;
    }

    List<TextEdit> formatting() {
        return Language.formattingOf(file.text()).stream().map(lines()::editOf).toList();
    }

    List<FoldingRange> folds() {
        return Folding.of(snapshot.model(), file.name()).stream()
                .map(fold -> {
                    Range range = lines().rangeOf(fold.span());
                    FoldingRange folded = new FoldingRange(
                            range.getStart().getLine(), range.getEnd().getLine());
                    folded.setKind(fold.comment() ? FoldingRangeKind.Comment : null);
                    return folded;
                })
                .toList();
    }

    List<DocumentSymbol> outline() {
        return Symbol.of(snapshot.model(), file.name()).stream()
                .filter(schema -> schema.element().getName() != null)
                .map(this::entryOf)
                .toList();
    }

    private DocumentSymbol entryOf(Symbol symbol) {
        return new DocumentSymbol(
                symbol.name(),
                Kinds.of(symbol.role()).symbol(),
                lines().rangeOf(symbol.span()),
                lines().rangeOf(symbol.nameSpan()),
                symbol.detail(),
                symbol.children().stream().map(this::entryOf).toList());
    }

    /** Each token is placed relative to the one before, and may not span lines. Its type is its role's ordinal. */
    SemanticTokens tokens(Span range) {
        IntStream.Builder data = IntStream.builder();
        Position last = new Position(0, 0);
        for (Highlight highlight : Highlighter.ofSchema(file.sections(), range)) {
            Range lines = lines().rangeOf(highlight.span());
            for (int line = lines.getStart().getLine(); line <= lines.getEnd().getLine(); line++) {
                int start =
                        Math.max(highlight.span().offset(), lines().line(line).offset());
                int length = Math.min(highlight.span().end(), lines().line(line).end()) - start;
                Position place = lines().positionOf(start);
                if (length > 0) {
                    data.add(line - last.getLine())
                            .add(place.getCharacter() - (line == last.getLine() ? last.getCharacter() : 0))
                            .add(length)
                            .add(highlight.role().ordinal())
                            .add(highlight.declares() ? 1 : 0);
                    last = place;
                }
            }
        }
        return new SemanticTokens(data.build().boxed().toList());
    }

    private Names namesAt(Position position) {
        return new Names(snapshot.model(), file.name(), lines().offsetOf(position));
    }

    Lines lines() {
        return file.lines();
    }
}
