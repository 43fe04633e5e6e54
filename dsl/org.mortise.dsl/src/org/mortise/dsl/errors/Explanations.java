package org.mortise.dsl.errors;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.dsl.syntax.SqlTypes;
import org.mortise.model.Suggestions;
import org.mortise.model.schema.TypeKind;

/** Puts a mistake into a plain sentence, trying the likeliest causes first. */
final class Explanations {
    /** Rules whose keywords may go on after any value, so that listing them would bury what is missing. */
    private static final Set<String> CONTINUATIONS =
            Set.of("Identity", "Membership", "Signed", "ColumnReference", "FunctionCall", "Clock", "Bounds", "Exists");

    private static final String OTHER_QUOTES = "`[‘’“”";

    private Explanations() {}

    /** A string, quoted name or comment that runs on past where it was meant to end. */
    static Optional<Explanation> ofQuotes(Mistake mistake) {
        Lexeme found = mistake.found();
        Lexeme previous = mistake.previous();
        if (mistake.touchesPrevious() && (previous.is("STRING") || previous.is("QUOTED_ID"))) {
            if (previous.text().contains("\n")) {
                return Optional.of(unclosed(previous));
            }
            if (found.isWord() && previous.is("STRING")) {
                return Optional.of(mistake.here("the string " + previous.shown() + " ends just before " + found.shown()
                        + "; inside a string, write a quote twice"));
            }
        }
        if (found.text().startsWith("/*")) {
            return Optional.of(mistake.here("this comment has no closing */"));
        }
        if (!found.is("DOLLAR_STRING")
                && (found.text().startsWith("$$")
                        || "$".equals(found.text()) && mistake.next().text().startsWith("$"))) {
            return Optional.of(mistake.here("this SQL has no closing $$"));
        }
        boolean unread = found.is(Lexeme.INVALID) || found.is("ANY_OTHER");
        boolean quoted = found.text().startsWith("'") || found.text().startsWith("\"");
        return unread && quoted ? Optional.of(unclosed(found)) : Optional.empty();
    }

    private static Explanation unclosed(Lexeme lexeme) {
        String what = lexeme.text().startsWith("'") ? "string" : "name";
        return new Explanation(lexeme, "this " + what + " has no closing quote");
    }

    static Explanation of(Mistake mistake, boolean inQuery) {
        return Habits.ofBareName(mistake)
                .or(() -> inQuery ? inQuery(mistake) : inSchema(mistake))
                .or(() -> ofCharacter(mistake))
                .or(() -> ofWrongKind(mistake))
                .orElseGet(() -> unexpected(mistake));
    }

    private static Explanation unexpected(Mistake mistake) {
        String wanted = wanted(mistake.expected());
        Lexeme found = mistake.found();
        if (mistake.previous().is("password") && mistake.expected().allows("env")) {
            // What was found may be the password itself.
            return mistake.here("expected 'env' or 'stored', and the name under which the password is kept there");
        }
        Explanation explanation = mistake.here("expected " + wanted + " but found " + found.shown());
        List<String> keywords =
                mistake.expected().keywords().map(Keyword::getValue).toList();
        boolean ends = found.is(Lexeme.END) || found.unindented();
        return keywords.stream()
                .filter(keyword -> wanted.equals("'" + keyword + "'")
                        || ends && "}".equals(keyword)
                        || ")".equals(keyword) && (ends || found.is("->") || found.is("{")))
                .findFirst()
                .map(keyword -> explanation.curedByAdding(
                        keyword, mistake.previous(), ")".equals(keyword) ? keyword : " " + keyword))
                .filter(_ -> mistake.position() > 0)
                .orElse(explanation);
    }

    private static Optional<Explanation> inSchema(Mistake mistake) {
        return missingComma(mistake)
                .or(() -> Habits.inSchema(mistake))
                .or(() -> unknownTypeOrOption(mistake))
                .or(() -> misspelt(mistake.found(), mistake.expected()));
    }

