package org.mortise.dsl.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.scoping.Mention;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.model.schema.SqlObject;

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
            } else if (isOnePiece(places) && isTakenAsTyped(clause, old, text)) {
                int lead = clause.isExpression() || clause == Clause.QUERY ? clause.leadLength() : 0;
                int start = lead == 0 ? 0 : Lexeme.scan(text).get(lead - 1).end();
                int end = old.getLast().end();
                patch.overwrite(
                        old.get(lead).offset(),
                        end,
                        source.fit(text.substring(start).strip(), end));
            } else if (isOnePiece(places)) {
                rewrite(clause, old, text);
            } else {
                patch.remove(old);
                append(clause, text, clause.ordinal());
            }
        });
    }

    /** One more of a clause that may be repeated. */
    void add(Clause clause, String text) {
        append(clause, text, clause.ordinal() + 1);
    }

    /** Free text keeps its own spacing, unless that would cost a comment that the caller did not know of. */
    private boolean isTakenAsTyped(Clause clause, List<Lexeme> old, String text) {
        return clause == Clause.QUERY
                || hasLayout(text)
                || clause.isFreeText()
                        && source.lexemes(old.getFirst().offset(), old.getLast().end())
                                        .size()
                                == old.size();
    }

    private static boolean hasLayout(String text) {
        return Lexeme.withComments(text)
                .anyMatch(each ->
                        each.isComment() || new SourceText(text).startsLine(each.offset()) && each.offset() > 0);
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
        boolean exact = old.is("STRING")
                || old.is("DOLLAR_STRING")
                || clause == Clause.WHOLE && old.is("ID")
                || clause == Clause.JOIN_NAME && !wanted.is("as");
        return exact
                ? old.text().equals(wanted.text())
                : old.folded().equals(wanted.folded())
                        || old.is("QUOTED_ID")
                                && wanted.isWord()
                                && Spelling.nameOf(old.text()).equals(wanted.text());
    }

    /** After the clauses that the printer writes earlier, and on a line of its own where they have theirs. */
    private void append(Clause clause, String text, int earlierClauses) {
        int anchor = Arrays.stream(Clause.values(), 0, earlierClauses)
                .filter(earlier -> !"".equals(changes.get(earlier)))
                .flatMap(earlier -> earlier.placesIn(owner, tokens).stream())
                .mapToInt(place -> tokens.get(place).end())
                .max()
                .orElseGet(this::nameEnd);
        boolean inLine = Set.of(Clause.FILE_OPTIONS, Clause.CLUSTER, Clause.MANAGED, Clause.BLOCK)
                .contains(clause);
        Optional<String> indent = inLine ? Optional.empty() : clauseIndent();
        int place = indent.isPresent() ? source.lineEndAfter(anchor).orElse(anchor) : anchor;
        patch.insert(place, indent.map(margin -> source.lineBreak() + margin).orElse(" ") + source.fit(text, place));
        // The grammar has the clauses of an object defined in SQL only before a block of columns.
        if (owner instanceof SqlObject
                && !inLine
                && !changes.containsKey(Clause.BLOCK)
                && Clause.BLOCK.placesIn(owner, tokens).isEmpty()) {
            throw new MortiseException("write the columns of " + ((Named) owner).getName() + " first");
        }
    }

    private int nameEnd() {
        return tokens.get(owner instanceof SqlObject ? 2 : owner instanceof Column ? 0 : 1)
                .end();
    }

    /** Empty where the owner's clauses share its first line. */
    private Optional<String> clauseIndent() {
        if (owner instanceof Column || !(owner.eContainer() instanceof Schema)) {
            return Optional.empty();
        }
        return Arrays.stream(Clause.values(), Clause.CONDITION.ordinal(), Clause.SQL.ordinal())
                .flatMap(clause -> clause.placesIn(owner, tokens).stream().limit(1))
                .sorted()
                .map(tokens::get)
                .flatMap(
                        first -> source
                                .indentAt(first.offset())
                                .map(margin -> first.is("{") ? margin + Layout.INDENT : margin)
                                .stream())
                .findFirst();
    }
}
