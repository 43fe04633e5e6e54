package org.mortise.dsl.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.scoping.Mention;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.Table;

/** Adds, rewrites and removes the clauses of one element, touching only the tokens that differ. */
final class ClauseWriter {
    private final Patch patch;
    private final SourceText source;
    private final EObject owner;
    private final Map<Clause, String> changes;
    private final List<Lexeme> tokens;

    /** @param changes the new text of each clause in their order, empty for one that goes */
    ClauseWriter(Patch patch, EObject owner, Map<Clause, String> changes) {
        this.patch = patch;
        this.owner = owner;
        this.changes = changes;
        source = patch.source();
        tokens = owner instanceof Schema schema ? source.tokens(0, headEnd(schema)) : source.tokensOf(owner);
    }

    /** Where the name and description of a schema end. */
    static int headEnd(Schema schema) {
        Mention name = Mention.declarationOf(schema).orElseThrow();
        var description = NodeModelUtils.findNodesForFeature(schema, SchemaPackage.Literals.DESCRIBED__DESCRIPTION);
        return description.isEmpty()
                ? name.offset() + name.length()
                : description.getFirst().getEndOffset();
    }

    void write() {
        changes.forEach((clause, text) -> {
            List<Integer> places = clause.placesIn(owner, tokens);
            List<Lexeme> old = places.stream().map(tokens::get).toList();
            if (text.isEmpty()) {
                patch.remove(old);
            } else if (isOnePiece(places)) {
                rewrite(clause, old, text);
            } else {
                patch.remove(old);
                append(clause, text);
            }
        });
    }

    private static boolean isOnePiece(List<Integer> places) {
        return !places.isEmpty() && places.getLast() - places.getFirst() == places.size() - 1;
    }

    private void rewrite(Clause clause, List<Lexeme> old, String text) {
        List<Lexeme> wanted = Lexeme.withComments(text).toList();
        int shorter = Math.min(old.size(), wanted.size());
        int head = 0;
        while (head < shorter && same(clause, old.get(head), wanted.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && same(clause, old.reversed().get(tail), wanted.reversed().get(tail))) {
            tail++;
        }
        List<Lexeme> going = old.subList(head, old.size() - tail);
        List<Lexeme> coming = wanted.subList(head, wanted.size() - tail);
        if (going.size() == coming.size()) {
            for (int i = 0; i < going.size(); i++) {
                if (!same(clause, going.get(i), coming.get(i))) {
                    patch.replace(going.get(i), coming.get(i).text());
                }
            }
        } else if (coming.isEmpty()) {
            patch.remove(going);
        } else if (!going.isEmpty()) {
            patch.replace(
                    going.getFirst(),
                    text.substring(coming.getFirst().offset(), coming.getLast().end()));
            patch.remove(going.subList(1, going.size()));
        } else if (head > 0 && (tail == 0 || !wanted.get(head - 1).is("->"))) {
            patch.insert(
                    old.get(head - 1).end(),
                    text.substring(wanted.get(head - 1).end(), coming.getLast().end()));
        } else {
            int end = wanted.get(head + coming.size()).offset();
            patch.insert(
                    old.get(head).offset(), text.substring(coming.getFirst().offset(), end));
        }
    }

    private static boolean same(Clause clause, Lexeme old, Lexeme wanted) {
        boolean exact = old.is("STRING") || clause == Clause.JOIN_NAME && !wanted.is("as");
        return exact
                ? old.text().equals(wanted.text())
                : old.folded().equals(wanted.folded())
                        || old.is("QUOTED_ID")
                                && wanted.isWord()
                                && Spelling.nameOf(old.text()).equals(wanted.text());
    }

    /** After the clauses that the printer writes earlier, and on a line of its own where they have theirs. */
    private void append(Clause clause, String text) {
        int anchor = Arrays.stream(Clause.values())
                .filter(earlier -> earlier.compareTo(clause) < 0 && !"".equals(changes.get(earlier)))
                .flatMap(earlier -> earlier.placesIn(owner, tokens).stream())
                .mapToInt(place -> tokens.get(place).end())
                .max()
                .orElseGet(() -> tokens.get(1).end());
        Optional<String> indent = clause == Clause.FILE_OPTIONS ? Optional.empty() : clauseIndent();
        if (indent.isPresent()) {
            patch.insert(source.lineEndAfter(anchor).orElse(anchor), source.lineBreak() + indent.get() + text);
        } else {
            patch.insert(anchor, " " + text);
        }
    }

    private Optional<String> clauseIndent() {
        if (!(owner instanceof Table table)) {
            return Optional.empty();
        }
        Lexeme brace =
                tokens.stream().filter(token -> token.is("{")).findFirst().orElseThrow();
        return source.indentAt(SourceText.startOf(table.getExtractions().getFirst()))
                .or(() -> source.indentAt(brace.offset()).map(margin -> margin + Layout.INDENT));
    }
}