    private static Optional<Explanation> inQuery(Mistake mistake) {
        Lexeme previous = mistake.previous();
        // A word that was not understood has been taken for a column, or for a result's name without as.
        boolean takenForName = previous.isWord()
                && mistake.expected().allows(",")
                && !mistake.expected().allowsRule("ProductOperator")
                && mistake.expectedBefore().allowsRule("BareAlias");
        Optional<Explanation> earlier = Optional.empty();
        if (takenForName) {
            earlier = Habits.ofSqlWord(previous).or(() -> misspelt(previous, mistake.expectedBefore()));
        } else if ("top".equals(previous.folded()) && mistake.found().is("INT")) {
            earlier = Habits.ofSqlWord(previous);
        }
        return earlier.or(() -> Habits.ofSqlWord(mistake.found()))
                .or(() -> misspelt(mistake.found(), mistake.expected()))
                .or(() -> Habits.inQuery(mistake));
    }

    /** A line that starts with a name and a type, while the column above has not ended. */
    private static Optional<Explanation> missingComma(Mistake mistake) {
        for (int start = mistake.position() - 1; mistake.columnStart() >= 0 && start <= mistake.position(); start++) {
            Lexeme name = mistake.at(start);
            if (start > mistake.columnStart() + 1
                    && name.startsLine()
                    && SqlTypes.named(mistake.at(start + 1).text()).isPresent()) {
                return Optional.of(new Explanation(name, "a comma is missing before the column " + name.text())
                        .curedByAdding("comma", mistake.at(start - 1), ","));
            }
        }
        return Optional.empty();
    }

    private static Optional<Explanation> unknownTypeOrOption(Mistake mistake) {
        Lexeme found = mistake.found();
        if (found.isWord() && mistake.expected().allowsRule("ColumnType")) {
            boolean typeFollows = SqlTypes.named(mistake.next().text()).isPresent()
                    && !mistake.next().startsLine();
            return Optional.of(typeFollows ? nameWithSpace(mistake) : unknownType(mistake));
        }
        if (found.isWord() && mistake.expected().allowsRule("ReadOption")) {
            List<String> options = mistake.expected().words().stream()
                    .map(word -> "no".equals(word) ? "no header" : word)
                    .toList();
            String unknown = "unknown option " + found.text();
            return Suggestions.closest(found.text(), options)
                    .filter(_ -> !found.is("header"))
                    .map(option ->
                            mistake.here(unknown + Suggestions.offer(option)).curedBy(option))
                    .or(() -> Optional.of(mistake.here(unknown + "; the options are " + String.join(", ", options))));
        }
        return Optional.empty();
    }

    private static Explanation nameWithSpace(Mistake mistake) {
        Lexeme first = mistake.previous();
        Lexeme second = mistake.found();
        return mistake.here("unknown type " + second.text() + "; a name with a space goes in double quotes")
                .curedBy(first, second, Spelling.name(Spelling.nameOf(first.text()) + " " + second.text()));
    }

    /** Only a decimal has a size, so that of varchar(20) goes with its name. */
    private static Explanation unknownType(Mistake mistake) {
        Lexeme found = mistake.found();
        Explanation explanation = mistake.here(SqlTypes.unknown(found.text()));
        Lexeme closing = mistake.at(mistake.position() + 3);
        boolean sized = mistake.at(mistake.position() + 2).is("INT") && closing.is(")");
        return SqlTypes.closest(found.text())
                .map(kind -> explanation.curedBy(
                        found, sized && kind != TypeKind.DECIMAL ? closing : found, kind.getLiteral()))
                .orElse(explanation);
    }

    private static Optional<Explanation> misspelt(Lexeme word, Expectation expected) {
        if (!word.is("ID")) {
            return Optional.empty();
        }
        return Suggestions.closest(word.text(), expected.words())
                .map(keyword -> new Explanation(word, "unknown word " + word.text() + Suggestions.offer(keyword))
                        .curedBy(keyword));
    }

