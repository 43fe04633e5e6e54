package org.mortise.dsl.errors;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.diagnostics.Diagnostic;
import org.eclipse.xtext.nodemodel.INode;
import org.mortise.dsl.services.MortiseGrammarAccess;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.SqlTypes;
import org.mortise.model.Suggestions;

/** Finds the syntax errors of a text that did not parse: at most one for each column, declaration or query. */
public final class SyntaxErrors {
    /** The keywords that start a declaration. */
    public static final Set<String> DECLARATIONS =
            Set.of("source", "table", "join", "alias", "analysis", "sql", "materialized", "view", "dashboard", "load");

    private final MortiseGrammarAccess grammar;
    private final INode root;
    private final List<Lexeme> lexemes;

    private final BitSet skipped = new BitSet();

    private int position;
    private Expectation expected;
    private Expectation expectedBefore;

    /** What was expected where the current column began, or null outside a table's braces. */
    private Expectation atColumn;

    private int columnStart;

    /** Where a declaration could last have begun. */
    private int declarationStart;

    private boolean inQueries;

    public SyntaxErrors(MortiseGrammarAccess grammar, INode root) {
        this.grammar = grammar;
        this.root = root;
        this.lexemes = Lexeme.scan(root.getText());
    }

    public List<Diagnostic> find(ParserRule entry, int most) {
        List<Diagnostic> errors = new ArrayList<>();
        inQueries = entry == grammar.getDocumentRule() ? current().is("select") : entry != grammar.getSchemaRule();
        resume(0, Expectation.startOf(entry.getAlternatives()));
        while (errors.size() < most && advanceToError()) {
            var mistake = new Mistake(lexemes, position, expected, expectedBefore, atColumn == null ? -1 : columnStart);
            Optional<Explanation> runaway = Explanations.ofQuotes(mistake);
            boolean inQuery = inQueries
                    || lexemes.subList(declarationStart, position).stream().anyMatch(each -> each.is("select"));
            Explanation explanation = runaway.orElseGet(() -> Explanations.of(mistake, inQuery));
            errors.add(new SyntaxFault(root, explanation));
            // After a stray quote, what is text and what is code have changed places.
            if (runaway.isPresent() || !recover()) {
                skip(declarationStart, lexemes.size() - 1);
                break;
            }
        }
        return errors;
    }

    /** After {@link #find}: a schema's text with spaces in place of the columns and declarations that have errors. */
    public String readableText() {
        char[] text = root.getText().toCharArray();
        skipped.stream().mapToObj(lexemes::get).forEach(lexeme -> {
            for (int i = lexeme.offset(); i < lexeme.end(); i++) {
                text[i] = text[i] == '\n' || text[i] == '\r' ? text[i] : ' ';
            }
        });
        return new String(text);
    }

    private void skip(int from, int to) {
        skipped.set(from, Math.max(from, to));
    }

    private Lexeme current() {
        return lexemes.get(position);
    }

    private boolean advanceToError() {
        while (!current().is(Lexeme.END)) {
            if (expected.allowsRule("Table") && mayStartDeclaration()) {
                declarationStart = position;
            }
            if (expected.allowsRule("Column")) {
                atColumn = expected;
                columnStart = position;
            }
            Optional<Expectation> next = expected.after(current());
            if (next.isEmpty()) {
                return true;
            }
            if (current().is("}")) {
                atColumn = null;
            }
            expectedBefore = expected;
            expected = next.get();
            position++;
        }
        return !expected.isComplete();
    }

    /** A declaration could begin at many places in a query or condition, since that could end there. */
    private boolean mayStartDeclaration() {
        return DECLARATIONS.contains(current().kind())
                ? current().startsLine() || !expected.allowsRule("BareAlias")
                : current().unindented() && expected.after(current()).isEmpty();
    }

    private boolean recover() {
        if (inQueries) {
            return skipQuery();
        }
        return atColumn != null && skipColumn() || skipDeclaration();
    }

    private boolean skipQuery() {
        for (int i = position; i < lexemes.size(); i++) {
            if (lexemes.get(i).is(";")) {
                return resume(
                        i, Expectation.startOf(grammar.getQueryScriptAccess().getGroup_1()));
            }
        }
        return false;
    }

    private boolean skipColumn() {
        int brackets = 0;
        for (int i = columnStart; i < lexemes.size() - 1 && !(i > columnStart && startsDeclaration(i)); i++) {
            Lexeme lexeme = lexemes.get(i);
            if (lexeme.is("}")) {
                skip(columnStart, i);
                return resume(i, atColumn);
            }
            brackets += lexeme.is("(") ? 1 : lexeme.is(")") ? -1 : 0;
            if (i >= position
                    && brackets == 0
                    && lexeme.is(",")
                    && lexemes.get(i + 1).startsLine()) {
                skip(columnStart, i + 1);
                return resume(i + 1, atColumn);
            }
        }
        return false;
    }

    private boolean skipDeclaration() {
        boolean inBraces = atColumn != null;
        atColumn = null;
        // An unfinished declaration takes the keyword of the next for a name, so that may lie before the error.
        for (int i = declarationStart + 1; i < lexemes.size(); i++) {
            Lexeme lexeme = lexemes.get(i);
            inBraces = i < position ? inBraces : lexeme.is("{") || inBraces && !lexeme.is("}");
            if (startsDeclaration(i) || i > position && !inBraces && lexeme.unindented() && isDeclaration(lexeme)) {
                skip(declarationStart, i);
                return resume(i, Expectation.startOf(grammar.getSchemaAccess().getAlternatives_3()));
            }
        }
        return false;
    }

    /** Whether the tokens here, at the start of a line, can be nothing but the start of a declaration. */
    private boolean startsDeclaration(int index) {
        if (!lexemes.get(index).unindented() || index + 3 >= lexemes.size()) {
            return false;
        }
        Lexeme third = lexemes.get(index + 2);
        return switch (lexemes.get(index).kind()) {
            case "table" ->
                third.is("managed")
                        || third.is("from") && !lexemes.get(index + 3).is("STRING");
            case "source" -> Set.of("folder", "jdbc", "cassandra", "spark").contains(third.kind());
            case "join" ->
                third.is("->")
                        || third.is("(")
                                && SqlTypes.named(lexemes.get(index + 1).text()).isEmpty();
            case "alias", "analysis", "view" -> third.is("=");
            case "dashboard" -> third.is("{");
            case "sql" -> lexemes.get(index + 1).is("table");
            case "materialized" -> lexemes.get(index + 1).is("view");
            case "load" -> lexemes.get(index + 1).is("order") && third.is("(");
            default -> false;
        };
    }

    private static boolean isDeclaration(Lexeme word) {
        return Suggestions.closest(word.text(), DECLARATIONS).isPresent();
    }

    private boolean resume(int at, Expectation expectation) {
        position = at;
        expected = expectation;
        expectedBefore = expectation;
        return true;
    }
}