    private static Optional<Explanation> ofCharacter(Mistake mistake) {
        Lexeme found = mistake.found();
        if (found.is("//") || "#".equals(found.text())) {
            return Optional.of(mistake.here("unexpected " + found.shown() + "; a comment starts with --")
                    .curedBy("--"));
        }
        if (found.is("ANY_OTHER") && OTHER_QUOTES.contains(found.text())) {
            return Optional.of(
                    mistake.here("unexpected " + found.shown() + "; write 'text' and \"names\" in straight quotes"));
        }
        boolean inName = mistake.touchesPrevious() && mistake.previous().isWord();
        boolean splitsColumnName =
                inName && mistake.expected().allowsRule("ColumnType") && "-./%(".contains(found.kind());
        if (!found.is("ANY_OTHER") && !splitsColumnName) {
            return Optional.empty();
        }
        char character = found.text().charAt(0);
        boolean ascii = character > ' ' && character <= '~';
        String shown = ascii ? found.shown() : String.format(Locale.ROOT, "U+%04X", (int) character);
        String help = inName ? "; a name that has it goes in double quotes" : "";
        return Optional.of(mistake.here("unexpected character " + shown + help));
    }

    private static Optional<Explanation> ofWrongKind(Mistake mistake) {
        Lexeme found = mistake.found();
        Expectation expected = mistake.expected();
        if (expected.allowsRule("Primary")) {
            return Optional.empty();
        }
        if (found.is("QUOTED_ID") && expected.allowsRule("STRING")) {
            String string = Spelling.string(Spelling.nameOf(found.text()));
            return Optional.of(
                    mistake.here("text goes in single quotes, as in " + string).curedBy(string));
        }
        if (expected.allowsRule("Name") && (Spelling.isReserved(found.text()) || found.is("INT"))) {
            String what = found.is("INT") ? "a number" : "a reserved word";
            return Optional.of(mistake.here("expected a name, but " + found.text() + " is " + what
                            + "; as a name, write " + Spelling.name(found.text()))
                    .curedBy(Spelling.name(found.text())));
        }
        return Optional.empty();
    }

    private static String wanted(Expectation expected) {
        if (expected.allowsRule("Primary")) {
            return "an expression";
        }
        if (expected.allowsRule("ColumnType") || expected.allowsRule("CastType")) {
            return "a type";
        }
        if (expected.allowsRule("ReadOption")) {
            return "an option";
        }
        List<String> things = new ArrayList<>();
        boolean afterValue = expected.allowsRule("ProductOperator");
        if (afterValue) {
            things.add("an operator");
        } else {
            valueWanted(expected).ifPresent(things::add);
        }
        expected.keywords()
                .filter(keyword -> !(afterValue && continuesValue(keyword)) && !".".equals(keyword.getValue()))
                .map(keyword -> "'" + keyword.getValue() + "'")
                .distinct()
                .forEach(things::add);
        String last = things.removeLast();
        return things.isEmpty() ? last : String.join(", ", things) + " or " + last;
    }

    private static Optional<String> valueWanted(Expectation expected) {
        if (expected.allowsRule("Name") || expected.allowsRule("Word")) {
            return Optional.of("a name");
        }
        if (expected.allowsRule("Unit")) {
            return Optional.of("a unit such as day");
        }
        if (expected.allowsRule("STRING")) {
            return Optional.of("a string in single quotes");
        }
        return expected.allowsRule("INT") ? Optional.of("a whole number") : Optional.empty();
    }

    private static boolean continuesValue(Keyword keyword) {
        String rule = GrammarUtil.containingRule(keyword).getName();
        boolean closes = Set.of(",", ")", "and").contains(keyword.getValue());
        return rule.endsWith("Operator") || CONTINUATIONS.contains(rule) && !closes;
    }
}
